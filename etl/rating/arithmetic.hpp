#pragma once

#include <cstdint>

#include "rating/regulations.hpp"

// FIDE's formulas. Scores and unrounded changes are integers, in hundredths, so that halves round exactly.

namespace walkover::rating {

/// The score that FIDE's table expects of a player rated `gap` above the opponent.
int expected_score(const Regulations& regulations, int gap);
/// The rating difference that FIDE's table gives for an average score of `fraction` hundredths.
int rating_difference(const Regulations& regulations, int fraction);

/// `own` minus `opponent`, cut to the edition's limit (400) unless `own` is high enough to be exempt.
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

}  // namespace walkover::rating
