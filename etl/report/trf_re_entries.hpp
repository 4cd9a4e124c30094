#pragma once

#include "store/read/event_sheet.hpp"

namespace walkover {

/// Gives a player who entered again a row for each entry, as in the table, since a TRF row has one cell a round. The
/// added rows are copies of the player with negative ids.
///
/// The sheet does not say which entry a round belongs to. A player enters again after a bad start, so of two pairings
/// in one round the one with more points stays in the first row: a half-point bye stays, and a loss moves.
EventSheet with_rows_for_re_entries(EventSheet sheet);

}  // namespace walkover
