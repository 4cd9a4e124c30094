#pragma once

// The ready-made decisions that the review pages offer, and what each of them does.

#include "pipeline/run.hpp"
#include "store/decisions/subjects.hpp"
#include "store/read/review.hpp"

namespace walkover {

struct ReviewChoice {
  std::string_view id;
  std::string_view label;
  std::optional<Ruling> ruling;  ///< None where the choice is no ruling on the game.
};

/// What can be said of a game or a bye with this verdict. `open_codes` are those of its open findings.
std::vector<ReviewChoice> choices_for(const Verdict& verdict, const std::optional<StoredDoubt>& doubt, bool ruled,
                                      const std::vector<std::string>& open_codes);
/// What can be said of several items of this code at once. `of_games` is false for findings about files.
std::vector<ReviewChoice> choices_for_several(std::string_view code, bool of_games);

/// White's half points if the choice would have the game rated, and none if it would not.
std::optional<int> rated_half_points(const ReviewChoice& choice, const Verdict& verdict);

/// A game as somebody saw it, or a finding about a file.
struct ReviewItem {
  GameId game = 0;
  std::string version;  ///< From `game_versions`.
  std::int64_t finding = 0;
};

/// Takes one choice for all the items, and returns a sentence about it. Throws Failure, before it changes anything, if
/// a game is no longer as it was seen.
std::string decide_items(Run& run, const std::vector<ReviewItem>& items, std::string_view choice);
/// `subject` is "event" or "player".
std::string decide_pair(Run& run, std::string_view subject, std::int32_t one, std::int32_t other, bool same);

}  // namespace walkover
