#pragma once

#include <string_view>

#include "readers/lists/list_text.hpp"
#include "readers/lists/row_collector.hpp"

namespace walkover::lists {

/// Reads the rows of the layouts in use since 2012, where each field starts under its label in the header.
/// Returns whether the list has all three kinds of rating.
bool read_columns(std::string_view header, ListText& text, RowCollector& rows);

}  // namespace walkover::lists
