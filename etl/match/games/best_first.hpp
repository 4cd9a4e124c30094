// Pairs the items of one list with the games of another, one to one, the best fits first.
//
// Example: record A fits game 1 with 17 and game 2 with 10, and record B fits game 1 with 9. A takes game 1, which
// leaves B with no game.
#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "match/comparison.hpp"
#include "model/player.hpp"

namespace walkover::match {

/// A game that an item is not different from.
struct GameOffer {
  Comparison comparison;
  Index game = no_index;
  bool reversed = false;  ///< The item's player is the game's opponent.
};

/// Returns for each item whether it has got a game, which is then its first offer. The other items are left with their
/// offers of games that nobody has got, the best first. `must_wait(item)` says that its first offer has a rival.
template <typename MustWait>
std::vector<bool> pair_best_first(std::vector<std::vector<GameOffer>>& offers, std::size_t games, MustWait must_wait) {
  for (std::vector<GameOffer>& own : offers) {
    std::ranges::stable_sort(own, std::greater(), [](const GameOffer& offer) { return offer.comparison.score; });
  }
  std::vector<bool> taken(games);
  std::vector<bool> placed(offers.size());
  for (;;) {
    std::vector<Index> best;
    int best_score = INT16_MIN;
    for (Index item = 0; item < offers.size(); ++item) {
      std::vector<GameOffer>& open = offers[item];
      std::erase_if(open, [&](const GameOffer& offer) { return !placed[item] && taken[offer.game]; });
      if (placed[item] || open.empty() || !open.front().comparison.same() ||
          open.front().comparison.score < best_score || must_wait(item)) {
        continue;
      }
      if (std::exchange(best_score, open.front().comparison.score) < open.front().comparison.score) {
        best.clear();
      }
      best.push_back(item);
    }
    if (best.empty()) {
      return placed;
    }
    for (const Index item : best) {
      if (const Index game = offers[item].front().game; !taken[game]) {
        taken[game] = placed[item] = true;
      }
    }
  }
}

}  // namespace walkover::match
