#pragma once

// Sorts all the claims about two participants into games.
//
// Each table gives a list of games. The PGN records give one more, after any that were sent twice have been put
// together. The lists are then merged one after another: each game of the next list is compared with the games so far,
// and the best matches are made first, one to one. Tables with rounds come first. All-play-all grids come last, since a
// grid's cell has only a result to be matched by.
//
// Example: a table has Alder-Birch in round 1 and Birch-Alder in round 6. A record has Birch-Alder with no round. The
// colours make round 6 the better match by more than the margin, so the record is that game.

#include <span>
#include <unordered_set>
#include <vector>

#include "match/comparison.hpp"
#include "match/games/resolved_claim.hpp"

namespace walkover::match {

/// The comparisons and doubts that arise while an event's claims are sorted into games.
struct GameNotes {
  std::vector<std::pair<Index, Comparison>> comparisons;  ///< For each claim that was attached to a game.
  std::vector<Doubt> doubts;
};

/// What is known of the event as a whole.
struct EventSetting {
  const Rounds* rounds = nullptr;     ///< Null without a table.
  std::unordered_set<Index> redated;  ///< The sources whose dates are wrong throughout.
};

/// Gives each claim about two participants the number of its pairing, counting on from `next`. `players` is
/// `game_players_unknown` if either has no name, and otherwise `game_players_same`.
void number_pair_games(const Context& context, const EventSetting& event, std::span<ResolvedClaim> claims,
                       Level players, Index& next, GameNotes& notes);

}  // namespace walkover::match
