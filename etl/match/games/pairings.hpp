#pragma once

#include <vector>

#include "match/games/pair_games.hpp"
#include "match/players/roster.hpp"

namespace walkover::match {

/// Gives every claim of an event its participants and its pairing. The claims come back sorted by pairing, and within
/// one the tables' come first. A roundless event has no roster.
std::vector<ResolvedClaim> find_pairings(const Context& context, const EventGroup& event, const Roster* roster,
                                         GameNotes& notes);

}  // namespace walkover::match
