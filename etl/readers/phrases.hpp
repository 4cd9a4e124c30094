#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "model/verdict.hpp"

namespace walkover {

enum class Winner : std::uint8_t { unstated, white, black, neither };

/// What a comment or tag says about how a game ended. Any part may be unstated.
struct Statement {
  Ending ending = Ending::unstated;
  Cause cause = Cause::unstated;
  Winner winner = Winner::unstated;

  bool operator==(const Statement&) const = default;
};

/// Words that cancel a phrase, in the form that `fold_words` gives.
struct Qualifiers {
  std::unordered_set<std::string> negations;  ///< Shortly before the phrase: "not a forfeit".
  std::unordered_set<std::string> doubts;     ///< Anywhere in the text: "forfeit overturned".
};

/// Finds known phrases in free text. Only whole words match, whatever their case, accents and punctuation. The longest
/// phrase at each position wins, and a negation just before it cancels it: "won by forfeit" states a forfeit, while
/// "not won by forfeit" and "forfeit?" state nothing.
class Phrases {
 public:
  /// A phrase that is `alone` counts only as a whole clause. A later phrase replaces an equal one.
  void add(std::string_view phrase, const Statement& statement, bool alone);

  std::optional<Statement> whole(std::string_view text) const;
  /// What the longest phrase at the end of the text states.
  std::optional<Statement> at_end(std::string_view text, const Qualifiers& qualifiers) const;
  /// What all the phrases in the text state together. A part on which they disagree stays unstated.
  std::optional<Statement> anywhere(std::string_view text, const Qualifiers& qualifiers) const;

 private:
  struct Meaning {
    Statement statement;
    bool alone = false;
  };

  const Statement* find(const std::vector<std::string_view>& words, std::size_t from, std::size_t to) const;
  void collect(std::string_view clause, const Qualifiers& qualifiers, std::vector<Statement>& found) const;

  std::unordered_map<std::string, Meaning> meanings_;
  std::size_t most_words_ = 0;
};

}  // namespace walkover
