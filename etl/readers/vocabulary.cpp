#include "readers/vocabulary.hpp"

#include <algorithm>

#include "input/text.hpp"
#include "input/yaml.hpp"

namespace walkover {
namespace {

/// No result or name for a bye is longer, so longer texts are not folded and looked up.
constexpr std::size_t longest_sign = 64;

std::string result_key(std::string_view text) {
  std::string key = fold(text);
  std::erase(key, ' ');
  for (const std::string_view half : {"½", "0.5", "0,5"}) {
    for (std::size_t at = key.find(half); at != std::string::npos; at = key.find(half)) {
      key.replace(at, half.size(), "1/2");
    }
  }
  return key;
}

std::vector<Yaml> items(const Yaml& map, std::string_view key) {
  const auto list = map.find(key);
  return list ? list->items() : std::vector<Yaml>();
}

std::vector<std::pair<Yaml, Yaml>> pairs(const Yaml& map, std::string_view key) {
  const auto inner = map.find(key);
  return inner ? inner->pairs() : std::vector<std::pair<Yaml, Yaml>>();
}

Winner other_side(Winner side) {
  return side == Winner::white ? Winner::black : Winner::white;
}

/// What cutechess and fastchess put before the reason: "+0.31/14 2.1s", "0.002s", "book".
bool is_engine_score(std::string_view text) {
  const std::string_view first = text.substr(0, text.find_first_of(" ,"));
  const bool numeric = first.find_first_not_of("+-M0123456789./s") == std::string_view::npos;
  return first == "book" || (numeric && (first.find('/') != std::string_view::npos || first.ends_with('s')));
}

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

Vocabulary::Vocabulary(const std::string& path) {
  add(Yaml::builtin("config/vocabulary.yaml"));
  if (!path.empty()) {
    add(Yaml::load(path));
  }
}

void Vocabulary::add(const Yaml& file) {
  file.allow_keys({"results", "evaluations", "colours", "negations", "doubts", "terminations", "closings", "reasons",
                   "answers", "names", "variants", "national_ids", "electronic_boards"});
  for (const Yaml& entry : items(file, "results")) {
    entry.allow_keys({"white", "black", "spellings"});
    for (const Yaml& spelling : entry.at("spellings").items()) {
      results_[result_key(spelling.text())] = {entry.at("white").as<Mark>(), entry.at("black").as<Mark>()};
    }
  }
  for (const Yaml& sign : items(file, "evaluations")) {
    evaluations_.insert(result_key(sign.text()));
  }
  for (const auto& [colour, words] : pairs(file, "colours")) {
    static constexpr std::string_view sides[] = {"white", "black"};
    for (const Yaml& word : words.items()) {
      colours_.emplace_back(word.text(), colour.one_of(sides) == 0 ? Winner::white : Winner::black);
    }
  }
  for (const Yaml& word : items(file, "negations")) {
    qualifiers_.negations.insert(fold_words(word.text()));
  }
  for (const Yaml& word : items(file, "doubts")) {
    qualifiers_.doubts.insert(fold_words(word.text()));
  }
  // Closing comments such as "Black resigns" also occur in Termination tags.
  for (const Yaml& entry : items(file, "closings")) {
    add_phrases(entry, {&closings_, &terminations_});
  }
  for (const Yaml& entry : items(file, "terminations")) {
    add_phrases(entry, {&terminations_});
  }
  for (const Yaml& entry : items(file, "reasons")) {
    add_phrases(entry, {&reasons_});
  }
  for (const auto& [answer, words] : pairs(file, "answers")) {
    for (const Yaml& word : words.items()) {
      answers_[fold(word.text())] = answer.flag();
    }
  }
  for (const auto& [kind, names] : pairs(file, "names")) {
    static constexpr std::string_view kinds[] = {"person", "unknown", "bye", "absentee"};
    for (const Yaml& name : names.items()) {
      names_[fold_words(name.text())] = static_cast<NameKind>(kind.one_of(kinds));
    }
  }
  for (const auto& [variant, names] : pairs(file, "variants")) {
    for (const Yaml& name : names.items()) {
      variants_[fold_words(name.text())] = variant.as<Variant>();
    }
  }
  for (const auto& [issuer, tags] : pairs(file, "national_ids")) {
    for (const Yaml& tag : tags.items()) {
      id_issuers_[fold(tag.text())] = issuer.text();
    }
  }
  for (const auto& [tag, word] : pairs(file, "electronic_boards")) {
    board_signs_.emplace_back(tag.text(), fold(word.text()));
  }
}

void Vocabulary::add_phrases(const Yaml& entry, const std::vector<Phrases*>& lists) const {
  entry.allow_keys({"ending", "cause", "winner", "phrases", "alone"});
  Statement statement;
  if (const auto ending = entry.find("ending")) {
    statement.ending = ending->as<Ending>();
  }
  if (const auto cause = entry.find("cause")) {
    statement.cause = cause->as<Cause>();
  }
  if (const auto winner = entry.find("winner")) {
    static constexpr std::string_view winners[] = {"unstated", "white", "black", "neither"};
    statement.winner = static_cast<Winner>(winner->one_of(winners));
  }
  for (const bool alone : {false, true}) {
    for (const Yaml& item : items(entry, alone ? "alone" : "phrases")) {
      const std::string& phrase = item.text();
      if (fold_words(phrase).empty()) {
        item.fail("a phrase needs a word; list signs under 'results'");
      }
      const bool names_winner = phrase.find("WINNER") != std::string::npos;
      const std::string_view slot = names_winner ? "WINNER" : "LOSER";
      const std::size_t at = phrase.find(slot);
      for (Phrases* list : lists) {
        if (at == std::string::npos) {
          list->add(phrase, statement, alone);
          continue;
        }
        for (const auto& [word, side] : colours_) {
          list->add(std::string(phrase).replace(at, slot.size(), word),
                    {statement.ending, statement.cause, names_winner ? side : other_side(side)}, alone);
        }
      }
    }
  }
}

std::optional<Marks> Vocabulary::result(std::string_view text) const {
  const auto found = text.size() > longest_sign ? results_.end() : results_.find(result_key(text));
  return found == results_.end() ? std::nullopt : std::optional(found->second);
}

bool Vocabulary::is_evaluation(std::string_view text) const {
  return text.size() <= longest_sign && evaluations_.contains(result_key(text));
}

std::optional<Statement> Vocabulary::termination(std::string_view text) const {
  return terminations_.at_end(text, qualifiers_);
}

std::optional<Statement> Vocabulary::closing_comment(std::string_view text) const {
  text = trim(text);
  if (const std::size_t comma = text.rfind(", "); comma != std::string_view::npos && is_engine_score(text)) {
    text.remove_prefix(comma + 2);
    text = text.substr(0, text.find(':'));
  }
  // Lichess starts with the result: "1-0 Black resigns."
  if (const std::size_t space = text.find(' '); space != std::string_view::npos && result(text.substr(0, space))) {
    text.remove_prefix(space);
  }
  return text.ends_with('?') ? std::nullopt : closings_.whole(text);
}

std::optional<Statement> Vocabulary::reason(std::string_view text) const {
  if (const auto marks = result(text)) {
    if (marks->black == Mark::forfeit_loss) {
      return Statement{Ending::forfeit, Cause::unstated,
                       marks->white == Mark::forfeit_loss ? Winner::neither : Winner::white};
    }
    if (marks->white == Mark::forfeit_loss) {
      return Statement{Ending::forfeit, Cause::unstated, Winner::black};
    }
  }
  if (const auto closing = closing_comment(text)) {
    return closing;
  }
  return reasons_.anywhere(text, qualifiers_);
}

std::optional<bool> Vocabulary::answer(std::string_view text) const {
  const auto found = answers_.find(fold(text));
  return found == answers_.end() ? std::nullopt : std::optional(found->second);
}

NameKind Vocabulary::name_kind(std::string_view name) const {
  const auto found = name.size() > longest_sign ? names_.end() : names_.find(fold_words(name));
  return found == names_.end() ? NameKind::person : found->second;
}

Variant Vocabulary::variant(std::string_view name) const {
  const auto found = variants_.find(fold_words(name));
  return found == variants_.end() ? Variant::other : found->second;
}

std::string_view Vocabulary::id_issuer(std::string_view tag) const {
  const auto found = id_issuers_.find(fold(tag));
  return found == id_issuers_.end() ? std::string_view() : found->second;
}

bool Vocabulary::names_electronic_board(std::string_view tag, std::string_view value) const {
  return std::ranges::any_of(board_signs_, [&](const auto& sign) {
    return sign.first == tag && fold(value).find(sign.second) != std::string::npos;
  });
}

}  // namespace walkover
