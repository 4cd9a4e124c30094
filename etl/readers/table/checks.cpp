#include "readers/table/checks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "input/text.hpp"
#include "readers/table/cell_kinds.hpp"
#include "readers/table/find_results.hpp"
#include "readers/table/player.hpp"
#include "readers/table/result_columns.hpp"
#include "readers/table/spellings.hpp"

namespace walkover {
namespace {

/// Holds the games of the rows that have a finding, and reports the first of those findings for all of them.
void hold_rows(const std::map<Index, Finding>& faults, Section& section, Reading& reading) {
  if (faults.empty()) {
    return;
  }
  for (Section::Result& result : section.results) {
    if (faults.contains(result.claim.player) || faults.contains(result.claim.opponent)) {
      result.claim.doubtful = true;
    }
  }
  Finding first = faults.begin()->second;
  first.message += faults.size() > 1 ? fmt::format(" (and so for {} more rows)", faults.size() - 1) : "";
  reading.report(std::move(first));
}

long count_agreeing(const std::vector<double>& surplus) {
  return std::ranges::count_if(surplus, [](double points) { return std::abs(points) <= total_rounding; });
}

/// Takes the scale under which most totals agree: 1-½-0, 2-1-0, 3-1-0 or 3-2-1.
void choose_scale(Section& section) {
  static constexpr double scales[][3] = {{0, 1, 2}, {0, 1, 3}, {1, 2, 3}};  // A loss, a draw and a win.
  const Scoring usual = section.scoring;
  long most = std::max(count_agreeing(surplus_of(section, usual)), std::ssize(section.rows) * 3 / 4);
  for (const double* scale : scales) {
    const Scoring scaled = [usual, scale](const Claim& claim) -> std::optional<double> {
      const std::optional<double> score = usual(claim);
      return !score || (*score == 0 && claim.mark != Mark::loss) ? score : scale[std::lround(2 * *score)];
    };
    if (const long agreeing = count_agreeing(surplus_of(section, scaled)); agreeing > most) {
      most = agreeing;
      section.scoring = scaled;
    }
  }
}

/// On a wall chart a result is a difference of two scores, so one wrong score gives both players a loss or a win.
void hold_uneven_games(Section& section) {
  std::map<std::tuple<std::uint32_t, std::uint32_t, std::uint32_t>, Mark> marks;
  const auto number = [&section](const Section::Result& one) { return section.rows[one.claim.player].entry.number; };
  for (const Section::Result& result : section.results) {
    marks.emplace(std::tuple(number(result), result.opponent_number, result.claim.round), result.claim.mark);
  }
  for (Section::Result& result : section.results) {
    const auto other = marks.find({result.opponent_number, number(result), result.claim.round});
    if (other != marks.end() && other->second != Mark::unreadable && result.claim.mark != Mark::unreadable &&
        other->second != mirror(result.claim.mark)) {
      result.findings.push_back({"scores_differ", Severity::review,
                                 fmt::format("the running score '{}' and the opponent's do not add up to one point "
                                             "for the game; correct the table",
                                             excerpt(result.raw)),
                                 result.claim.line});
    }
  }
}

/// True if the event has dates, and the day is more than so many days before or after them.
bool is_outside(const Date& date, const Heading& heading, int days) {
  return date.known() && heading.first_day.known() && heading.last_day > heading.first_day &&
         (date.last_day() < heading.first_day.first_day() - days ||
          date.first_day() > heading.last_day.last_day() + days);
}

/// A name's words, apart from those that are numbers.
struct NameAndNumbers {
  std::string words;
  std::vector<std::uint32_t> numbers;
};

NameAndNumbers split_numbers(std::string_view name) {
  NameAndNumbers split;
  for (const std::string_view part : split_at(name, " ()")) {
    if (const auto number = whole_number(part)) {
      split.numbers.push_back(*number);
    } else {
      split.words += part;
    }
  }
  return split;
}

/// The rows whose name has taken in a neighbouring cell: one with a number that looks like the rating which the row
/// lacks, or any with a number if most names have one and need none to differ. "Player 1" and "Player 2" need theirs.
std::vector<Index> rows_with_numbers(const std::vector<Section::Row>& rows) {
  const auto is_rating = [](std::uint32_t number) { return number >= 1'000 && number < 3'000; };
  std::vector<Index> numbered;
  std::vector<Index> rated;
  std::set<std::string> names;
  for (Index row = 0; row < rows.size(); ++row) {
    if (const NameAndNumbers split = split_numbers(rows[row].player_name.name); !split.numbers.empty()) {
      numbered.push_back(row);
      names.insert(split.words);
      if (rows[row].entry.rating == 0 && std::ranges::any_of(split.numbers, is_rating)) {
        rated.push_back(row);
      }
    }
  }
  if (2 * names.size() <= numbered.size()) {
    return {};
  }
  return 2 * numbered.size() > rows.size() ? numbered : rated;
}

/// True if a section has several games and most are forfeits. That is rare in a real event, but it is what a table
/// gives when `+` and `-` are taken for forfeits and stand for played games.
bool has_mostly_forfeits(const Section& section) {
  constexpr std::size_t fewest_forfeits = 5;
  std::size_t games = 0;  // Both counts are of sides, since a crosstable has a cell for each.
  std::size_t forfeits = 0;
  for (const Section::Result& result : section.results) {
    const Claim& claim = result.claim;
    if (claim.opponent != no_index || result.opponent_number != 0) {
      const std::size_t sides = claim.opponent_mark == Mark::unstated ? 1 : 2;
      games += sides;
      forfeits += claim.mark == as_forfeit(claim.mark) && claim.ending == Ending::unstated ? sides : 0;
    }
  }
  return forfeits >= 2 * fewest_forfeits && 2 * forfeits > games;
}

}  // namespace

bool is_shifted_pairing(const Row& row, const Header& header, const Vocabulary& vocabulary) {
  const std::size_t result = result_column(header);
  if (row[result].text.empty() && is_pairing_with_result(row, vocabulary)) {
    return true;
  }
  const auto has_letter = [](const Cell& cell) {
    return std::ranges::any_of(cell.text, [](char c) { return is_letter(c) || static_cast<unsigned char>(c) >= 0xC3; });
  };
  return row.cells.size() != header.row->cells.size() &&
         std::ranges::any_of(std::array{header.name(Side::first), header.name(Side::second)}, [&](std::size_t name) {
           return row[name].text.empty() ? row.cells.size() > header.columns.size() && has_letter(row[name + 1])
                                         : !has_letter(row[name]) && std::ranges::any_of(row[name].text, is_digit);
         });
}

Finding shifted_row(const Row& row) {
  return {"shifted_row", Severity::review,
          fmt::format("the cells of '{}' do not stand under their labels; put them back in their columns",
                      excerpt(row.text(", "))),
          row.line};
}

void report_unread_rows(const Tables& tables, SheetParse& parse) {
  std::vector<const Rows*> between = {&tables.footer, &tables.others};
  for (const Table& table : tables.tables) {
    between.push_back(&table.captions);
  }
  // A grid may have a second row for each player, without the name.
  const bool has_grid = std::ranges::count(parse.drafts, Shape::grid, &Draft::shape) != 0;
  const auto is_row_of_grid = [&](const Row& row) {
    const auto is_score = [&](const Cell& cell) {
      return !cell.text.empty() && parse.profile->grid.read(cell_key(cell.text));
    };
    const auto scores = has_grid ? static_cast<std::size_t>(std::ranges::count_if(row.cells, is_score)) : 0;
    return scores > 1 && scores + 2 >= row.filled() && std::ranges::none_of(row.cells, may_be_name, &Cell::text) &&
           std::ranges::any_of(tables.tables,
                               [&](const Table& table) { return table.header->row->table == row.table; });
  };
  for (const Rows* rows : between) {
    for (const Row* row : *rows) {
      // In a list that is made of lines of text, one that could not be cut would pass for a caption.
      const bool in_list = parse.profile->cut == Cut::words && row->heading == 0 && rows != &tables.others &&
                           ((row == rows->front() && rows != &tables.tables.front().captions) ||
                            (row == rows->back() && rows != &tables.footer));
      if ((in_list && is_line_with_result(*row, *parse.vocabulary)) || is_row_of_grid(*row) ||
          is_pairing_with_result(*row, *parse.vocabulary) || count_game_cells(*row, *parse.profile) > 1) {
        parse.findings.push_back({"unread_row", Severity::review,
                                  fmt::format("'{}' has results but fits no header, so it is not read; give it the "
                                              "cells of the other rows",
                                              excerpt(row->text(", "))),
                                  row->line});
        break;
      }
    }
  }
}

void report_unread_columns(const Rows& rows, const Header& header, const ColourLetters& letters, SheetParse& parse) {
  const Profile& profile = *parse.profile;
  for (std::size_t column = header.name() + 1; column < header.columns.size(); ++column) {
    const auto is_game = [&](const Row* row) {
      const auto decoded = profile.crosstable.read(cell_key(marked_text((*row)[column], profile)), letters);
      return row->cells.size() == header.columns.size() && decoded && decoded->opponent != 0 &&
             decoded->opponent <= rows.size();
    };
    if (header.columns[column].field != Field::result && 2 * std::ranges::count_if(rows, is_game) > std::ssize(rows)) {
      parse.findings.push_back({"unread_column", Severity::review,
                                fmt::format("column {} ({}) has games but is not numbered like the rounds, so it is "
                                            "not read; correct its label",
                                            column + 1, excerpt((*header.row)[column].text)),
                                header.row->line});
    }
  }
}

void report_missing_rounds(const Series& rounds, const Header& header, SheetParse& parse) {
  std::set<std::uint32_t> numbers;
  for (const Series::Numbered& round : rounds.members) {
    numbers.insert(round.number);
  }
  std::uint32_t missing = 1;
  while (numbers.contains(missing)) {
    ++missing;
  }
  if (missing < *numbers.rbegin()) {
    parse.findings.push_back({"missing_round", Severity::advice,
                              fmt::format("no column is numbered {}; import the whole crosstable", missing),
                              header.row->line});
  }
}

void check_scores(Draft& draft, Reading& reading) {
  Section& section = draft.section;
  if (draft.running_scores) {
    hold_uneven_games(section);
  }
  if (!section.scoring || draft.shape == Shape::pairings) {
    return;
  }
  choose_scale(section);
  const std::vector<double> surplus = surplus_of(section, section.scoring);
  const auto short_rows = std::ranges::count_if(surplus, [](double points) { return points > total_rounding; });
  if (draft.shape == Shape::grid && 2 * short_rows > std::ssize(section.rows)) {
    draft.captions.partial = true;
    draft.captions.round_robin = false;
    section.scoring = {};
    reading.report({"partial_table", Severity::advice,
                    "most totals are higher than their cells, so the grid shows only some of the games; import the "
                    "pairings too",
                    section.rows.front().entry.line});
  }
  // A bye or a bonus that the table does not show can raise a total. Only a penalty or a misreading lowers it.
  std::map<Index, Finding> faults;
  for (Index row = 0; row < section.rows.size(); ++row) {
    if (Entry& entry = section.rows[row].entry; surplus[row] < -total_rounding) {
      faults[row] = {"total_too_low", Severity::review,
                     fmt::format("{} has a total of {}, which is {:g} less than the results add up to; correct the "
                                 "table, or record a ruling",
                                 excerpt(section.rows[row].player_name.name), entry.total, -surplus[row]),
                     entry.line};
    }
  }
  if (!faults.empty()) {
    section.scoring = {};
  }
  hold_rows(faults, section, reading);
}

void report_fewer_rounds(const Section& section, Reading& reading) {
  std::uint32_t last = 0;
  for (const Section::Result& result : section.results) {
    last = std::max(last, result.claim.round);
  }
  if (last != 0 && last < section.heading.rounds &&
      std::ranges::all_of(section.rows, [](const Section::Row& row) { return row.entry.total.empty(); })) {
    reading.report({"missing_round", Severity::advice,
                    fmt::format("the table has {} of the {} rounds that it states; import the whole crosstable", last,
                                section.heading.rounds),
                    section.rows.front().entry.line});
  }
}

void check_names(Section& section, const Profile& profile, Reading& reading) {
  std::map<Index, Finding> errors;
  for (Index row = 0; row < section.rows.size(); ++row) {
    std::string& name = section.rows[row].player_name.name;
    const auto is_error = [key = fold(name)](const ProfileWords* words) { return words->error_cells.contains(key); };
    if (std::ranges::any_of(profile.word_lists(), is_error)) {
      errors[row] = {"error_cell", Severity::review,
                     fmt::format("'{}' is a spreadsheet's error and no player; put the name back", name),
                     section.rows[row].entry.line};
      name.assign(1, '?');
    }
  }
  hold_rows(errors, section, reading);

  if (section.results.empty()) {
    return;
  }
  std::map<Index, Finding> faults;
  for (const Index row : rows_with_numbers(section.rows)) {
    faults[row] = {"number_in_name", Severity::review,
                   fmt::format("the name '{}' seems to have taken in a rating or a start number; give that a column "
                               "of its own, or describe the cell under name_cells in a profile",
                               excerpt(section.rows[row].player_name.name)),
                   section.rows[row].entry.line};
  }
  hold_rows(faults, section, reading);
}

void doubt_reading(const Section& section, Reading& reading) {
  if (std::ranges::count(reading.findings, doubtful_reading, &Finding::code) != 0) {
    return;
  }
  if (has_mostly_forfeits(section)) {
    const Section::Result& example = *std::ranges::find_if(section.results, [](const Section::Result& result) {
      return result.claim.mark == as_forfeit(result.claim.mark);
    });
    reading.report({std::string(doubtful_reading), Severity::review,
                    fmt::format("most games read as forfeits, as '{}' does, so the table may be misread; accept it if "
                                "they were forfeits, or import it with a profile that says what its signs mean",
                                excerpt(example.raw)),
                    example.claim.line});
    return;
  }
  constexpr int days_of_grace = 31;  // A club's event often runs a few weeks late.
  const Heading& heading = section.heading;
  std::set<Date> inside;
  std::map<Date, std::uint32_t> outside;
  for (const Section::Result& result : section.results) {
    const Date& date = result.claim.date;
    if (is_outside(date, heading, days_of_grace)) {
      outside.emplace(date, result.claim.line);
    } else if (date.known()) {
      inside.insert(date);
    }
  }
  if (outside.size() > 1 && outside.size() > inside.size()) {
    reading.report({std::string(doubtful_reading), Severity::review,
                    fmt::format("most rounds fall outside the event's dates, {} to {}, as {} does, so the dates may be "
                                "misread; correct them, or accept the games as they are",
                                heading.first_day.text(), heading.last_day.text(), outside.begin()->first.text()),
                    outside.begin()->second});
  }
}

void check_dates(Section& section, Reading& reading) {
  constexpr int most_days_outside = 120;  // Games are played in advance, and made up after the last round.
  const Heading& heading = section.heading;
  std::set<Date> reported;
  for (Section::Result& result : section.results) {
    Date& date = result.claim.date;
    if (is_outside(date, heading, most_days_outside)) {
      if (reported.insert(date).second) {
        reading.report({"date_outside_event", Severity::advice,
                        fmt::format("{} is far outside the event's dates, {} to {}, and is not used; correct it",
                                    date.text(), heading.first_day.text(), heading.last_day.text()),
                        result.claim.line});
      }
      date = {};
    }
  }
}

}  // namespace walkover
