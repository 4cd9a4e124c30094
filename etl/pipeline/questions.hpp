// What a person is asked about a game, which answers are offered, and which of them is the likeliest.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/verdict.hpp"
#include "store/read/evidence.hpp"
#include "store/read/review.hpp"

namespace walkover {

struct ReviewChoice {
  std::string_view id;
  std::string_view label;
  std::optional<Ruling> ruling;  ///< None where the choice is no ruling on the game.

  /// It says whether two games, events or players are the same, and not what happened in a game.
  bool is_about_identity() const { return id == "copy" || id == "own_game" || id == "same" || id == "different"; }
};

/// Throws Failure if there is none.
const ReviewChoice& choice_named(std::string_view id);

/// The answers to one question.
struct ReviewQuestion {
  std::string code;  ///< Of the finding that raises it; empty for a game that is only looked at.
  std::vector<ReviewChoice> choices;
  std::size_t leading = 0;  ///< So many come first because a source, or the state of the game, speaks for them.
  bool first_is_likeliest = false;
};

/// A game may raise two questions, and one answer never closes both.
struct GameQuestions {
  Verdict verdict;
  std::vector<SourceRecord> records;
  /// What the game may be a copy of. For one that its event's table lacks, this is the table's likeliest game.
  std::optional<StoredDoubt> doubt;
  std::optional<ReviewQuestion> identity;
  std::optional<ReviewQuestion> outcome;
};

/// Throws Failure for a game that no source gives any more.
GameQuestions questions_about(Transaction& transaction, GamePlace place);

/// What can be said of several items of this code at once. `of_games` is false for findings about files, and
/// `with_results` if one of the games has none.
std::vector<ReviewChoice> choices_for_several(std::string_view code, bool of_games, bool with_results);

/// White's half points if the choice would have the game rated, and none if it would not.
std::optional<int> rated_half_points(const ReviewChoice& choice, const Verdict& verdict);

}  // namespace walkover
