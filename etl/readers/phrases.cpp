#include "readers/phrases.hpp"

#include <algorithm>

#include "input/text.hpp"

namespace walkover {
namespace {

/// How many words back a negation reaches: "not won by forfeit".
constexpr std::size_t negation_reach = 3;

std::vector<std::string_view> split_words(std::string_view folded) {
  std::vector<std::string_view> words;
  while (!folded.empty()) {
    words.push_back(folded.substr(0, folded.find(' ')));
    folded.remove_prefix(std::min(folded.size(), words.back().size() + 1));
  }
  return words;
}

bool any_among(const std::vector<std::string_view>& words, std::size_t from, std::size_t to,
               const std::unordered_set<std::string>& among) {
  for (std::size_t i = from; i < to; ++i) {
    if (among.contains(std::string(words[i]))) {
      return true;
    }
  }
  return false;
}

bool ends_clause(std::string_view text, std::size_t at) {
  const bool spaced = text.substr(at + 1).starts_with(' ');
  // A full stop after a single letter abbreviates: "W.O. duplo".
  return std::string_view(",;:!?()").find(text[at]) != std::string_view::npos ||
         (text[at] == '.' && spaced && at >= 2 && text[at - 2] != ' ' && text[at - 2] != '.') ||
         (text[at] == '-' && spaced && at >= 1 && text[at - 1] == ' ');
}

/// The one value that the statements give for a part, or unstated.
template <typename Part>
Part agreed(const std::vector<Statement>& statements, Part Statement::*part) {
  Part value = Part::unstated;
  for (const Statement& statement : statements) {
    if (statement.*part != Part::unstated && statement.*part != value) {
      if (value != Part::unstated) {
        return Part::unstated;
      }
      value = statement.*part;
    }
  }
  return value;
}

}  // namespace

void Phrases::add(std::string_view phrase, const Statement& statement, bool alone) {
  std::string key = fold_words(phrase);
  most_words_ = std::max(most_words_, split_words(key).size());
  meanings_[std::move(key)] = {statement, alone};
}

const Statement* Phrases::find(const std::vector<std::string_view>& words, std::size_t from, std::size_t to) const {
  const auto found = meanings_.find(std::string(words[from].data(), words[to - 1].data() + words[to - 1].size()));
  const bool counts = found != meanings_.end() && (!found->second.alone || to - from == words.size());
  return counts ? &found->second.statement : nullptr;
}

std::optional<Statement> Phrases::whole(std::string_view text) const {
  const auto found = meanings_.find(fold_words(text));
  return found == meanings_.end() ? std::nullopt : std::optional(found->second.statement);
}

std::optional<Statement> Phrases::at_end(std::string_view text, const Qualifiers& qualifiers) const {
  const std::string folded = fold_words(text);
  const std::vector<std::string_view> words = split_words(folded);
  for (std::size_t from = words.size() - std::min(words.size(), most_words_); from < words.size(); ++from) {
    if (const Statement* statement = find(words, from, words.size())) {
      // A longer text starts with a user's name, which must not be read as a negation or a colour.
      if (from > 0 && words.size() <= negation_reach && any_among(words, 0, 1, qualifiers.negations)) {
        return std::nullopt;
      }
      return Statement{statement->ending, statement->cause, from == 0 ? statement->winner : Winner::unstated};
    }
  }
  return std::nullopt;
}

void Phrases::collect(std::string_view clause, const Qualifiers& qualifiers, std::vector<Statement>& found) const {
  const std::string folded = fold_words(clause);
  const std::vector<std::string_view> words = split_words(folded);
  std::size_t covered = 0;
  bool negated = false;
  for (std::size_t from = 0; from < words.size(); ++from) {
    for (std::size_t to = std::min(words.size(), from + most_words_); to > std::max(from, covered); --to) {
      if (const Statement* statement = find(words, from, to)) {
        // The "not" of an earlier phrase ("did not appear") does not negate this one. Overlapping phrases share a
        // negation.
        if (from >= covered) {
          negated =
              any_among(words, std::max(covered, from - std::min(from, negation_reach)), from, qualifiers.negations);
        }
        if (!negated) {
          found.push_back(*statement);
        }
        covered = to;
      }
    }
  }
}

std::optional<Statement> Phrases::anywhere(std::string_view text, const Qualifiers& qualifiers) const {
  const std::string folded = fold_words(text);
  const std::vector<std::string_view> words = split_words(folded);
  if (any_among(words, 0, words.size(), qualifiers.doubts)) {
    return std::nullopt;
  }
  const std::string clauses = fold(text) + ';';
  std::vector<Statement> found;
  for (std::size_t start = 0, at = 0; at < clauses.size(); ++at) {
    if (ends_clause(clauses, at)) {
      if (clauses[at] != '?') {
        collect(std::string_view(clauses).substr(start, at - start), qualifiers, found);
      }
      start = at + 1;
    }
  }
  Statement all{agreed(found, &Statement::ending), agreed(found, &Statement::cause), agreed(found, &Statement::winner)};
  if (all.cause == Cause::unstated) {
    // "Absent, ill" names two causes; take the one that explains the absence.
    std::vector<Statement> deeper = found;
    std::erase_if(deeper, [](const Statement& statement) { return statement.cause == Cause::absent; });
    all.cause = agreed(deeper, &Statement::cause);
  }
  return all == Statement{} ? std::nullopt : std::optional(all);
}

}  // namespace walkover
