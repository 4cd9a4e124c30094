#include "readers/table/result_columns.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "input/text.hpp"
#include "readers/vocabulary.hpp"

namespace walkover {
namespace {

/// If the header is that of `walkover export --format csv`, takes the row's reason, cause, category and colours from
/// their columns, and returns true. A row whose verdict a table cannot express gets a finding, which holds its game.
bool read_exported_verdict(const Row& row, const Header& header, Section::Result& result) {
  const std::vector<Cell>& labels = header.row->cells;
  const auto column = [&](std::string_view label) { return std::ranges::find(labels, label, &Cell::text); };
  if (column("pgn_result") == labels.end() || column("colours_known") == labels.end()) {
    return false;
  }
  const auto text = [&](std::string_view label) -> const std::string& {
    return row[static_cast<std::size_t>(column(label) - labels.begin())].text;
  };
  Claim& claim = result.claim;
  claim.ending = from_word<Ending>(text("reason")).value_or(Ending::unstated);
  claim.cause = from_word<Cause>(text("cause")).value_or(Cause::unstated);
  claim.category = from_word<Category>(text("category")).value_or(Category::board);
  claim.colour = fold(text("colours_known")) == "false" ? Colour::unknown : claim.colour;
  if (text("rated") == "no") {
    claim.mark = as_unrated(claim.mark);
    claim.opponent_mark = as_unrated(claim.opponent_mark);
  }
  const auto hold = [&](std::string_view why) {
    result.findings.push_back({"exported_unsettled", Severity::review,
                               fmt::format("{}; record a ruling, or import the export as PGN", why), row.line});
  };
  if (text("rated") == "hold" && text("reason") != "pending") {
    hold("this game was on hold in the database that exported it");
  } else if (!text("rating_result").empty() && text("rating_result") != text("result")) {
    hold("this game is rated with another result than the standings have");
  }
  return true;
}

void read_reason(const Row& row, const Header& header, const Vocabulary& vocabulary, Section::Result& result) {
  const std::string& reason = row[header.find(Field::reason)].text.empty() ? row[header.find(Field::note)].text
                                                                           : row[header.find(Field::reason)].text;
  if (fold_words(reason).empty()) {
    return;
  }
  auto statement = vocabulary.reason(reason);
  statement = statement ? statement : vocabulary.termination(reason);
  if (!statement) {
    if (!row[header.find(Field::reason)].text.empty()) {
      result.findings.push_back({"unknown_reason", Severity::review,
                                 fmt::format("the reason '{}' is not understood and may mean a forfeit; add it to a "
                                             "vocabulary file, or record a ruling",
                                             excerpt(reason)),
                                 row.line});
    }
    return;
  }
  Claim& claim = result.claim;
  claim.ending = statement->ending;
  claim.cause = statement->cause;
  const bool first_won = points_of(claim.mark) == Points::one;
  const bool second_won = points_of(claim.opponent_mark) == Points::one;
  const Winner winner = first_won == (claim.colour == Colour::white) ? Winner::white : Winner::black;
  if (statement->winner != Winner::unstated && claim.colour != Colour::unknown && first_won != second_won &&
      statement->winner != winner) {
    result.findings.push_back({"reason_differs", Severity::review,
                               fmt::format("the reason '{}' does not fit the result '{}'; correct one of them",
                                           excerpt(reason), excerpt(row[result_column(header)].text)),
                               row.line});
  }
}

/// Columns such as "Forfeit" and "Rated" qualify a plain result.
void read_answers(const Row& row, const Header& header, const Vocabulary& vocabulary, Section::Result& result) {
  Claim& claim = result.claim;
  for (const Field field : {Field::forfeit, Field::played, Field::rated}) {
    const std::string& cell = row[header.find(field)].text;
    const auto answer = vocabulary.answer(cell);
    // "Played" may head a date.
    if (!answer && !fold_words(cell).empty() && std::none_of(cell.begin(), cell.end(), is_digit)) {
      result.findings.push_back({"unknown_reason", Severity::review,
                                 fmt::format("'{}' is no answer to whether the game was {}; write yes or no",
                                             excerpt(cell), field == Field::forfeit ? "forfeited" : word(field)),
                                 row.line});
    } else if (answer == (field == Field::forfeit) && field != Field::rated) {
      claim.ending = Ending::forfeit;
    } else if (answer == false && field == Field::rated && claim.ending != Ending::forfeit) {
      claim.mark = as_unrated(claim.mark);
      claim.opponent_mark = as_unrated(claim.opponent_mark);
    }
  }
}

void keep_other_columns(const Row& row, const Header& header, Section::Result& result) {
  if (const std::string& control = row[header.find(Field::time_control)].text; !control.empty()) {
    result.tags += fmt::format("TimeControl\t{}\n", control);
  }
  for (std::size_t column = 0; column < header.columns.size() && header.layout == Layout::pairings; ++column) {
    const Field field = header.columns[column].field;
    const std::string& label = (*header.row)[column].text;
    if ((field == Field::other || field == Field::reason || field == Field::note || field >= Field::forfeit) &&
        !fold_words(label).empty() && !row[column].text.empty()) {
      result.tags += fmt::format("{}\t{}\n", label, row[column].text);
    }
  }
}

}  // namespace

std::size_t result_column(const Header& header) {
  return std::min(header.find(Field::result), header.find(Field::result, Side::first));
}

void read_result_columns(const Row& row, const Header& header, const Vocabulary& vocabulary, Section::Result& result) {
  if (!read_exported_verdict(row, header, result)) {
    read_reason(row, header, vocabulary, result);
    read_answers(row, header, vocabulary, result);
  }
  keep_other_columns(row, header, result);
}

void read_exported_scale(const Row& row, const Header& header, Side side, Entry& entry) {
  const std::vector<Cell>& labels = header.row->cells;
  const auto scale =
      std::ranges::find(labels, side == Side::first ? "white_rating_scale" : "black_rating_scale", &Cell::text);
  if (scale != labels.end() && row[static_cast<std::size_t>(scale - labels.begin())].text == "national") {
    entry.details.emplace_back(word(Field::national_rating), std::to_string(std::exchange(entry.rating, 0)));
  }
}

}  // namespace walkover
