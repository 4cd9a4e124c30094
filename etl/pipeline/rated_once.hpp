#pragma once

// The last check against rating a game twice. It runs after the rules on every write, and in `check`. It shares no code
// with the matcher, and neither rules nor weights can turn it off.
//
// Two rated games of the same two players are copies if they have
// - the same moves, from 20 plies, in any events; or
// - the same round and result, from different sources, in one event or in two whose dates overlap or are unknown.
// They are not if their addresses, start times or openings differ, or if they are draws that one source has in
// different rounds. The second copy is held. schema/audit/rated-twice.sql asks the same of the database.
//
// Example: two collections have the same 40-move game under two events' names and years. If the matcher has kept the
// events apart, the copy with the later date is held here.

#include <string>
#include <vector>

#include "model/rated_game.hpp"
#include "pipeline/summary.hpp"

namespace walkover {

/// The games whose state must change. They point into `rated`.
std::vector<CopyHold> find_second_copies(const RatedGames& rated);

/// Puts the holds in the summary, and returns each one's finding; that of a release is empty.
std::vector<std::string> report_second_copies(const RatedGames& rated, const std::vector<CopyHold>& holds,
                                              Summary& summary);

}  // namespace walkover
