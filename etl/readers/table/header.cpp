#include "readers/table/header.hpp"

#include <algorithm>

#include <functional>
#include "input/text.hpp"
#include "readers/table/spellings.hpp"

namespace walkover {
namespace {

constexpr std::size_t longest_label = 80;

/// The side that a label such as "White" or "Away" stands for.
Side side_of(Field field) {
  return field == Field::white || field == Field::home   ? Side::first
         : field == Field::black || field == Field::away ? Side::second
                                                         : Side::neither;
}

bool is_venue(Field field) {
  return field == Field::home || field == Field::away;
}

bool is_name(Field field) {
  return field == Field::name || field == Field::surname || field == Field::opponent || side_of(field) != Side::neither;
}

bool is_personal(Field field) {
  return field >= Field::number && field <= Field::total;
}

Column column_of_key(const std::string& key, const Profile& profile) {
  for (const ProfileWords* word_list : profile.word_lists()) {
    if (const auto found = word_list->labels.find(key); found != word_list->labels.end()) {
      return {found->second, Side::neither, word_list == &profile.own};
    }
  }
  return {};
}

/// Reads a label that joins a side and a field: "White Elo", "BlackFideId", "Elo Weiß", "homePlayer".
Column sided_column(const std::string& key, const Profile& profile) {
  for (std::size_t cut = 1; cut < key.size(); ++cut) {
    Field side = column_of_key(key.substr(0, cut), profile).field;
    Field field = side == Field::other ? side : column_of_key(key.substr(cut), profile).field;
    if (side_of(field) != Side::neither) {
      std::swap(side, field);
    }
    if (side_of(side) != Side::neither && (is_personal(field) || field == Field::result)) {
      return {field == Field::name ? side : field, side_of(side), false, is_venue(side)};
    }
  }
  return {};
}

std::vector<Series> find_series(const Header& header) {
  std::vector<Series> all;
  for (std::size_t column = 0; column < header.columns.size(); ++column) {
    const std::string key = header.columns[column].field == Field::other ? cell_key((*header.row)[column].text) : "";
    const std::size_t start = key.find_first_of("0123456789");
    if (start == std::string::npos) {
      continue;
    }
    const std::string digits = key.substr(start, key.find_first_not_of("0123456789", start) - start);
    const std::string stem = fold_words(key.substr(0, start) + key.substr(start + digits.size()));
    if (const std::uint32_t number = whole_number(digits).value_or(0); number != 0 && number <= max_table_columns) {
      const auto found = std::ranges::find(all, stem, &Series::stem);
      (found == all.end() ? all.emplace_back(Series{stem}) : *found).members.push_back({column, number});
    }
  }
  return all;
}

/// Gives repeated labels, such as two "Rtg", to the two players in order. A single one could be either's and is unused.
void assign_sides(Header& header, std::size_t first, std::size_t second) {
  const Side left = first < second ? Side::first : Side::second;
  const Side right = first < second ? Side::second : Side::first;
  for (const auto& [place, side] : {std::pair(first, Side::first), {second, Side::second}}) {
    Column& column = header.columns[place];
    column = {Field::name, side, column.own, is_venue(column.field)};
  }
  std::map<Field, std::vector<Column*>> unsided;
  for (Column& column : header.columns) {
    if (is_personal(column.field) && column.side == Side::neither) {
      unsided[column.field].push_back(&column);
    }
  }
  for (const auto& [field, columns] : unsided) {
    for (std::size_t index = 0; index < columns.size() && columns.size() % 2 == 0; ++index) {
      columns[index]->side = index < columns.size() / 2 ? left : right;
    }
  }
}

/// Finds the result column. If none is labelled so, "Score" serves, or "White score" and "Black score" together.
bool find_result(Header& header) {
  const auto has = [&header](Field field) { return std::ranges::count(header.columns, field, &Column::field); };
  const bool sided = header.find(Field::total, Side::first) != no_column;
  if (has(Field::result) == 0 && has(Field::total) == (sided ? 2 : 1)) {
    for (Column& column : header.columns) {
      column.field = column.field == Field::total ? Field::result : column.field;
    }
  }
  return has(Field::result) != 0;
}

/// Beside two columns of players, the bare labels Home and Away head the teams. Takes those out of `names`.
void find_teams(Header& header, std::vector<std::size_t>& names) {
  const auto is_bare_venue = [&header](std::size_t place) {
    return is_venue(header.columns[place].field) && header.columns[place].side == Side::neither;
  };
  if (names.size() == 4 && std::ranges::count_if(names, is_bare_venue) == 2) {
    const auto teams = std::stable_partition(names.begin(), names.end(), std::not_fn(is_bare_venue));
    for (const std::size_t place : std::span(teams, names.end())) {
      header.columns[place] = {Field::team, side_of(header.columns[place].field), false, true};
    }
    names.resize(2);
  }
}

bool as_pairings(Header& header, std::vector<std::size_t> names, const Profile& profile) {
  find_teams(header, names);
  if (names.size() != 2 || !find_result(header)) {
    return false;
  }
  const auto field = [&](std::size_t index) { return header.columns[names[index]].field; };
  // With two columns for one side, or one each for a colour and a venue, nothing tells whose score comes first.
  if ((side_of(field(0)) != Side::neither && side_of(field(0)) == side_of(field(1))) ||
      is_venue(field(0)) != is_venue(field(1))) {
    return false;
  }
  if (side_of(field(0)) == Side::second || field(0) == Field::opponent || side_of(field(1)) == Side::first) {
    std::swap(names[0], names[1]);
  }
  header.layout = Layout::pairings;
  header.white_first = field(0) == Field::white || (profile.white_first && field(1) == Field::name);
  assign_sides(header, names[0], names[1]);
  return true;
}

/// A match's row heads its boards: "Bo. | 13 | Team | Rtg | - | 1 | Team | Rtg | 0 : 4".
bool as_team_boards(Header& header) {
  const std::vector<Cell>& cells = header.row->cells;
  const auto dash = static_cast<std::size_t>(std::ranges::find(cells, "-", &Cell::text) - cells.begin());
  const auto team_between = [&](std::size_t from, std::size_t to) {
    while (from < to &&
           (header.columns[from].field != Field::other || cells[from].text.empty() || only_number(cells[from].text))) {
      ++from;
    }
    return from < to ? from : no_column;
  };
  const std::size_t board = header.find(Field::board);
  if (board >= dash || dash == cells.size()) {
    return false;
  }
  const std::size_t first = team_between(board, dash);
  const std::size_t second = team_between(dash + 1, cells.size());
  if (first == no_column || second == no_column) {
    return false;
  }
  header.layout = Layout::team_boards;
  header.columns.resize(std::max(cells.size(), second + (dash - first) + 1));
  header.columns[second + (dash - first)] = {Field::result};
  assign_sides(header, first, second);
  return true;
}

/// The column of the row's only diagonal sign, or `no_column`.
std::size_t diagonal_column(const Row& row, const Profile& profile) {
  constexpr std::size_t longest_sign = 3;
  std::size_t found = no_column;
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    const std::string& text = row[column].text;
    if (!text.empty() && text.size() <= longest_sign && !is_digit(text.front()) &&
        profile.diagonal.contains(cell_key(text))) {
      if (found != no_column) {
        return no_column;
      }
      found = column;
    }
  }
  return found;
}

/// The columns that a diagonal runs through, under the first of the rows: from the first to one past the last.
std::pair<std::size_t, std::size_t> diagonal_under(std::span<const Row> rows, const Profile& profile) {
  const std::size_t first = rows.size() < 3 || profile.diagonal.empty() ? no_column : diagonal_column(rows[1], profile);
  // A row of the grid has a diagonal under it too.
  if (first == no_column || first == 0 || diagonal_column(rows[0], profile) == first - 1 ||
      is_digit(rows[0].text().front())) {
    return {};
  }
  std::size_t count = 1;
  while (count + 1 < rows.size() && diagonal_column(rows[count + 1], profile) == first + count) {
    ++count;
  }
  return count > 1 ? std::pair(first, first + count) : std::pair<std::size_t, std::size_t>();
}

/// A grid's columns may be headed by initials, which can spell any label: Nora Reed's "NR" is no column of numbers.
/// So the diagonal overrules the labels. If no label says where the names are, they stand just before the grid.
bool mark_grid(Header& header, std::span<const Row> rows, const Profile& profile) {
  const auto [first, end] = diagonal_under(rows, profile);
  if (end == 0 || end > header.columns.size()) {
    return false;
  }
  std::fill(&header.columns[first], &header.columns[end - 1] + 1, Column());
  const std::string& before = rows[1][first - 1].text;
  if (header.name() == no_column && header.columns[first - 1].field == Field::other && !fold_words(before).empty() &&
      !is_digit(before.front())) {
    header.columns[first - 1].field = Field::name;
  }
  return true;
}

/// True if the row starts and ends with a number. A right-to-left header may start with one, but ends in a word.
bool is_data_row(const Row& row) {
  const auto filled = [](const Cell& cell) { return !cell.text.empty(); };
  return is_digit(std::ranges::find_if(row.cells, filled)->text.front()) &&
         std::ranges::any_of(std::find_if(row.cells.rbegin(), row.cells.rend(), filled)->text, is_digit);
}

}  // namespace

std::size_t Header::find(Field field, Side side) const {
  std::size_t found = no_column;
  for (std::size_t column = columns.size(); column-- > 0;) {
    if (columns[column].field == field && columns[column].side == side &&
        (found == no_column || columns[column].own || !columns[found].own)) {
      found = column;
    }
  }
  return found;
}

std::size_t Header::name(Side side) const {
  const std::size_t column = find(Field::name, side);
  return column != no_column ? column : find(Field::surname, side);
}

Column column_of(const Cell& cell, const Profile& profile) {
  if (cell.markup && !cell.markup->spans.empty() && !cell.markup->spans.front().classes.empty()) {
    if (const Column column = column_of_key("[" + fold(cell.markup->spans.front().classes) + "]", profile);
        column.own) {
      return column;
    }
  }
  if (cell.text.empty() || cell.text.size() > longest_label || is_digit(cell.text.front())) {
    return {};
  }
  const std::string key = label_key(cell.text);
  const Column column = column_of_key(key, profile);
  return column.field != Field::other ? column : sided_column(key, profile);
}

Field field_of_label(std::string_view text, const Profile& profile) {
  return column_of_key(label_key(text), profile).field;
}

std::optional<Header> read_header(std::span<const Row> rows, const Profile& profile, bool given) {
  const Row& row = rows.front();
  if (row.filled() < 2 || (!given && is_data_row(row))) {
    return std::nullopt;
  }
  Header header{&row};
  for (const Cell& cell : row.cells) {
    header.columns.push_back(column_of(cell, profile));
  }
  const bool grid = mark_grid(header, rows, profile);
  std::vector<std::size_t> names;
  std::size_t known = 0;
  for (std::size_t column = 0; column < header.columns.size(); ++column) {
    const Field field = header.columns[column].field;
    known += field == Field::other ? 0 : 1;
    if (is_name(field)) {
      names.push_back(column);
    }
  }
  if (names.size() > 1 && as_pairings(header, names, profile)) {
    return profile.pairings ? std::optional(header) : std::nullopt;
  }
  if (names.empty() && profile.team_boards && as_team_boards(header)) {
    return header;
  }
  if (names.size() == 1 && profile.player_in_captions && header.find(Field::round) != no_column &&
      header.find(Field::result) != no_column) {
    header.columns[names.front()].field = Field::opponent;
  }
  if (names.size() == 1 && header.find(Field::opponent) != no_column) {
    header.layout = Layout::card;
    // On a card whose rows describe the opponents in full, "Pts" is the opponent's total and no result.
    const bool has_result = profile.player_in_captions ? header.find(Field::result) != no_column : find_result(header);
    return !profile.cards.empty() && has_result ? std::optional(header) : std::nullopt;
  }
  if (header.name() != no_column && header.find(Field::reason) != no_column && !profile.absences.empty()) {
    header.layout = Layout::absences;
    return header;
  }
  header.series = find_series(header);
  if (header.name() == no_column) {
    return std::nullopt;
  }
  const bool counted =
      std::ranges::any_of(header.series, [](const Series& series) { return series.members[0].number == 1; });
  return grid || known > names.size() || counted || header.columns[header.name()].own ? std::optional(header)
                                                                                      : std::nullopt;
}

}  // namespace walkover
