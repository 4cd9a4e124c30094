#include "readers/table/infer/pairing_columns.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "input/text.hpp"
#include "readers/table/cell_kinds.hpp"
#include "readers/table/infer/columns.hpp"
#include "readers/table/spellings.hpp"

namespace walkover::infer {
namespace {

class PairingLabels {
 public:
  PairingLabels(const PairingList& list, const Knowledge& known, ProfileDraft& draft)
      : block_(list.block),
        rows_(list.block.rows),
        names_(list.columns.names),
        results_(list.columns.results),
        known_(known),
        draft_(draft),
        labels_(block_.width) {
    for (std::size_t column = 0; column < block_.width; ++column) {
      contents_.push_back(content_of(rows_, column, known));
    }
  }

  GivenHeader label() {
    label_names_and_results();
    keep_known_labels();
    label_first_names();
    label_ratings();
    for (std::size_t column = 0; column < block_.width; ++column) {
      if (labels_[column].empty()) {
        labels_[column] = label_by_content(column);
      }
    }
    return {Shape::pairings, std::move(labels_)};
  }

 private:
  bool has(std::string_view label) const { return std::ranges::count(labels_, label) != 0; }

  /// A table without labels does not say who had White: in a match the home team's player stands first.
  void label_names_and_results() {
    const auto colour = [&](std::size_t column) { return colour_in_label(block_.label(column), known_); };
    // One label of a known language is enough to tell both colours.
    coloured_ = colour(names_[0]) != colour(names_[1]);
    const bool white_first = colour(names_[0]) == Field::white || colour(names_[1]) == Field::black;
    for (const std::size_t side : {0, 1}) {
      sides_[side] = word(!coloured_                   ? (side == 0 ? Field::home : Field::away)
                          : white_first == (side == 0) ? Field::white
                                                       : Field::black);
      labels_[names_[side]] = sides_[side];
    }
    if (results_[1] == no_column) {
      labels_[results_[0]] = "result";
      return;
    }
    const bool crossed = coloured_ && colour(results_[0]) == (white_first ? Field::black : Field::white);
    labels_[results_[0]] = sides_[crossed ? 1 : 0] + " result";
    labels_[results_[1]] = sides_[crossed ? 0 : 1] + " result";
  }

  void keep_known_labels() {
    for (std::size_t column = 0; column < block_.width; ++column) {
      const auto [field, side, own, by_venue] = column_of(block_.label(column), known_.standard);
      const bool personal = field >= Field::title && field <= Field::born;
      const bool of_game =
          (field >= Field::board && field <= Field::date) || field == Field::colour || field >= Field::reason;
      if (labels_[column].empty() && (personal || of_game)) {
        const bool first = (side == Side::first) == (sides_[0] != "black");
        labels_[column] = (side == Side::neither ? "" : sides_[first ? 0 : 1] + " ") + std::string(word(field));
      }
    }
  }

  void label_first_names() {
    const auto is_first_name = [&](std::size_t name) {
      const auto has_single_words = [name](const Row* row) {
        return ((*row)[name].text + (*row)[name + 1].text).find_first_of(" ,") == std::string::npos;
      };
      return name + 1 < block_.width && labels_[name + 1].empty() && contents_[name + 1] == Content::names &&
             2 * count_distinct(rows_, name + 1) > count_distinct(rows_, name) &&
             3 * std::ranges::count_if(rows_, has_single_words) > 2 * std::ssize(rows_);
    };
    if (std::ranges::all_of(names_, is_first_name)) {
      labels_[names_[0] + 1] = sides_[0] + " first_name";
      labels_[names_[1] + 1] = sides_[1] + " first_name";
      draft_.guesses.insert("the column after each name is taken for the first name");
    }
  }

  /// Two columns of ratings are the two players', in their order.
  void label_ratings() {
    std::vector<std::size_t> ratings;
    for (std::size_t column = 0; column < block_.width; ++column) {
      if (labels_[column].ends_with("rating")) {
        return;
      }
      if (labels_[column].empty() && contents_[column] == Content::ratings) {
        ratings.push_back(column);
      }
    }
    for (std::size_t side = 0; side < 2 && ratings.size() == 2 && contents_[names_[0]] == Content::names; ++side) {
      labels_[ratings[side]] =
          fmt::format("{} {}", sides_[side], word(rating_field(block_.label(ratings[side]), known_)));
    }
  }

  /// In a column of rounds the numbers never fall, and nobody has two opponents under one of them.
  bool holds_rounds(std::size_t column) const {
    std::map<std::pair<std::uint32_t, std::string_view>, std::string_view> opponents;
    std::uint32_t last = 0;
    std::size_t clashes = 0;
    for (const Row* row : rows_) {
      const std::string& text = (*row)[column].text;
      const std::uint32_t round = first_number(text);
      if (round == 0 || round < last || round > 99 || text.size() > 12) {
        return false;
      }
      last = round;
      for (const std::size_t side : {0, 1}) {
        const std::string& opponent = (*row)[names_[1 - side]].text;
        clashes +=
            opponents.emplace(std::pair(round, std::string_view((*row)[names_[side]].text)), opponent).first->second !=
                    opponent
                ? 1
                : 0;
      }
    }
    // Sections are numbered too, but their players do not come again under the next number.
    std::set<std::string_view> players;
    for (const auto& [place, opponent] : opponents) {
      players.insert(place.second);
    }
    const std::size_t rounds = count_distinct(rows_, column);
    return rounds > 1 && 3 * rounds <= 2 * rows_.size() && 20 * clashes <= rows_.size() &&
           5 * players.size() <= 4 * opponents.size();
  }

  /// In a column of boards, each number is 1 or follows the one above.
  bool holds_boards(std::size_t column) const {
    std::uint32_t last = 0;
    const auto in_order = std::ranges::count_if(rows_, [&](const Row* row) {
      const std::uint32_t board = row_number((*row)[column].text);
      return std::exchange(last, board) + 1 == board || board == 1;
    });
    return column < names_[0] && count_distinct(rows_, column) > 1 && 5 * in_order >= 4 * std::ssize(rows_);
  }

  /// True if the other player has a column of the same kind, as with clubs or federations.
  bool has_twin(std::size_t column) const {
    if (2 * std::ranges::count_if(rows_, [column](const Row* row) { return (*row)[column].text.empty(); }) >
        std::ssize(rows_)) {
      return false;
    }
    for (std::size_t other = 0; other < block_.width; ++other) {
      const std::size_t apart = std::max(column, other) - std::min(column, other);
      const bool alike = apart == names_[1] - names_[0] || column + other == names_[0] + names_[1] || apart == 1;
      if (other != column && alike && other != names_[0] && other != names_[1] && other != results_[0] &&
          contents_[other] == contents_[column]) {
        return true;
      }
    }
    return false;
  }

  std::string label_by_content(std::size_t column) {
    const Vocabulary& vocabulary = known_.vocabulary;
    std::set<std::string_view> texts;
    for (const Row* row : rows_) {
      texts.insert((*row)[column].text);
    }
    const bool varies = texts.size() > 1;
    const bool sparse = texts.erase("") != 0;
    const auto guess = [&](std::string_view clause) {
      draft_.guesses.insert(fmt::format("column {} {}", column + 1, clause));
    };
    if (contents_[column] == Content::dates && !has("date")) {
      return "date";
    }
    if (!has("round") && holds_rounds(column)) {
      return "round";
    }
    if (!has("board") && holds_boards(column)) {
      return "board";
    }
    const auto is_other_result = [&](std::string_view text) {
      return text.find_first_of("-:", 1) != std::string_view::npos && text != "---" &&
             is_result(text, known_.standard, vocabulary);
    };
    const auto is_match_score = [](std::string_view text) { return sum_of_score(text).value_or(0) > 1; };
    if (column > results_[0] && results_[1] == no_column && std::ranges::any_of(texts, is_other_result) &&
        std::ranges::none_of(texts, is_match_score)) {
      return "result";
    }
    const auto is_forfeit = [&](std::string_view text) {
      const auto statement = may_be_name(text) ? vocabulary.reason(text) : std::nullopt;
      return statement && statement->ending == Ending::forfeit;
    };
    if (std::ranges::any_of(texts, is_forfeit) && !has("note") && !has("reason")) {
      guess("is taken for notes that tell which games were forfeited");
      return "note";
    }
    const auto is_answer = [&](std::string_view text) { return vocabulary.answer(text).has_value(); };
    // A long text in every row, such as the moves or an address, is no remark.
    const auto is_number = [sparse](std::string_view text) {
      return (text.size() > 24 && !sparse) || starts_with_number(text.substr(text.find_first_of("+-(") == 0 ? 1 : 0)) ||
             text.find_first_not_of('-') == std::string_view::npos;
    };
    const bool flags =
        !texts.empty() && std::ranges::all_of(texts, is_answer) && (varies || !is_digit(texts.begin()->front()));
    const bool remarks = varies && (contents_[column] == Content::names || contents_[column] == Content::other) &&
                         !std::ranges::all_of(texts, is_number);
    if ((flags || remarks) && !has_twin(column) && !std::ranges::all_of(texts, [&](std::string_view text) {
          return known_.standard.versus.contains(text) && text != "x";
        })) {
      guess("is not read, and is taken to say nothing of forfeits or of other events");
    }
    return "";
  }

  const RowBlock& block_;
  const Rows& rows_;
  std::array<std::size_t, 2> names_;
  std::array<std::size_t, 2> results_;
  const Knowledge& known_;
  ProfileDraft& draft_;
  std::vector<std::string> labels_;
  std::vector<Content> contents_;
  std::array<std::string, 2> sides_;  ///< The words for the left player and the right one.
  bool coloured_ = false;
};

}  // namespace

Field colour_in_label(const Cell& label, const Knowledge& known) {
  const std::string words = fold_words(label.text);
  for (const std::string_view part : split_at(words, " ")) {
    const Field field = field_of_label(part, known.standard);
    if (field == Field::white || field == Field::black) {
      return field;
    }
  }
  const Field field = column_of(label, known.standard).field;
  return field == Field::white || field == Field::black ? field : Field::other;
}

GivenHeader label_pairings(const PairingList& list, const Knowledge& known, ProfileDraft& draft) {
  return PairingLabels(list, known, draft).label();
}

}  // namespace walkover::infer
