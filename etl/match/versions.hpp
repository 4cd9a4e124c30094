#pragma once

#include <vector>

#include "match/roster.hpp"
#include "match/seat.hpp"

namespace walkover::match {

/// Marks the claims that a later version of their file supersedes, or seems to. The seats must be sorted by pairing.
void compare_versions(const ClaimSet& claim_set, std::vector<Seat>& seats, const Roster* roster);

}  // namespace walkover::match
