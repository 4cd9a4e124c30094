#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "model/ending.hpp"
#include "model/mark.hpp"
#include "model/play.hpp"

namespace walkover {

class Yaml;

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

/// The two sides of a written result, White's or the first named player's first.
struct Marks {
  Mark white = Mark::pending;
  Mark black = Mark::pending;

  bool operator==(const Marks&) const = default;
};

enum class NameKind : std::uint8_t {
  person,
  unknown,   ///< "?", "NN", or no name.
  bye,       ///< "BYE", "spielfrei": no player, unless the name has a FIDE id.
  absentee,  ///< "Default", "w/o": no player, and the other side wins by forfeit.
};

/// The words of `config/vocabulary.yaml`. Several threads may look words up at once.
class Vocabulary {
 public:
  /// The built-in words, and those of a user's file if the path is not empty. Throws Failure on a mistake in it.
  explicit Vocabulary(const std::string& path = "");

  /// Reads a result such as "1-0", "+:-", "1F-0F" or "½ - ½". "*" and "" are pending; an evaluation is no result.
  std::optional<Marks> result(std::string_view text) const;
  /// True for a judgement of a position, such as "±", "+-" or "+/=".
  bool is_evaluation(std::string_view text) const;

  /// Reads a Termination tag by its last words, since a user's name may come first.
  std::optional<Statement> termination(std::string_view text) const;
  /// The last comment of a game, when all of it, or all after an engine's score, says how the game ended.
  std::optional<Statement> closing_comment(std::string_view text) const;
  /// Free text about a game without moves: a comment on fewer than two plies, or a table's column of reasons.
  std::optional<Statement> reason(std::string_view text) const;

  /// A cell that says yes or no.
  std::optional<bool> answer(std::string_view text) const;

  NameKind name_kind(std::string_view name) const;
  /// A Variant tag; `other` for a name that is not listed.
  Variant variant(std::string_view name) const;
  /// The federation whose member number a tag holds, given the tag's name after "White" or "Black"; else empty.
  std::string_view id_issuer(std::string_view tag) const;
  /// Whether a tag shows that an electronic board recorded the game.
  bool names_electronic_board(std::string_view tag, std::string_view value) const;

 private:
  void add(const Yaml& file);
  void add_phrases(const Yaml& entry, const std::vector<Phrases*>& lists) const;

  std::unordered_map<std::string, Marks> results_;
  std::unordered_set<std::string> evaluations_;
  std::vector<std::pair<std::string, Winner>> colours_;
  Qualifiers qualifiers_;
  Phrases terminations_;
  Phrases closings_;
  Phrases reasons_;
  std::unordered_map<std::string, bool> answers_;
  std::unordered_map<std::string, NameKind> names_;
  std::unordered_map<std::string, Variant> variants_;
  std::unordered_map<std::string, std::string> id_issuers_;
  std::vector<std::pair<std::string, std::string>> board_signs_;
};

}  // namespace walkover
