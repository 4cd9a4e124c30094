#include "readers/people/read_openings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "input/limits.hpp"
#include "input/text.hpp"
#include "model/error.hpp"
#include "readers/people/labelled_rows.hpp"

namespace walkover {
namespace {

/// A cell's number, with a decimal point or comma; nothing for an empty cell.
std::optional<double> decimal_in(const LabelledRows& file, const LabelledRow& row, PersonColumn column, double least,
                                 double most, bool whole = false) {
  if (row[column].empty()) {
    return std::nullopt;
  }
  const std::optional<double> value = decimal_number(row[column]);
  if (!value || *value < least || *value > most || (whole && *value != static_cast<int>(*value))) {
    file.fail(row.line, fmt::format("'{}' cannot be the {}; give a {}number from {} to {}", excerpt(row[column]),
                                    word(column), whole ? "whole " : "", least, most));
  }
  return value;
}

std::optional<int> count_in(const LabelledRows& file, const LabelledRow& row, PersonColumn column, int most) {
  const std::optional<double> value = decimal_in(file, row, column, 0, most, true);
  return value ? std::optional(static_cast<int>(*value)) : std::nullopt;
}

}  // namespace

OpeningFile read_openings(const std::string& path, std::string_view encoding, const OpenedFile* content) {
  using Label = PersonColumn;
  LabelledRows file =
      read_labelled_rows(path, encoding,
                         {Label::id, Label::name, Label::surname, Label::first_name, Label::rating, Label::games,
                          Label::k, Label::deviation, Label::volatility, Label::peak, Label::floor},
                         {{Label::rating}, {Label::name, Label::id, Label::surname}}, content);
  std::vector<rating::Opening> openings;
  std::vector<std::uint32_t> unrated;
  for (const LabelledRow& row : file.rows) {
    if (row[Label::id].empty() && row[Label::name].empty()) {
      file.fail(row.line, "the row has neither an id nor a name; add one, or remove the row");
    }
    if (row[Label::rating].empty() || row[Label::rating] == "0") {
      unrated.push_back(row.line);
      continue;
    }
    // The least rating also refuses "1,850", which would otherwise be read as 1.85.
    openings.push_back(
        {row.line, row[Label::id], row[Label::name], *decimal_in(file, row, Label::rating, 10, limits::highest_rating),
         count_in(file, row, Label::games, 100'000), count_in(file, row, Label::k, 800),
         decimal_in(file, row, Label::deviation, 1, 1000), decimal_in(file, row, Label::volatility, 0.001, 1),
         count_in(file, row, Label::peak, limits::highest_rating),
         count_in(file, row, Label::floor, limits::highest_rating)});
    if (openings.back().floor.value_or(0) > std::lround(openings.back().rating)) {
      file.fail(row.line, "the floor is above the rating; correct one of the two");
    }
  }
  if (openings.empty()) {
    file.fail(0, "there is a header but no rating; add a row for each rated player");
  }
  if (!unrated.empty()) {
    file.notes.push_back(
        at_place(path, unrated.front(),
                 fmt::format("there is no rating, so the player starts as a newcomer; such rows: {}", unrated.size())));
  }
  return {path, std::move(openings), std::move(file.notes)};
}

}  // namespace walkover
