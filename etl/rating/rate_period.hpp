#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "rating/fide_rules.hpp"
#include "rating/game_inputs.hpp"

namespace walkover::rating {

/// One game as it counts for one of its players.
struct CountedGame {
  const Game* game = nullptr;
  std::size_t side = 0;
  RatingInGame rating;
  int opponent = 0;  ///< The opponent's rating.
  const Edition* edition = nullptr;
  int expected = 0;
  int k = 0;  ///< From the list that was in force when its event began.

  int score() const { return game->sides[side].score; }
};

/// One player's period in one kind of rating.
struct PlayerFigures {
  std::vector<CountedGame> games;  ///< For a first rating, with those of earlier months.
  std::set<Assumption> assumed;
  int held = 0;
  int score = 0;

  // These are set for a rated player.
  int rating = 0;
  int expected = 0;
  int k = 0;  ///< Of the last game.
  int change = 0;

  // These are set for an unrated player.
  GameTotals totals;
  std::optional<int> games_needed;  ///< None when the edition has no rules for first ratings.

  /// None for a player who is or stays below the floor, or lacks games.
  std::optional<int> new_rating;
};

/// The changes that a hidden forfeit would have caused, if it had been rated with the result in the source that hid it.
struct HiddenForfeit {
  const Game* game = nullptr;
  std::optional<RatingKind> kind;
  std::array<int, 2> ratings{};
  std::array<std::optional<int>, 2> changes;  ///< In hundredths.
};

/// The result of `rate_period`. It points into the period and the regulations, which must outlive it.
struct PeriodRatings {
  std::map<std::pair<RatingKind, std::int32_t>, PlayerFigures> players;  ///< By kind and player.
  std::vector<const Game*> held;
  std::vector<HiddenForfeit> hidden_forfeits;
  std::vector<std::pair<const Game*, LeftOut>> omitted;
  /// The players affected, by assumption and event. The event is 0 for an assumption about a player.
  std::map<std::pair<Assumption, std::int32_t>, std::set<std::int32_t>> assumptions;
};

/// Works out every player's change or first rating for one period, or with `only` for one kind of rating.
///
/// Each game against a rated opponent is added to its player's figures. A rated player's change is K times the sum of
/// score minus expected score, rounded once. For example, a 1900 with K 20 who beats a 2000, draws with an 1850 and
/// loses to a 1500 expects 0.36 + 0.57 + 0.92, scores 1.5, and changes by 20 x -0.35 = -7. An unrated player's games
/// are put together with those of earlier months, and give a first rating once they are enough.
PeriodRatings rate_period(const Period& period, const Regulations& regulations, const RatingOptions& options,
                          std::optional<RatingKind> only = std::nullopt);

}  // namespace walkover::rating
