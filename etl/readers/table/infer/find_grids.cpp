#include <fmt/core.h>

#include <algorithm>

#include "input/text.hpp"
#include "readers/table/cell_kinds.hpp"
#include "readers/table/infer/columns.hpp"
#include "readers/table/infer/shapes.hpp"
#include "readers/table/infer/signs.hpp"
#include "readers/table/spellings.hpp"

namespace walkover::infer {
namespace {

/// No round robin has more players, and the search takes the square of their number for each column.
constexpr std::size_t most_grid_rows = 120;

struct GridCell {
  std::string key;
  int games = 0;    ///< 0 for a cell that is no result in the standard signs.
  int points = 0;   ///< In half points.
  int number = -1;  ///< Twice its value if it is a score of up to 3, which may be a code or a sum of games.

  bool is_score() const { return games != 0 || number >= 0; }
  /// True for what may stand where a player's row meets their own column.
  bool may_be_own() const {
    return key.find_first_not_of("0- ") == std::string::npos || (!is_score() && first_number(key) == 0);
  }
};

/// The mark of the row's player, if the cell has both sides of one result, such as "1-0".
std::optional<Mark> whole_result(const std::string& key, const Knowledge& known) {
  const auto marks = sum_of_score(key) == 1 ? known.vocabulary.result(key) : std::nullopt;
  return marks ? std::optional(marks->white) : std::nullopt;
}

GridCell grid_cell(const Cell& written, const Knowledge& known) {
  constexpr std::size_t longest_cell = 24;
  GridCell cell{written.text.size() > longest_cell ? "?" : cell_key(written.text)};
  const auto whole = whole_result(cell.key, known);
  for (const Mark mark : whole ? std::vector{*whole} : known.standard.grid.read_series(cell.key)) {
    ++cell.games;
    cell.points += half_points(points_of(mark));
  }
  if (const std::string score = plain_score(written.text);
      !score.empty() && score.size() <= 3 && first_number(score) <= 3) {
    cell.number = static_cast<int>(2 * leading_number<double>(score));
  }
  return cell;
}

using GridCells = std::vector<std::vector<GridCell>>;

/// One way in which a grid may lie in a block, and how well it does.
struct GridPlace {
  std::size_t first = 0;
  std::size_t step = 1;
  Numbering numbering;
  std::size_t pairs = 0;    ///< The pairs of mirrored cells that both have a score.
  std::size_t games = 0;    ///< Those that add up to whole games in the standard signs.
  std::size_t coded = 0;    ///< Those that add up as 2-1-0 or 3-1-0 do.
  std::size_t doubled = 0;  ///< Those that add up to two points.

  std::size_t foreign = 0;  ///< The pairs in which a cell has other text than a score.
  bool zeros = false;       ///< The diagonal has zeros, which most tables of numbers have here and there.

  bool is_grid() const {
    const std::size_t players = numbering.numbers.size();
    const std::size_t needed = zeros ? std::max<std::size_t>(players * (players - 1) / 2, 6) : pairs;
    return 5 * proven() >= 4 * needed && 4 * foreign <= proven();
  }
  std::size_t proven() const { return std::max({games, coded, doubled}); }
  std::size_t column(std::size_t row) const { return first + (numbering.numbers[row] - 1) * step; }
};

void count_pairs(const GridCells& cells, GridPlace& place) {
  for (std::size_t row = 0; row < cells.size(); ++row) {
    place.zeros = place.zeros || cells[row][place.column(row)].number == 0;
    for (std::size_t other = 0; other < row; ++other) {
      const GridCell& one = cells[row][place.column(other)];
      const GridCell& two = cells[other][place.column(row)];
      place.foreign += (!one.is_score() && !one.key.empty() && one.key != ".") ||
                               (!two.is_score() && !two.key.empty() && two.key != ".")
                           ? 1
                           : 0;
      if (one.is_score() && two.is_score() && (one.key != "-" || two.key != "-")) {
        ++place.pairs;
        place.games += one.games != 0 && one.games == two.games && one.points + two.points == 2 * one.games ? 1 : 0;
        const auto [low, high] = std::minmax(one.number, two.number);
        place.coded += (low == 2 && high == 2) || (low == 0 && (high == 4 || high == 6)) ? 1 : 0;
        place.doubled += low >= 0 && low + high == 4 ? 1 : 0;
      }
    }
  }
}

/// Numbers the rows by where their one mark of the diagonal stands, for a grid whose rows were sorted by rank.
std::optional<Numbering> numbering_by_marks(const GridCells& cells, const Knowledge& known) {
  Numbering numbering;
  const auto is_mark = [&known](const GridCell& cell) { return known.standard.diagonal.contains(cell.key); };
  for (const std::vector<GridCell>& row : cells) {
    if (std::ranges::count_if(row, is_mark) != 1) {
      return std::nullopt;
    }
    numbering.numbers.push_back(static_cast<std::uint32_t>(std::ranges::find_if(row, is_mark) - row.begin()));
  }
  const std::uint32_t first = std::ranges::min(numbering.numbers);
  std::ranges::for_each(numbering.numbers, [first](std::uint32_t& number) { number -= first - 1; });
  return numbering;
}

GridPlace find_place(const PlayerTable& table, const Knowledge& known) {
  const std::size_t width = table.block->width;
  GridPlace best;
  for (const std::size_t step : {1, 2}) {
    if (step * (table.rows.size() - 1) >= width - 1) {
      break;
    }
    GridCells cells;
    for (const Row* row : table.rows) {
      std::vector<GridCell>& line = cells.emplace_back();
      // The last player's own cell is past the block's width if it is empty and nothing follows it.
      for (std::size_t column = 0; column <= width; ++column) {
        line.push_back(grid_cell(joined_cell(*row, column, step), known));
      }
    }
    std::vector<Numbering> numberings = numberings_of(table.rows, width);
    if (auto marked = step == 1 ? numbering_by_marks(cells, known) : std::nullopt) {
      numberings.push_back(std::move(*marked));
    }
    for (const Numbering& numbering : numberings) {
      const auto [least, most] = std::ranges::minmax(numbering.numbers);
      for (GridPlace place{0, step, numbering}; least != 0 && place.first + (most - 1) * step <= width; ++place.first) {
        bool has_diagonal = table.name < place.first || table.name >= place.first + most * step;
        for (std::size_t row = 0; has_diagonal && row < cells.size(); ++row) {
          has_diagonal = cells[row][place.column(row)].may_be_own();
        }
        if (has_diagonal) {
          GridPlace counted = place;
          count_pairs(cells, counted);
          best = counted.is_grid() && counted.proven() > best.proven() ? counted : best;
        }
      }
    }
  }
  return best;
}

/// The grid's columns, with any after the last player's that have the next numbers as labels.
std::size_t count_opponents(const GridPlace& place, const RowBlock& block) {
  std::size_t count = std::ranges::max(place.numbering.numbers);
  while (place.first + count * place.step < block.width &&
         row_number(block.label(place.first + count * place.step).text) == count + 1) {
    ++count;
  }
  return count;
}

/// Calls `visit` with each cell's row, its key and the key of the cell that mirrors it.
template <typename Visit>
void for_each_cell(const PlayerTable& table, Visit visit) {
  const auto key = [&table](std::size_t row, std::size_t other) {
    return cell_key(table.cell(row, table.numbering.numbers[other] - 1).text);
  };
  for (std::size_t row = 0; row < table.rows.size(); ++row) {
    for (std::size_t other = 0; other < table.rows.size(); ++other) {
      visit(row, row == other, key(row, other), key(other, row));
    }
  }
}

void add_grids(const std::vector<std::pair<PlayerTable, std::size_t>>& tables, const Knowledge& known,
               ProfileDraft& draft) {
  Signs signs;
  bool has_series = false;
  bool has_plus = false;
  bool has_dash = false;
  for (const auto& found : tables) {
    const auto rows = static_cast<double>(found.first.rows.size());
    for_each_cell(found.first, [&](std::size_t row, bool own, const std::string& key, const std::string& facing) {
      if (own && !key.empty() && key != "-" && !known.standard.diagonal.contains(key)) {
        draft.diagonal.insert(key);
      } else if (const auto whole = whole_result(key, known)) {
        draft.grid.emplace(key, *whole);
      } else if (!own && !key.empty() && !facing.empty() && key.find_first_of("{}") == std::string::npos) {
        has_series = has_series || known.standard.grid.read_series(key).size() > 1;
        has_plus = has_plus || key.find('+') != std::string::npos;
        has_dash = has_dash || key == "-";
        signs.add(key, facing, static_cast<double>(row) / rows);
      }
    });
  }
  if (!has_series && draft.grid.empty()) {
    signs.settle(known, draft);
  }
  draft.grid.insert(signs.guessed().begin(), signs.guessed().end());
  if (has_dash && !has_plus) {
    draft.grid["-"] = Mark::not_paired;  // Where nobody wins by forfeit, a dash is a game that is still to come.
  }
  for (const auto& [table, games] : tables) {
    std::vector<Score> scores(table.rows.size());
    for_each_cell(table, [&](std::size_t row, bool own, const std::string& key, const std::string&) {
      const auto mark = draft.grid.contains(key) ? draft.grid.at(key) : signs.mark(key, known);
      if (own) {
        return;
      }
      for (const Mark each : mark ? std::vector{*mark} : known.standard.grid.read_series(key)) {
        scores[row].points += half_points(points_of(each));
        ++scores[row].games;
      }
    });
    draft.games += games;
    add_player_table(
        table, Shape::grid, scores,
        fmt::format("in a grid of {} players, {} pairs of mirrored cells add up.", table.rows.size(), games), known,
        draft);
  }
}

}  // namespace

void find_grids(Blocks& blocks, const Knowledge& known, ProfileDraft& draft) {
  constexpr std::size_t fewest_pairs = 3;
  std::vector<std::pair<PlayerTable, std::size_t>> tables;
  std::erase_if(blocks, [&](const RowBlock* block) {
    PlayerTable table{block};
    const bool may_be_square = block->rows.size() > 2 && block->rows.size() < 2 * block->width + 2;
    table.name = may_be_square ? find_name_column(*block, known) : no_column;
    table.rows = table.name == no_column ? Rows() : block->players(table.name);
    const GridPlace place =
        table.rows.size() > 2 && table.rows.size() <= most_grid_rows ? find_place(table, known) : GridPlace();
    // Columns of zeros and ones may mirror each other by chance, but not for most of the players.
    if (place.proven() < std::max(fewest_pairs, table.rows.size() / 2 + (table.rows.size() > 4 ? 2 : 0))) {
      return false;
    }
    if (place.doubled > std::max(place.games, place.coded)) {
      draft.obstacle =
          Finding{.message = "a grid's cells add up to two points, and such a sum does not tell each game's result",
                  .line = table.rows.front()->line};
      return true;
    }
    table.numbering = place.numbering;
    table.run_at = place.first;
    table.run_length = count_opponents(place, *block);
    table.cells_each = place.step;
    tables.emplace_back(std::move(table), place.proven());
    return true;
  });
  add_grids(tables, known, draft);
}

}  // namespace walkover::infer
