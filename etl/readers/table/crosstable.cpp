#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "readers/table/checks.hpp"
#include "readers/table/player.hpp"
#include "readers/table/shapes.hpp"
#include "readers/table/spellings.hpp"

namespace walkover {
namespace {

/// Enough rows to tell whether a table is of a dialect.
constexpr std::size_t sample_rows = 200;

using Numbers = std::vector<std::uint32_t>;

struct RoundCell {
  std::size_t column = no_column;
  std::string text;
  std::optional<CellMeaning> decoded;

  std::uint32_t opponent() const { return decoded ? decoded->opponent : 0; }
};

/// The columns that are the rounds, and the language of the colours.
struct Rounds {
  const Profile* profile = nullptr;
  const Series* series = nullptr;
  ColourLetters letters;

  RoundCell read(const Row& row, std::size_t column) const {
    static constexpr Mark not_paired[] = {Mark::not_paired};
    RoundCell cell{column, marked_text(row[column], *profile)};
    cell.decoded = cell.text.empty() ? CellMeaning{not_paired} : profile->crosstable.read(cell_key(cell.text), letters);
    return cell;
  }
};

/// A sample of the first rows. Rows of another width than the header may be misaligned, and are used only if all are.
Rows sample_of(const Table& table) {
  Rows sample(table.rows.begin(), table.rows.begin() + static_cast<long>(std::min(table.rows.size(), sample_rows)));
  const auto ragged = [&table](const Row* row) { return row->cells.size() != table.header->row->cells.size(); };
  if (!std::ranges::all_of(sample, ragged)) {
    std::erase_if(sample, ragged);
  }
  return sample;
}

/// Finds the round columns and colour letters by trying each choice and keeping the one that reads most games. Labels
/// cannot decide: "TB1" is numbered like "Rd1", and "b" is Black in English but White in French.
std::optional<Rounds> find_rounds(const Table& table, const SheetParse& parse) {
  const Profile& profile = *parse.profile;
  const Rows sample = sample_of(table);
  std::optional<Rounds> best;
  std::size_t most = 0;
  for (const Series& series : table.header->series) {
    for (const ColourLetters& letters : profile.colours.empty() ? std::vector<ColourLetters>(1) : profile.colours) {
      const Rounds rounds{&profile, &series, letters};
      std::size_t games = 0;
      std::size_t unknown = 0;
      for (const Row* row : sample) {
        for (const Series::Numbered& round : series.members) {
          const RoundCell cell = rounds.read(*row, round.column);
          games += cell.opponent() != 0 ? 1 : 0;
          unknown += cell.decoded ? 0 : 1;
        }
      }
      if (games > most && fits(games, unknown, parse)) {
        most = games;
        best = rounds;
      }
      if (unknown == 0) {
        break;
      }
    }
  }
  return best;
}

/// For each column, which game of its round it is; 0 where the round has one column.
std::vector<std::uint8_t> meetings_of(const std::vector<Series::Numbered>& columns) {
  std::vector<std::uint8_t> meetings;
  for (auto column = columns.begin(); column != columns.end(); ++column) {
    const auto until = [&](auto end) {
      return std::ranges::count(columns.begin(), end, column->number, &Series::Numbered::number);
    };
    meetings.push_back(static_cast<std::uint8_t>(until(columns.end()) == 1 ? 0 : until(column + 1)));
  }
  return meetings;
}

/// Turns a wall chart's running scores into results: "W11 1" and then "B8 1.5" are a win and a draw. A gain that no
/// game can give makes its cell unreadable.
void read_gains(std::vector<RoundCell>& cells) {
  int before = 0;
  bool known = true;
  for (RoundCell& cell : cells) {
    if (!cell.decoded) {
      known = false;
    } else if (const std::optional<int> after = cell.decoded->running_score) {
      const int gain = known ? *after - before : -1;
      before = *after;
      known = true;
      if (gain < 0 || gain > 2) {
        cell.decoded.reset();
      } else {
        cell.decoded->marks = cell.decoded->marks.subspan(static_cast<std::size_t>(2 - gain), 1);
      }
    } else {
      before += half_points(points_of(cell.decoded->marks.front()));
    }
  }
}

class Crosstable {
 public:
  Crosstable(const Table& table, Rounds rounds, SheetParse& parse)
      : rows_(table.rows), header_(*table.header), rounds_(std::move(rounds)), parse_(parse) {}

  void read() {
    Draft& draft = parse_.start(Shape::crosstable);
    std::map<std::size_t, std::string> meanings;
    for (const Series::Numbered& round : members()) {
      header_.columns[round.column].field = Field::result;
      meanings[round.column] = fmt::format("round {}", round.number);
    }
    parse_.note(header_, Shape::crosstable, meanings);
    for (const Row* row : rows_) {
      draft.section.rows.push_back(read_row(*row));
    }
    number_rows(draft.section.rows);
    for (const auto& [row, cells] : unplaced_) {
      place_by_opponents(row, cells, draft);
    }
    std::ranges::for_each(cells_, read_gains);
    add_results(draft);
    report_unread_columns(rows_, header_, rounds_.letters, parse_);
    report_missing_rounds(*rounds_.series, header_, parse_);
  }

 private:
  const std::vector<Series::Numbered>& members() const { return rounds_.series->members; }

  Section::Row read_row(const Row& row) {
    std::vector<RoundCell>& cells = cells_.emplace_back();
    for (const Series::Numbered& round : members()) {
      cells.push_back(rounds_.read(row, round.column));
    }
    if (row.cells.size() == header_.row->cells.size()) {
      return read_player(row, header_, Side::neither, *parse_.profile);
    }
    return read_ragged_row(row, cells);
  }

  /// Reads a row that lost its empty cells or gained one from a stray separator. The cells that read as results are
  /// taken as its results. The other cells' columns are unknown, so only the number and the name are kept.
  Section::Row read_ragged_row(const Row& row, std::vector<RoundCell>& cells) {
    std::vector<RoundCell> found;
    const std::size_t after_rounds = header_.row->cells.size() - members().back().column - 1;
    for (std::size_t column = header_.name() + 1; column + after_rounds < row.cells.size(); ++column) {
      RoundCell cell = rounds_.read(row, column);
      if (!found.empty() || (cell.decoded && !cell.text.empty())) {
        found.push_back(std::move(cell));
      }
    }
    const auto games = [](const auto& all) { return std::ranges::count_if(all, &RoundCell::opponent); };
    const auto readable = [](const RoundCell& cell) { return cell.decoded.has_value(); };
    const bool better =
        games(found) > games(cells) || (games(found) == games(cells) && !std::ranges::all_of(cells, readable));
    if (!better || found.empty() || found.size() > cells.size() || !std::ranges::all_of(found, readable)) {
      return read_player(row, header_, Side::neither, *parse_.profile);
    }
    if (found.size() == cells.size()) {
      cells = std::move(found);
    } else {
      cells.assign(cells.size(), rounds_.read(row, no_column));
      unplaced_.emplace_back(cells_.size() - 1, std::move(found));
    }
    if (!std::exchange(ragged_, true)) {
      parse_.findings.push_back(
          {"ragged_rows", Severity::advice,
           "this row, and maybe others, has more or fewer cells than the header, so only its name and results are "
           "read; save the table with its empty cells to keep the rest",
           row.line});
    }
    Row start = row;
    start.cells.resize(header_.name() + 1);
    return read_player(start, header_, Side::neither, *parse_.profile);
  }

  std::size_t mirrored_cells(const Numbers& numbers) const {
    std::unordered_map<std::uint32_t, std::size_t> row_of;
    for (std::size_t row = 0; row < numbers.size(); ++row) {
      row_of.emplace(numbers[row], row);
    }
    std::size_t mirrored = 0;
    for (std::size_t row = 0; row < numbers.size(); ++row) {
      for (std::size_t round = 0; round < members().size(); ++round) {
        const auto other = row_of.find(cells_[row][round].opponent());
        if (other != row_of.end() && other->first != 0 && other->second != row) {
          mirrored += cells_[other->second][round].opponent() == numbers[row] ? 1 : 0;
        }
      }
    }
    return mirrored;
  }

  /// Decides what the numbers in cells refer to: start numbers, ranks (blank on ties), or row positions. The choice
  /// under which most cells mirror each other wins: if row A has "7w1", the row taken as 7 should name A in that round.
  void number_rows(std::vector<Section::Row>& players) const {
    Numbers stated;
    Numbers ranks;
    Numbers places(players.size());
    std::iota(places.begin(), places.end(), 1);
    for (std::size_t row = 0; row < players.size(); ++row) {
      stated.push_back(players[row].entry.number);
      const std::uint32_t rank = first_number((*rows_[row])[header_.find(Field::rank)].text);
      const bool tied =
          row > 0 && (rank == 0 || rank == first_number((*rows_[row - 1])[header_.find(Field::rank)].text));
      ranks.push_back(tied ? ranks.back() + 1 : std::max(rank, 1U));
    }
    const bool numbered = std::ranges::any_of(stated, [](std::uint32_t number) { return number != 0; });
    const Numbers* best = numbered && header_.find(Field::number) <= header_.find(Field::rank) ? &stated : &ranks;
    for (const Numbers* other : {&stated, &ranks, &places}) {
      best = mirrored_cells(*other) > mirrored_cells(*best) ? other : best;
    }
    for (std::size_t row = 0; row < players.size(); ++row) {
      players[row].entry.number = (*best)[row];
    }
  }

  /// Finds the rounds of a row that lost its empty cells. A game is in the round in which the opponent names this
  /// player. A cell without an opponent is placed if its neighbours leave one round free, as between rounds 2 and 4.
  void place_by_opponents(std::size_t row, const std::vector<RoundCell>& found, Draft& draft) {
    const std::vector<Section::Row>& players = draft.section.rows;
    std::vector<std::size_t> places(found.size(), no_column);
    for (std::size_t index = 0; index < found.size(); ++index) {
      const auto other = std::ranges::find(players, found[index].opponent(),
                                           [](const Section::Row& player) { return player.entry.number; });
      if (other != players.end()) {
        const std::vector<RoundCell>& cells = cells_[static_cast<std::size_t>(other - players.begin())];
        if (std::ranges::count(cells, players[row].entry.number, &RoundCell::opponent) == 1) {
          places[index] = static_cast<std::size_t>(
              std::ranges::find(cells, players[row].entry.number, &RoundCell::opponent) - cells.begin());
        }
      }
    }
    for (std::size_t index = 0; index < found.size(); ++index) {
      const std::size_t earliest = index == 0 ? 0 : places[index - 1] == no_column ? no_column : places[index - 1] + 1;
      const std::size_t next = index + 1 == found.size() ? members().size() : places[index + 1];
      const std::size_t place =
          places[index] == no_column && earliest != no_column && earliest + 1 == next ? earliest : places[index];
      if (place != no_column && cells_[row][place].text.empty()) {
        cells_[row][place] = found[index];
      } else {
        roundless_.emplace_back(row, found[index]);
      }
    }
  }

  /// US Chess writes a round robin like a Swiss, but with the games against number 3 in the third column.
  bool columns_are_opponents() const {
    return std::ranges::all_of(cells_,
                               [this](const std::vector<RoundCell>& cells) {
                                 return std::ranges::equal(
                                     cells, members(), [](const RoundCell& cell, const Series::Numbered& column) {
                                       return cell.opponent() == 0 || cell.opponent() == column.number;
                                     });
                               }) &&
           cells_.size() > 1;
  }

  void add_results(Draft& draft) {
    std::size_t held = 0;  // The last round with a game. Later ones have only byes booked in advance.
    for (const std::vector<RoundCell>& cells : cells_) {
      for (std::size_t round = 0; round < cells.size(); ++round) {
        if (cells[round].opponent() != 0 || !cells[round].decoded) {
          held = std::max<std::size_t>(held, members()[round].number);
        }
      }
    }
    const bool by_opponent = columns_are_opponents();
    draft.captions.round_robin = draft.captions.round_robin || by_opponent;
    const std::vector<std::uint8_t> meetings = meetings_of(members());
    for (std::size_t row = 0; row < cells_.size(); ++row) {
      for (std::size_t round = 0; round < members().size(); ++round) {
        const RoundCell& cell = cells_[row][round];
        const bool idle = cell.decoded && cell.decoded->marks.front() == Mark::not_paired;
        if (members()[round].number <= held && !(idle && (by_opponent || meetings[round] > 1))) {
          add_cell(row, cell, by_opponent ? 0 : members()[round].number, meetings[round], draft);
        }
      }
    }
    for (const auto& [row, cell] : roundless_) {
      add_cell(row, cell, 0, 0, draft);
      draft.section.results.back().findings.push_back(
          {"unknown_round", Severity::review,
           fmt::format("the row of {} lacks cells, so the round of '{}' cannot be told; put the empty cells back",
                       draft.section.rows[row].player_name.name, cell.text),
           rows_[row]->line});
    }
  }

  void add_cell(std::size_t row, const RoundCell& cell, std::uint32_t round, std::uint8_t meeting, Draft& draft) {
    Section::Result result{
        {.player = static_cast<Index>(row), .line = rows_[row]->line, .round = round}, cell.opponent(), cell.text};
    if (!cell.decoded) {
      parse_.mark_unknown(result, *rows_[row], header_, cell.column);
      parse_.add(draft, std::move(result));
      return;
    }
    const std::span<const Mark> marks = cell.decoded->marks;
    draft.running_scores = draft.running_scores || cell.decoded->running_score.has_value();
    // Where both rows list their better result first, one must count backwards for the games to mirror.
    const bool backwards = parse_.profile->games_unordered && draft.section.rows[row].entry.number > cell.opponent();
    for (std::size_t game = 0; game < marks.size(); ++game) {
      result.claim.mark = marks[backwards ? marks.size() - 1 - game : game];
      result.claim.meeting = static_cast<std::uint8_t>(marks.size() == 1 ? meeting : game + 1);
      result.claim.colour = marks.size() == 1 ? cell.decoded->colour : Colour::unknown;
      parse_.add(draft, result);
    }
  }

  const Rows& rows_;
  Header header_;
  Rounds rounds_;
  SheetParse& parse_;
  std::vector<std::vector<RoundCell>> cells_;  ///< By row and round.
  std::vector<std::pair<std::size_t, std::vector<RoundCell>>> unplaced_;
  std::vector<std::pair<std::size_t, RoundCell>> roundless_;
  bool ragged_ = false;
};

}  // namespace

bool read_crosstable(const Table& table, SheetParse& parse) {
  const auto rounds = parse.profile->crosstable.empty() ? std::nullopt : find_rounds(table, parse);
  if (rounds) {
    Crosstable(table, *rounds, parse).read();
  }
  return rounds.has_value();
}

}  // namespace walkover
