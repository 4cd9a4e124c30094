#pragma once

#include <span>

#include "match/rounds.hpp"
#include "match/seat.hpp"

namespace walkover::match {

/// Numbers the pairings of two participants, from `next` on: joins mirrored cells, the tables' accounts of one game,
/// and each PGN game with its entry in a table. The tables' seats must come first. `rounds` may be null without tables.
void number_meetings(const ClaimSet& claim_set, std::span<Seat> seats, bool strangers, const Rounds* rounds,
                     Index& next);

}  // namespace walkover::match
