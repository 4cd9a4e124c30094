#include "readers/table/table.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <map>
#include <utility>

#include "input/tables/aligned.hpp"
#include "input/text.hpp"
#include "model/error.hpp"
#include "readers/table/cell_kinds.hpp"
#include "readers/table/spellings.hpp"

namespace walkover {
namespace {

bool starts_with_digit(const Cell& cell) {
  return !cell.text.empty() && is_digit(cell.text.front());
}

std::size_t numbering(const Header& header) {
  return std::min(header.find(Field::number), header.find(Field::rank));
}

bool is_pairing(const Row& row, const Header& header) {
  const bool first = !row[header.name(Side::first)].text.empty();
  const bool second = !row[header.name(Side::second)].text.empty();
  // A board that both teams have left empty has only its place and its result.
  const auto has = [&](Field field, Side side) { return !row[header.find(field, side)].text.empty(); };
  const bool empty_board = (has(Field::result, Side::neither) || has(Field::result, Side::first)) &&
                           (starts_with_digit(row[header.find(Field::board)]) ||
                            (has(Field::team, Side::first) && has(Field::team, Side::second)));
  // A row whose names have slipped into the next columns is no empty board.
  const auto has_slipped = [&](Side side) {
    const std::size_t next = header.name(side) + 1;
    const Field field = next < header.columns.size() ? header.columns[next].field : Field::other;
    return field != Field::team && field != Field::result && field < Field::reason && may_be_name(row[next].text);
  };
  return (first || second || (empty_board && !(has_slipped(Side::first) && has_slipped(Side::second)))) &&
         row.filled() > 1;
}

/// A line of text with a comma in it splits like a pairing, but has no place for the result.
bool lacks_result(const Row& row, const Header& header) {
  const std::size_t result = std::min(header.find(Field::result), header.find(Field::result, Side::first));
  return row.table == 0 && result >= row.cells.size() && !starts_with_digit(row[header.find(Field::board)]);
}

bool is_player(const Row& row, const Header& header) {
  const std::size_t name = header.name();
  if (starts_with_digit(row[numbering(header)])) {
    return row.filled() > (row[name].text.empty() ? 2 : 1);
  }
  const std::size_t enough = row.table != 0 || numbering(header) == no_column ? 2 : 3;
  return !row[name].text.empty() && row.filled() >= enough &&
         (row[numbering(header)].text.empty() || 2 * row.filled() > header.row->filled());
}

bool is_data(const Row& row, const Header& header) {
  if (row.table != header.row->table) {
    return false;
  }
  switch (header.layout) {
    case Layout::pairings:
    case Layout::team_boards:
      return is_pairing(row, header);
    case Layout::card:  // A last row that starts with empty cells holds sums and averages.
      return row.filled() > 1 && !(row[0].text.empty() && row[1].text.empty());
    default:
      return is_player(row, header);
  }
}

/// A list of players goes on after a page break, with or without its header, unless the numbers start again.
bool continues(const Table& table, const Header& header, const Row& row, bool after_header) {
  if (header.layout != Layout::players || table.rows.empty() || table.header->row->text() != header.row->text() ||
      table.header->columns.size() != header.columns.size()) {
    return false;
  }
  const std::size_t column = numbering(header);
  const std::uint32_t number = first_number(row[column].text);
  const auto has_number = [&](const Row* earlier) { return first_number((*earlier)[column].text) == number; };
  const auto first_rows = std::span(table.rows).first(std::min<std::size_t>(table.rows.size(), 10));
  return column == no_column ? !after_header
                             : number == 0 || (number != 1 && std::ranges::none_of(first_rows, has_number));
}

}  // namespace

Tables find_tables(std::span<const Row> rows, const Profile& profile) {
  Tables found;
  Rows captions;
  std::shared_ptr<const Header> header;
  bool after_header = false;
  // For the size limits a row counts as a copy of its header, since each of its cells is stored with its label.
  TableSize as_read;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const Row& row = rows[index];
    if (auto next = read_header(rows.subspan(index), profile)) {
      header = std::make_shared<const Header>(std::move(*next));
      after_header = true;
    } else if (!header || !is_data(row, *header)) {
      captions.push_back(&row);
    } else if (header->layout == Layout::pairings && lacks_result(row, *header)) {
      found.skipped.push_back(&row);
    } else {
      if ((after_header || !captions.empty()) &&
          (found.tables.empty() || !continues(found.tables.back(), *header, row, after_header))) {
        found.tables.push_back({std::exchange(captions, {}), header});
      }
      as_read.add(*header->row, row.line);
      found.tables.back().rows.push_back(&row);
      std::ranges::copy(captions, std::back_inserter(found.others));  // Any that are left stand inside the table.
      captions.clear();
      after_header = false;
    }
  }
  found.footer = std::move(captions);
  return found;
}

std::vector<Row> without_skipped_rows(std::span<const Row> rows, const Profile& profile) {
  std::vector<Row> kept;
  std::ranges::copy_if(rows, std::back_inserter(kept), [&profile](const Row& row) {
    const auto matches = [text = row.text()](const Pattern& pattern) { return pattern.match(text).has_value(); };
    return std::ranges::none_of(profile.own.skip_rows, matches);
  });
  return kept;
}

// A list that names each round once and leaves the cell empty below means "as above". One that repeats the round in
// every row does not: an empty cell there is a round that nobody knew. An empty event is always the one above, and an
// empty date is only in a row that also lacks its round, its event or its home and away teams.
Table fill_down(Table table, std::deque<Row>& copies) {
  std::map<const Row*, Row*> copy_of;
  for (const auto& [field, side] : {std::pair(Field::event, Side::neither),
                                    {Field::section, Side::neither},
                                    {Field::site, Side::neither},
                                    {Field::round, Side::neither},
                                    {Field::team, Side::first},
                                    {Field::team, Side::second},
                                    {Field::date, Side::neither}}) {
    const std::size_t column = table.header->find(field, side);
    const auto repeats = [column](const Row* one, const Row* next) {
      return !(*one)[column].text.empty() && (*one)[column].text == (*next)[column].text;
    };
    if (column == no_column || (field == Field::team && !table.header->columns[column].by_venue) ||
        (field != Field::event && std::ranges::adjacent_find(table.rows, repeats) != table.rows.end())) {
      continue;
    }
    const std::size_t event = table.header->find(Field::event);
    for (std::size_t index = 1; index < table.rows.size(); ++index) {
      const Row*& row = table.rows[index];
      const Row& above = *table.rows[index - 1];
      if (!(*row)[column].text.empty() || above[column].text.empty() ||
          (field != Field::event && (*row)[event].text != above[event].text) ||
          (field == Field::date && !copy_of.contains(row))) {
        continue;
      }
      if (!copy_of.contains(row)) {
        row = &copies.emplace_back(*row);
        copy_of[row] = &copies.back();
      }
      std::vector<Cell>& cells = copy_of[row]->cells;
      cells.resize(std::max(cells.size(), column + 1));
      cells[column] = above[column];
    }
  }
  return table;
}

std::vector<Row> join_second_lines(std::span<const Row> rows) {
  constexpr std::size_t fewest_cells = 4;
  std::vector<Row> joined;
  bool open = false;
  for (const Row& row : rows) {
    const bool wide = row.cells.size() >= fewest_cells;
    if (std::exchange(open, false) && wide && !starts_with_digit(row[0])) {
      std::vector<Cell>& cells = joined.back().cells;
      for (std::size_t column = 0; column < cells.size(); ++column) {
        cells[column].text += (row[column].text.empty() || cells[column].text.empty() ? "" : " / ") + row[column].text;
      }
    } else {
      joined.push_back(row);
      open = wide;
    }
  }
  return joined;
}

Sheet read_fixed_width(std::string_view text, const FixedWidth& layout) {
  const std::vector<std::string_view> lines = table_lines(text);
  // A title can start with a number too, but is not padded to its columns.
  const auto is_player = [&layout](std::string_view line) {
    return line.find("  ") < line.find_last_not_of(' ') &&
           std::ranges::all_of(layout.places, [line](const FixedWidth::Place& place) {
             const std::string_view field = trim(characters(line, place.first, place.last));
             return place.field == Field::number ? whole_number(field).has_value()
                                                 : place.field != Field::name || !field.empty();
           });
  };
  std::vector<std::vector<std::string>> players(lines.size());
  std::size_t width = 0;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    if (is_player(lines[index])) {
      std::vector<std::string>& cells = players[index];
      for (const FixedWidth::Place& place : layout.places) {
        const std::string& cell = cells.emplace_back(characters(lines[index], place.first, place.last));
        if (place.field >= Field::rating && place.field <= Field::fide_rating &&
            std::ranges::any_of(cell, [](char c) { return is_letter(c) || c == ':'; })) {
          throw BadFile(
              "shifted_row",
              fmt::format(
                  "'{}' stands where a rating should, in columns {} to {}; put the line's fields back in their columns",
                  excerpt(cell), place.first, place.last),
              static_cast<std::uint32_t>(index + 1));
        }
      }
      std::string_view rest = characters(lines[index], layout.rounds_from, lines[index].size() + layout.rounds_from);
      while (!trim(rest).empty() && cells.size() <= max_table_columns) {
        rest.remove_prefix(cells.emplace_back(characters(rest, 1, layout.round_width)).size());
      }
      width = std::max(width, cells.size());
    }
  }

  std::vector<std::string> labels;
  for (std::size_t column = 0; column < width; ++column) {
    const std::size_t fields = layout.places.size();
    labels.push_back(column < fields ? std::string(word(layout.places[column].field))
                                     : std::to_string(column - fields + 1));
  }
  Sheet sheet;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const auto line = static_cast<std::uint32_t>(index + 1);
    if (players[index].empty()) {
      sheet.add_line(line, lines[index]);
    } else {
      sheet.add(line, std::exchange(labels, {}));
      players[index].resize(width);
      sheet.add(line, players[index]);
    }
  }
  return sheet;
}

}  // namespace walkover
