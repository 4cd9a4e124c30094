#pragma once

#include <vector>

#include "match/roster.hpp"
#include "match/seat.hpp"

namespace walkover::match {

/// Seats every claim of an event in a pairing, and marks those that a later version replaces.
/// The seats come sorted by pairing; within one, the tables' come first. A pool has no roster.
std::vector<Seat> seat_claims(const ClaimSet& claim_set, const Gathering& event, const Roster* roster);

}  // namespace walkover::match
