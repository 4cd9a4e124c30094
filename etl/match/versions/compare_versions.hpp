// Matches what an older version of a file says of one event with the live claims of the later versions.
//
// Records that are unchanged are paired off, and the rest are compared by `compare_games`. An old claim is also
// replaced if the new version gives one of its players something else in that round. One that is left over is held if
// the new version has the rest of its round, and otherwise stays: a file of the latest round deletes no earlier ones.
#pragma once

#include "match/versions/corrections.hpp"

namespace walkover::match {

/// In a `roundless` event, such as a server's, a file's silence about a game says nothing.
void compare_versions(const Context& context, std::vector<Index> old_claims, std::vector<Index> new_claims,
                      bool roundless, Corrections& corrections);

}  // namespace walkover::match
