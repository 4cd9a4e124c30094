#pragma once

#include <vector>

#include "match/games/pair_games.hpp"
#include "match/players/roster.hpp"

namespace walkover::match {

/// Gives every claim of an event its participants and its pairing. The claims are returned sorted by pairing, and
/// within a pairing those from tables come first. `roster` is null for a roundless event.
std::vector<ResolvedClaim> find_pairings(const Context& context, const EventGroup& event, const Roster* roster,
                                         GameNotes& notes);

}  // namespace walkover::match
