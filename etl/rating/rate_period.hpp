#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "rating/arithmetic.hpp"
#include "rating/assessor.hpp"

namespace walkover::rating {

/// One game as it counts for one of its players.
struct Encounter {
  const Game* game = nullptr;
  std::size_t side = 0;
  Footing footing;
  int opponent = 0;  ///< The opponent's rating.
  const Edition* edition = nullptr;
  int expected = 0;

  int score() const { return game->seats[side].score; }
};

/// One player's period in one kind of rating.
struct Card {
  std::vector<Encounter> encounters;  ///< For a first rating, with those of earlier months.
  std::set<Assumption> assumed;
  int held = 0;
  int score = 0;

  // Of a rated player.
  int rating = 0;
  int expected = 0;
  int k = 0;
  int change = 0;

  // Of an unrated one.
  Tally tally;
  std::optional<int> games_needed;  ///< None when the edition has no rules for first ratings.

  /// None for a player who is or stays below the floor, or lacks games.
  std::optional<int> new_rating;
};

/// What a forfeit would have done to its players, had it been rated as the source that hid it has it.
struct HiddenForfeit {
  const Game* game = nullptr;
  std::optional<RatingKind> kind;
  std::array<int, 2> ratings{};
  std::array<std::optional<int>, 2> changes;  ///< In hundredths.
};

/// It points into the period and the regulations.
struct PeriodRatings {
  std::map<std::pair<RatingKind, std::int32_t>, Card> cards;  ///< By kind and player.
  std::vector<const Game*> held;
  std::vector<HiddenForfeit> hidden_forfeits;
  std::vector<std::pair<const Game*, Omission>> omitted;
  /// The players whom each assumption touches, by the event that it is about, or else under 0.
  std::map<std::pair<Assumption, std::int32_t>, std::set<std::int32_t>> assumptions;
};

/// With `only`, games of the other kinds are passed over.
PeriodRatings rate_period(const Period& period, const Regulations& regulations, const RatingOptions& options,
                          std::optional<RatingKind> only = std::nullopt);

}  // namespace walkover::rating
