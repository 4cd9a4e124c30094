#pragma once

// What each result of one game would do to its players' ratings.

#include <array>
#include "store/decisions/rulings.hpp"

namespace walkover {

/// The two players' ratings, White's first. A player may have none.
using RatingPair = std::array<std::optional<double>, 2>;

struct RatingEffect {
  std::string list;                ///< Empty for an estimate from the ratings that the sources give.
  RatingPair without;              ///< If the game is not rated.
  std::array<RatingPair, 3> with;  ///< By White's half points.
};

/// The K of an estimate: that of most players under FIDE's rules.
inline constexpr int estimate_k = 20;

/// The ratings at the end of the game's period, in each list that would take the game. If none would, an estimate by
/// FIDE's table where the sources rate both players. It only reads.
std::vector<RatingEffect> rating_effects(Transaction& transaction, GamePlace place);

}  // namespace walkover
