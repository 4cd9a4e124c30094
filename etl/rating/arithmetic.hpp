#pragma once

#include <cstdint>

#include "rating/regulations.hpp"

// FIDE's sums. Scores and unrounded changes are whole hundredths, so that a half is exactly a half.

namespace walkover::rating {

/// By the table, for a player rated `gap` above the opponent.
int expected_score(const Regulations& regulations, int gap);
/// By the table, for a score of `fraction` hundredths a game.
int rating_difference(const Regulations& regulations, int fraction);

/// The gap as it counts for the player rated `own`.
int limited_gap(const Edition& edition, int own, int opponent);
/// Whether the players are too far apart for the game to be rated.
bool is_mismatch(const Edition& edition, int one, int other);

/// K for a period of so many games.
int capped_k(const KRules& rules, int k, int games);

/// To the nearest whole number, and halves away from zero.
int rounded(std::int64_t numerator, std::int64_t denominator);

/// An unrated player's games against rated opponents.
struct Tally {
  int games = 0;
  int score = 0;
  std::int64_t opponents = 0;  ///< The sum of their ratings.
};

/// What the games are worth, whether or not they are enough. There must be one.
int first_rating(const Regulations& regulations, const FirstRatingRules& rules, const Tally& tally);

}  // namespace walkover::rating
