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

/// True for a line such as "Alder - Birch 1-0" or "Alder v Birch ½ - ½".
bool ends_in_result(std::string_view line, const Vocabulary& vocabulary) {
  std::size_t space = line.size();
  for (int words = 0; words < 3 && space != 0 && (space = line.rfind(' ', space - 1)) != std::string_view::npos;
       ++words) {
    if (is_finished_result(line.substr(space + 1), vocabulary)) {
      return true;
    }
  }
  return false;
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
    const bool short_enough = !cell.text.empty() && cell.text.size() < 16;
    const auto decoded = short_enough ? profile.crosstable.read(cell_key(cell.text), letters) : std::nullopt;
    return decoded && decoded->opponent != 0;
  }));
}

bool has_pairings(std::span<const Row> rows, const Vocabulary& vocabulary) {
  const auto is_pairing = [&vocabulary](const Row& row) { return is_pairing_with_result(row, vocabulary); };
  const auto is_line = [&vocabulary](const Row& row) {
    return row.filled() == 1 && ends_in_result(row.text(), vocabulary);
  };
  // A page that is built from blocks, not tables, has each side's score on a line of its own.
  const auto lone = [rows](std::string_view score) {
    return std::ranges::count_if(
        rows, [score](const Row& row) { return row.heading == 0 && row.cells.size() == 1 && row[0].text == score; });
  };
  return std::ranges::any_of(rows, is_pairing) || std::ranges::count_if(rows, is_line) > 2 ||
         (lone("1") > 2 && lone("1") == lone("0"));
}

bool has_game_cells(std::span<const Row> rows, const Profile& profile) {
  std::size_t cells = 0;
  std::size_t rows_with_games = 0;
  for (const Row& row : profile.crosstable.empty() ? std::span<const Row>() : rows) {
    const std::size_t count = row.filled() > 1 ? count_game_cells(row, profile) : 0;
    cells += count;
    rows_with_games += count != 0 ? 1 : 0;
  }
  return cells > 2 && rows_with_games > 1;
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
