#include <fmt/core.h>

#include <algorithm>

#include "readers/table/player.hpp"
#include "readers/table/shapes.hpp"
#include "readers/table/spellings.hpp"

namespace walkover {
namespace {

/// Each opponent's columns, by the opponent's row. Items past the last row are players cut off from the table.
using Opponents = std::vector<std::vector<std::size_t>>;

/// Finds each player's column from the diagonal: the column in which row 3 has "X" holds the games against row 3. This
/// works whatever the labels are and however the rows were sorted.
Opponents by_diagonal(const Table& table, const Profile& profile) {
  const Header& header = *table.header;
  Opponents opponents;
  std::set<std::size_t> taken;
  for (const Row* row : table.rows) {
    std::vector<std::size_t>& columns = opponents.emplace_back();
    for (std::size_t column = 0; column < header.columns.size(); ++column) {
      if (column != header.name() && profile.diagonal.contains(cell_key((*row)[column].text))) {
        columns.push_back(column);
        if (!taken.insert(column).second) {
          return {};
        }
      }
    }
    if (columns.empty()) {
      return {};
    }
  }
  for (const Series& series : header.series) {
    const auto is_taken = [&taken](const Series::Numbered& member) { return taken.contains(member.column); };
    for (const Series::Numbered& member : series.members) {
      if (!is_taken(member) && std::ranges::count_if(series.members, is_taken) >= std::ssize(table.rows)) {
        opponents.push_back({member.column});
      }
    }
  }
  return opponents;
}

/// A grid has a column for each row. Adds any further columns of results inside it or right beside it, whose players'
/// rows are missing, so that their games are reported and not dropped.
void add_surplus_columns(Opponents& opponents, const Table& table, const Profile& profile) {
  std::set<std::size_t> taken;
  for (const std::vector<std::size_t>& columns : opponents) {
    taken.insert(columns.begin(), columns.end());
  }
  const Header& header = *table.header;
  const auto holds_results = [&](std::size_t column) {
    const bool numbered = std::ranges::any_of(header.series, [&](const Series& series) {
      return !series.stem.empty() && std::ranges::count(series.members, column, &Series::Numbered::column) != 0;
    });
    const auto filled = [column](const Row* row) { return !(*row)[column].text.empty(); };
    return !numbered && std::ranges::any_of(table.rows, filled) && std::ranges::all_of(table.rows, [&](const Row* row) {
      const std::string& text = (*row)[column].text;
      return text.empty() || !profile.grid.read_series(cell_key(text)).empty();
    });
  };
  if (taken.empty()) {
    return;
  }
  const std::size_t before = *taken.begin() - 1;
  if (before > header.name() && before < header.columns.size() && header.columns[before].field == Field::other &&
      !(*header.row)[before].text.empty() && holds_results(before)) {
    opponents.push_back({before});
  }
  for (std::size_t column = *taken.begin(); column < header.columns.size(); ++column) {
    if (taken.contains(column) || (*header.row)[column].text.empty()) {
      continue;
    }
    if (column > *taken.rbegin() && (header.columns[column].field == Field::total || !holds_results(column))) {
      break;
    }
    opponents.push_back({column});
  }
}

/// Finds the columns by their labels instead: each has the number of a row, and the diagonal is empty. A number that no
/// row has, as when a player has left, may head a column that is nearly empty.
Opponents by_labels(const Table& table, const Profile& profile, bool by_stated_numbers) {
  std::map<std::uint32_t, std::size_t> row_of;
  for (std::uint32_t row = 0; row < table.rows.size(); ++row) {
    row_of.emplace(
        by_stated_numbers ? first_number((*table.rows[row])[table.header->find(Field::number)].text) : row + 1, row);
  }
  for (const Series& series : table.header->series) {
    Opponents opponents(table.rows.size());
    const bool fitting = std::ranges::all_of(series.members, [&](const Series::Numbered& member) {
      const auto found = row_of.find(member.number);
      if (found == row_of.end()) {
        const auto is_filled = [&](const Row* row) { return !(*row)[member.column].text.empty(); };
        return 4 * std::ranges::count_if(table.rows, is_filled) <= std::ssize(table.rows);
      }
      opponents[found->second].push_back(member.column);
      const std::string own = cell_key((*table.rows[found->second])[member.column].text);
      return own.empty() || own == "-" || profile.diagonal.contains(own);
    });
    if (fitting && std::ranges::none_of(opponents, &std::vector<std::size_t>::empty)) {
      return opponents;
    }
  }
  return {};
}

/// A label or a diagonal cell that spans two columns fills only the first, so the second shows as a gap.
void add_spanned_columns(Opponents& opponents, const Header& header) {
  const bool doubled =
      opponents.size() > 1 && std::ranges::all_of(opponents, [&](const std::vector<std::size_t>& columns) {
        const std::size_t next = columns.front() + 1;
        return columns.size() == 1 && (*header.row)[next].text.empty() && !(*header.row)[columns.front()].text.empty();
      });
  for (std::size_t opponent = 0; doubled && opponent < opponents.size(); ++opponent) {
    opponents[opponent].push_back(opponents[opponent].front() + 1);
  }
}

/// How many of a row's cells in the grid are not what the opponents' rows imply. A column without a player implies
/// none.
std::size_t count_contradicted(const Row& row, std::size_t place, const Rows& rows, const Opponents& opponents,
                               const Profile& profile) {
  std::size_t count = 0;
  for (std::size_t opponent = 0; opponent < opponents.size(); ++opponent) {
    std::vector<Mark> implied;
    if (opponent < rows.size()) {
      implied = profile.grid.read_series(cell_key((*rows[opponent])[opponents[place].front()].text));
    }
    std::ranges::transform(implied, implied.begin(), mirror);
    count += opponent != place && profile.grid.read_series(cell_key(row[opponents[opponent].front()].text)) != implied
                 ? 1
                 : 0;
  }
  return count;
}

/// A hand-made row may have a cell too many, which pushes its last result under a column that has no player. If taking
/// one cell out makes all the others agree with the opponents' rows, the row is read without it.
void drop_surplus_cells(Table& table, const Opponents& opponents, std::deque<Row>& copies, SheetParse& parse) {
  if (opponents.size() != table.rows.size() + 1 || opponents.back().front() != std::ranges::max(opponents).front() ||
      opponents.front().size() != 1) {
    return;
  }
  const auto last = static_cast<long>(opponents.back().front());
  for (std::size_t place = 0; place < table.rows.size(); ++place) {
    const Row& row = *table.rows[place];
    const bool pushed = !row[opponents.back().front()].text.empty() &&
                        count_contradicted(row, place, table.rows, opponents, *parse.profile) > 2;
    for (auto column = static_cast<long>(std::ranges::min(opponents).front()); pushed && column < last; ++column) {
      Row mended = row;
      mended.cells.erase(mended.cells.begin() + column);
      mended.cells.emplace(mended.cells.begin() + last);
      if (count_contradicted(mended, place, table.rows, opponents, *parse.profile) == 0) {
        table.rows[place] = &copies.emplace_back(std::move(mended));
        parse.findings.push_back({"ragged_rows", Severity::advice,
                                  fmt::format("this row agrees with its opponents' rows only without its cell in "
                                              "column {}, so that cell is not read; delete it",
                                              column + 1),
                                  row.line});
        break;
      }
    }
  }
}

std::vector<Section::Result> read_games(const Row& row, const std::vector<std::size_t>& columns, const Header& header,
                                        SheetParse& parse) {
  std::vector<Section::Result> games;
  for (const std::size_t column : columns) {
    const std::string& text = row[column].text;
    const std::vector<Mark> marks = parse.profile->grid.read_series(cell_key(text));
    for (const Mark mark : marks) {
      if (mark != Mark::not_paired) {  // A postponed game has another sign in the cell once it is played.
        games.push_back({{.line = row.line, .mark = mark}, 0, text});
      }
    }
    if (marks.empty() && !text.empty() && text != ".") {
      parse.mark_unknown(games.emplace_back(Section::Result{{.line = row.line}, 0, text}), row, header, column);
    }
  }
  for (std::size_t game = 0; game < games.size() && games.size() > 1; ++game) {
    games[game].claim.meeting = static_cast<std::uint8_t>(game + 1);
  }
  return games;
}

/// Hand-made grids put a dash where a game is still to come, which reads as both players forfeiting.
void report_double_forfeits(const std::vector<Section::Result>& results, const Header& header, SheetParse& parse) {
  const auto count = [&results](Mark mark) {
    return std::ranges::count(results, mark, [](const Section::Result& result) { return result.claim.mark; });
  };
  const auto cells = count(Mark::forfeit_loss) - count(Mark::forfeit_win);
  if (cells > 2 && cells * 5 > std::ssize(results)) {
    parse.findings.push_back(
        {"many_double_forfeits", Severity::advice,
         fmt::format("{} pairings read as double forfeits; empty their cells if they are still to be played",
                     cells / 2),
         header.row->line});
  }
}

}  // namespace

bool read_grid(const Table& written, SheetParse& parse) {
  const Profile& profile = *parse.profile;
  if (profile.grid.empty() || written.rows.size() < 2) {
    return false;
  }
  Table table = written;
  Header header = *table.header;
  Opponents opponents = by_diagonal(table, profile);
  for (const bool by_stated_numbers : {true, false}) {
    opponents = opponents.empty() ? by_labels(table, profile, by_stated_numbers) : opponents;
  }
  add_spanned_columns(opponents, header);
  add_surplus_columns(opponents, table, profile);
  std::deque<Row> copies;
  drop_surplus_cells(table, opponents, copies, parse);

  std::vector<Section::Result> results;
  bool all_met = true;
  for (Index row = 0; row < table.rows.size(); ++row) {
    for (Index opponent = 0; opponent < opponents.size(); ++opponent) {
      if (opponent != row) {
        std::vector<Section::Result> games = read_games(*table.rows[row], opponents[opponent], header, parse);
        all_met = all_met && !games.empty();
        for (Section::Result& game : games) {
          game.claim.player = row;
          game.opponent_number = opponent + 1;
          results.push_back(std::move(game));
        }
      }
    }
  }
  const auto unknown = static_cast<std::size_t>(
      std::ranges::count(results, Mark::unreadable, [](const Section::Result& result) { return result.claim.mark; }));
  if (opponents.empty() || (!results.empty() && !fits(results.size() - unknown, unknown, parse))) {
    return false;
  }

  std::map<std::size_t, std::string> meanings;
  for (std::size_t opponent = 0; opponent < opponents.size(); ++opponent) {
    for (const std::size_t column : opponents[opponent]) {
      header.columns.resize(std::max(header.columns.size(), column + 1));
      header.columns[column] = {Field::result};
      meanings[column] = fmt::format("against row {}", opponent + 1);
    }
  }
  parse.note(header, Shape::grid, meanings);
  report_double_forfeits(results, header, parse);
  Draft& draft = parse.start(Shape::grid);
  draft.captions.round_robin = draft.captions.round_robin || all_met;
  for (const Row* row : table.rows) {
    Section::Row& player = draft.section.rows.emplace_back(read_player(*row, header, Side::neither, profile));
    player.entry.number = static_cast<std::uint32_t>(draft.section.rows.size());
  }
  for (Section::Result& result : results) {
    parse.add(draft, std::move(result));
  }
  return true;
}

}  // namespace walkover
