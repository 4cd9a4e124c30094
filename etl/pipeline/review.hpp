// Records the answers that a person gives to the questions of pipeline/questions.hpp.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "pipeline/questions.hpp"
#include "pipeline/run.hpp"

namespace walkover {

/// A game as somebody saw it, or a finding about a file.
struct ReviewItem {
  GameId game = 0;
  std::string version;  ///< From `game_versions`.
  std::int64_t finding = 0;
};

struct ReviewAnswer {
  std::vector<std::string> choices;  ///< Their ids: one for each question.
  std::optional<Cause> cause;        ///< Without it, each game keeps its own.
  std::optional<Result> rating_result;
};

/// Takes one answer for all the items, and returns a sentence about it. Throws Failure if a game is no longer as it was
/// seen, or if the answer would close a question that it does not answer.
std::string decide_items(Run& run, const std::vector<ReviewItem>& items, const ReviewAnswer& answer);

/// `subject` is "event" or "player".
std::string decide_pair(Run& run, std::string_view subject, std::int32_t one, std::int32_t other, bool same);

/// The name under which two players will be shown if they are merged.
std::string name_after_merge(Transaction& transaction, std::int32_t one, std::int32_t other);

}  // namespace walkover
