#include "readers/lists/old_rows.hpp"

#include <re2/re2.h>

#include "input/text.hpp"

namespace walkover::lists {
namespace {

constexpr int youngest_age = 4;

/// Splits a line into fields. Of the date of birth only the year is kept, in two digits or four.
bool match_row(std::string_view line, WrittenRow& row) {
  static const RE2 pattern(
      R"( *(\d+) +(\S.*?) +(?:(w?[gmfch]|W?[GIFC]M|W[GMFC]) {1,6})?([A-Za-z]{3}) +(\d{3,4}) +(\d+))"
      R"((?: +(?:\d{0,2} *\. *\d{0,2} *\.(\d\d|\d{4})?|(\d{4})))?(?: +([MF]))?(?: +([a-z]+))? *)");
  using enum ListField;
  constexpr ListField fields[] = {id, name, title, federation, rating, games, birth, birth, sex, flag};
  re2::StringPiece groups[std::size(fields) + 1];
  if (!pattern.Match({line.data(), line.size()}, 0, line.size(), RE2::ANCHOR_BOTH, groups, std::size(groups))) {
    return false;
  }
  for (std::size_t i = 0; i < std::size(fields); ++i) {
    if (const re2::StringPiece group = groups[i + 1]; !group.empty()) {
      row[fields[i]] = {group.data(), group.size()};
    }
  }
  return true;
}

}  // namespace

bool is_old_row(std::string_view line) {
  static const RE2 birthday(R"( [\d ]{2}\.[\d ]{2}\.)");
  WrittenRow row;
  return match_row(line, row) && row[ListField::id].size() >= 6 &&
         RE2::PartialMatch({line.data(), line.size()}, birthday);
}

void read_old_rows(ListText& text, Date month, RowCollector& rows) {
  while (const auto line = text.next_line()) {
    WrittenRow row;
    if (!match_row(*line, row)) {
      rows.reject("the row is not an id, a name, a federation, a rating and games, in that order", text.line(), *line);
      continue;
    }
    std::string year(row[ListField::birth]);
    if (year.size() == 2) {
      year.insert(0, 2000 + whole_number(year).value_or(0) + youngest_age <= month.year ? "20" : "19");
      row[ListField::birth] = year;
    }
    rows.add(row, text.line(), *line);
  }
}

}  // namespace walkover::lists
