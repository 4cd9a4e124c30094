#pragma once

#include <string>
#include <string_view>

#include "input/tables/sheet.hpp"

namespace walkover {

/// Those of tab, semicolon, comma and bar that could separate this text's cells, the likeliest first.
std::string likely_separators(std::string_view text);

/// CSV with any separator, pasted text, and pipe or Markdown tables.
Sheet read_delimited(std::string_view text, char separator);

}  // namespace walkover
