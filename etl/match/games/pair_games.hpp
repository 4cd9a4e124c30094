#pragma once

// Sorts all the claims about two participants into games.
//
// Each table gives a list of games, and so do the PGN records once those that were sent twice are put together. The
// lists are then merged one after another: every game of the next list is compared with the games so far, and the best
// matches are made first, one to one. Tables with rounds come first and grids last, since a grid's cell has nothing but
// a result to be matched by.
//
// Example: a table has Alder-Birch in round 1 and Birch-Alder in round 6. A record has Birch-Alder with no round. The
// colours make round 6 the better match by more than the margin, so the record is that game.

#include <span>
#include <unordered_set>
#include <vector>

#include "match/doubt.hpp"
#include "match/games/rounds.hpp"

namespace walkover::match {

/// What sorting an event's claims into games finds besides the games.
struct GameNotes {
  std::vector<std::pair<Index, Comparison>> comparisons;  ///< For each claim that was attached to a game.
  std::vector<Doubt> doubts;
};

/// What is known of the event as a whole.
struct EventSetting {
  const Rounds* rounds = nullptr;     ///< Null without a table.
  std::unordered_set<Index> redated;  ///< The sources whose dates are wrong throughout.
};

/// Numbers the pairings of two participants from `next` on. `players` is `unknown` if either has no name.
void number_pair_games(const Context& context, const EventSetting& event, std::span<ResolvedClaim> claims,
                       Level players, Index& next, GameNotes& notes);

}  // namespace walkover::match
