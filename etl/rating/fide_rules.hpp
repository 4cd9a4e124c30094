// How FIDE turns one player's games of a period into a rating. `walkover ratings` and a list of the system fide both
// use this. They differ only in where the ratings and K come from: FIDE's lists, or the list's own.
//
// Scores and unrounded changes are integers, in hundredths, so that halves round exactly.
#pragma once

#include <cstdint>
#include <span>

#include "rating/game_notes.hpp"
#include "rating/regulations.hpp"

namespace walkover::rating {

/// The score that FIDE's table expects of a player rated `gap` above the opponent.
int expected_score(const Regulations& regulations, int gap);
/// The rating difference that FIDE's table gives for an average score of `fraction` hundredths.
int rating_difference(const Regulations& regulations, int fraction);

/// `own` minus `opponent`, cut to the edition's limit (400) unless `own` is high enough to be exempt from it.
int limited_gap(const Edition& edition, int own, int opponent);

/// Lowers K until K times the period's games is within the rules' maximum (700).
int capped_k(const KRules& rules, int k, int games);

/// Divides and rounds to the nearest whole number, halves away from zero.
int rounded(std::int64_t numerator, std::int64_t denominator);

/// An unrated player's games against rated opponents.
struct GameTotals {
  int games = 0;
  int score = 0;
  std::int64_t opponents = 0;  ///< The sum of their ratings.
};

/// What decides whether FIDE rates a game at all.
struct GameConditions {
  std::array<int, 2> ratings{};  ///< 0 for an unrated player.
  int standard_seconds = 0;      ///< Each player's time for 60 moves, if the game is standard and that is known.
  bool match = false;            ///< Its event is several games of the same two players.
};

/// Why FIDE does not rate such a game, or nothing if it does.
std::optional<LeftOut> fide_objection(const Edition& edition, const GameConditions& game);

/// A game against a rated opponent, from one player's side.
struct FideResult {
  std::int32_t event = 0;
  const Edition* edition = nullptr;
  int own = 0;  ///< 0 while the player is unrated.
  int opponent = 0;
  int score = 0;
  int k = 0;
  int expected = 0;

  /// In hundredths of a rating point.
  int change() const { return k * (score - expected); }
};

/// Returns a rated player's change in one period. It also sets each game's `expected`, and lowers each `k` if the
/// player has so many games that `capped_k` applies.
int period_change(const Regulations& regulations, std::span<FideResult> games);

/// An unrated player's game against a rated opponent, which may go into a first rating.
struct PooledGame {
  std::int32_t month = 0;  ///< As `month_number` counts.
  std::int32_t opponent = 0;
  std::int32_t score = 0;
};

/// A player's very first event does not count if they scored nothing in it. Returns that event's id if so, and
/// otherwise 0.
std::int32_t scoreless_first_event(std::span<const FideResult> games);
/// Whether a game of that month is too old for a first rating in `period`.
bool is_too_old(const Edition& edition, int month, int period);

struct FirstRating {
  GameTotals totals;
  std::optional<int> games_needed;  ///< None when the edition has no rules for first ratings.
  std::optional<int> rating;        ///< None if more games are needed, or if it would be below the floor.
};
FirstRating first_rating_of(const Regulations& regulations, const Edition& edition, std::span<const PooledGame> games);

}  // namespace walkover::rating
