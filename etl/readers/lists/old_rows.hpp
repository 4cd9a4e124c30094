#pragma once

#include <string_view>

#include "readers/lists/list_text.hpp"
#include "readers/lists/row_collector.hpp"

// The layouts from before September 2012. Their widths change from list to list and their headers do not line up with
// the rows, so fields are known by their order and their look.

namespace walkover::lists {

/// Whether a line could hardly be anything else, which tells a list that has no header.
bool is_old_row(std::string_view line);

/// The list's month, if known, gives the century of a year of birth in two digits.
void read_old_rows(ListText& text, Date month, RowCollector& rows);

}  // namespace walkover::lists
