#include "readers/table/find_results.hpp"

#include <algorithm>

#include "input/text.hpp"
#include "readers/table/cell_kinds.hpp"
#include "readers/table/spellings.hpp"
#include "readers/vocabulary.hpp"

namespace walkover {
namespace {

/// A result counts only with a sign between its sides: "1" and "10" are too common in other columns.
bool is_finished_result(std::string_view text, const Vocabulary& vocabulary) {
  const bool has_sides = text.size() > 2 && text.size() < 16 && text.find_first_of("-:/", 1) != std::string_view::npos;
  const auto marks = has_sides ? vocabulary.result(cell_key(text)) : std::nullopt;
  return marks && marks->white != Mark::pending;
}

}  // namespace

std::string result_text(const Row& row, const Header& header) {
  if (const std::size_t column = header.find(Field::result); column != no_column) {
    return row[column].text;
  }
  const std::string first = cell_key(row[header.find(Field::result, Side::first)].text);
  const std::string second = cell_key(row[header.find(Field::result, Side::second)].text);
  return second.empty() ? first : first + "-" + second;
}

std::optional<Marks> marks_of_row(const Row& row, const Header& header, const Profile& profile,
                                  const Vocabulary& vocabulary) {
  const std::string text = result_text(row, header);
  const auto marks = read_result(text, profile, vocabulary);
  const bool first_won = !marks && text == row[header.name(Side::first)].text;
  const bool second_won = !marks && text == row[header.name(Side::second)].text;
  return first_won == second_won ? marks : first_won ? Marks{Mark::win, Mark::loss} : Marks{Mark::loss, Mark::win};
}

bool is_pairing_with_result(const Row& row, const Vocabulary& vocabulary) {
  const auto is_result = [&vocabulary](const Cell& cell) { return is_finished_result(cell.text, vocabulary); };
  const auto is_text = [](const Cell& cell) { return cell.text.size() > 1 && !is_digit(cell.text.front()); };
  return std::ranges::count_if(row.cells, is_text) > 1 && row.filled() > 2 && std::ranges::any_of(row.cells, is_result);
}

std::size_t count_game_cells(const Row& row, const Profile& profile) {
  const ColourLetters letters = profile.colours.empty() ? ColourLetters{} : profile.colours.front();
  return static_cast<std::size_t>(std::ranges::count_if(row.cells, [&](const Cell& cell) {
    // Most cells are words or plain numbers, which is far quicker to see than that no form fits them.
    const bool may_be_game = cell.text.size() < 16 && std::ranges::any_of(cell.text, is_digit) &&
                             cell.text.find_first_not_of("0123456789.,") != std::string::npos;
    const auto decoded = may_be_game ? profile.crosstable.read(cell_key(cell.text), letters) : std::nullopt;
    return decoded && decoded->opponent != 0;
  }));
}

bool is_line_with_result(const Row& row, const Vocabulary& vocabulary) {
  constexpr std::size_t longest_line = 120;
  const std::string line = row.filled() == 1 ? row.text() : "";
  // A name stands before the result, and anything may follow it.
  for (std::size_t start = line.find(' '); line.size() <= longest_line && start != std::string::npos;
       start = line.find(' ', start + 1)) {
    std::string_view score = std::string_view(line).substr(start + 1);
    score = score.substr(0, starts_with_number(score) ? score.find_first_not_of("0123456789½/.,:- ") : 0);
    if (is_finished_result(score.substr(0, score.find_last_not_of("/.,:- ") + 1), vocabulary)) {
      return true;
    }
  }
  return false;
}

const Row* find_pairing(std::span<const Row> rows, const Vocabulary& vocabulary) {
  const auto is_pairing = [&vocabulary](const Row& row) { return is_pairing_with_result(row, vocabulary); };
  if (const auto pairing = std::ranges::find_if(rows, is_pairing); pairing != rows.end()) {
    return &*pairing;
  }
  Rows lines;
  // A page that is built from blocks, not tables, has the result or each side's score on a line of its own.
  Rows results;
  Rows wins;
  std::size_t losses = 0;
  for (const Row& row : rows) {
    const bool lone = row.heading == 0 && row.cells.size() == 1;
    if (lone && row[0].text == "1") {
      wins.push_back(&row);
    } else if (lone && is_finished_result(row[0].text, vocabulary)) {
      results.push_back(&row);
    } else if (is_line_with_result(row, vocabulary)) {
      lines.push_back(&row);
    }
    losses += lone && row[0].text == "0" ? 1 : 0;
  }
  // A report mentions results here and there, but those of a list follow each other.
  const auto list = std::ranges::adjacent_find(lines, [](const Row* line, const Row* next) { return next - line < 3; });
  if (results.size() > 2) {
    return results.front();
  }
  return lines.size() > 2 && list != lines.end()    ? *list
         : wins.size() > 2 && wins.size() == losses ? wins.front()
                                                    : nullptr;
}

const Row* find_game_cells(std::span<const Row> rows, const Profile& profile) {
  // One cell here and there may look like a game in any table, such as "x64" or "L2".
  const auto has_games = [&profile](const Row& row) { return row.filled() > 2 && count_game_cells(row, profile) > 1; };
  const auto first = std::ranges::adjacent_find(
      rows, [&](const Row& row, const Row& next) { return has_games(row) && has_games(next); });
  return first == rows.end() ? nullptr : &*first;
}

bool is_team_table(std::span<const Row> rows, const Profile& profile) {
  const auto has = [&](Field field) {
    return std::ranges::any_of(rows, [&](const Row& row) {
      return row.filled() > 2 && std::ranges::any_of(row.cells, [&](const Cell& cell) {
               return field_of_label(cell.text, profile) == field;
             });
    });
  };
  return profile.team_boards && has(Field::team) && !has(Field::name);
}

}  // namespace walkover
