// Matches the claims that an older version of a file makes about one event with the live claims of its later versions.
//
// Unchanged claims are paired first, and the rest are compared by `compare_games`. An old claim is also replaced if the
// new version gives one of its players something else in that round. An old claim that is still left over is held if
// the new version has the rest of its round. Otherwise it stays live, so a file that shows only the latest round
// deletes no earlier ones.
#pragma once

#include "match/versions/corrections.hpp"

namespace walkover::match {

/// In a `roundless` event, such as a server's, a game is never held just because the new version lacks it.
void compare_versions(const Context& context, std::vector<Index> old_claims, std::vector<Index> new_claims,
                      bool roundless, Corrections& corrections);

}  // namespace walkover::match
