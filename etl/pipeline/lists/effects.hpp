#pragma once

// What each result of one game would do to its players' ratings.

#include <array>
#include "store/decisions/rulings.hpp"

namespace walkover {

/// The ratings of White and Black, in that order. A rating is empty if the player has none.
using RatingPair = std::array<std::optional<double>, 2>;

struct RatingEffect {
  std::string list;                ///< Empty for an estimate from the ratings that the sources give.
  RatingPair without;              ///< If the game is not rated.
  std::array<RatingPair, 3> with;  ///< If White loses, draws or wins, in that order.
};

/// The K factor that an estimate uses. Most players have it under FIDE's rules.
inline constexpr int estimate_k = 20;

/// For each list that would count the game, returns the players' ratings at the end of the game's period. If no list
/// would count it, and the sources rate both players, it returns one estimate by FIDE's table instead. It writes
/// nothing.
std::vector<RatingEffect> rating_effects(Transaction& transaction, GamePlace place);

}  // namespace walkover
