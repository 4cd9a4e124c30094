#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "input/tables/sheet.hpp"

namespace walkover {

/// True when the text has a table or preformatted text in HTML, be it a whole page or a part of a Markdown file.
bool is_html(std::string_view text);

struct Page {
  Sheet sheet;  ///< The tables' rows, and the text around them line by line.
  /// The headings and the preformatted text, each on its line of the file; empty when nothing is preformatted.
  std::string preformatted;
};

/// A table that a page builds from nested blocks, without `<table>`. Each element of the class is a row, and the
/// innermost blocks in it are its cells.
struct BlockTable {
  std::string row_class;
  std::vector<std::string> labels;  ///< The header, which such a page leaves out.
};

/// The text must be UTF-8, whatever encoding the page declares. No external resource is loaded.
Page read_html(std::string_view text, std::span<const BlockTable> block_tables = {});

}  // namespace walkover
