#pragma once

#include <string_view>

#include "readers/lists/list_text.hpp"
#include "readers/lists/row_collector.hpp"

// The layouts from before September 2012. Their widths change from list to list and their headers do not line up with
// the rows, so fields are known by their order and their look.

namespace walkover::lists {

/// True if the line is unmistakably such a row. This recognises lists that have no header.
bool is_old_row(std::string_view line);

/// Reads the rows. The list's month, if known, gives the century of a two-digit year of birth.
void read_old_rows(ListText& text, Date month, RowCollector& rows);

}  // namespace walkover::lists
