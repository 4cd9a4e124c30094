// Sorts the claims of an event into pairings.
#pragma once

#include "match/games/resolved_claim.hpp"
#include "match/players/roster.hpp"

namespace walkover::match {

/// The comparisons and doubts that arise while an event's claims are sorted into games.
struct GameNotes {
  std::vector<std::pair<Index, Comparison>> comparisons;  ///< For each claim that was attached to a game.
  std::vector<Doubt> doubts;
};

/// Gives every claim of an event its participants and its pairing. The claims are returned sorted by pairing, and
/// within a pairing those from tables come first. `roster` is null for a roundless event.
std::vector<ResolvedClaim> find_pairings(const Context& context, const EventGroup& event, const Roster* roster,
                                         GameNotes& notes);

/// The step of `find_pairings` for the claims about two participants. It gives each the number of its pairing, counting
/// on from `next`. `rounds` is null without a table. `players` is `game_players_unknown` if either has no name, and
/// otherwise `game_players_same`.
void number_pair_games(const Context& context, const Rounds* rounds, std::span<ResolvedClaim> claims, Level players,
                       Index& next, GameNotes& notes);

}  // namespace walkover::match
