#pragma once

#include <span>
#include <vector>

#include "match/seat.hpp"

namespace walkover::match {

/// Sorts the PGN records of two participants into games: a game sent twice, even with more moves, is one game.
/// Each game's fullest record comes first. With `strangers`, a name is unknown and so a round identifies nothing.
std::vector<std::vector<Seat*>> sort_into_games(const ClaimSet& claim_set, std::span<Seat> records, bool strangers);

}  // namespace walkover::match
