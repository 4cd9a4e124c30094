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

/// Reads UTF-8, whatever the page declares. Nothing outside the text is loaded.
Page read_html(std::string_view text);

}  // namespace walkover
