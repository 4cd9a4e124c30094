#pragma once

#include <string>
#include <string_view>

#include "input/tables/sheet.hpp"

namespace walkover {

/// True when the text has a table or preformatted text in HTML, be it a whole page or a part of a Markdown file.
bool is_html(std::string_view text);

struct Page {
  Sheet sheet;  ///< The tables' rows, and the text around them line by line.
  /// The headings and the preformatted text, each on its line of the file; empty when nothing is preformatted.
  std::string preformatted;
};

/// The text must be UTF-8, whatever encoding the page declares. No external resource is loaded.
Page read_html(std::string_view text);

}  // namespace walkover
