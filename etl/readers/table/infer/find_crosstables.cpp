#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_map>

#include "input/text.hpp"
#include "readers/table/infer/columns.hpp"
#include "readers/table/infer/notation.hpp"
#include "readers/table/infer/shapes.hpp"
#include "readers/table/spellings.hpp"

namespace walkover::infer {
namespace {

/// A cell's key, cut at its first or its last number. A result in digits may stand on either side of the opponent.
SwissCell cut_at_number(const std::string& key, bool last) {
  constexpr std::string_view digits = "0123456789";
  const std::size_t digit = last ? key.find_last_of(digits) : key.find_first_of(digits);
  if (digit == std::string::npos) {
    return {.before = key};
  }
  const std::size_t start = key.find_last_not_of(digits, digit) + 1;
  const std::size_t end = std::min(key.find_first_not_of(digits, digit), key.size());
  return {.before = key.substr(0, start),
          .after = key.substr(end),
          .opponent = whole_number(std::string_view(key).substr(start, end - start)).value_or(0)};
}

std::string short_key(const Cell& cell) {
  constexpr std::size_t longest_cell = 20;
  return cell.text.size() > longest_cell ? "?" : cell_key(cell.text);
}

/// For each row, the row of the opponent who names it back; `no_column` where none does.
std::vector<std::size_t> facing_rows(const std::vector<std::uint32_t>& opponents, const Numbering& numbering) {
  std::unordered_map<std::uint32_t, std::size_t> row_of;
  for (std::size_t row = 0; row < opponents.size(); ++row) {
    row_of.emplace(numbering.numbers[row], row);
  }
  row_of.erase(0);
  std::vector<std::size_t> facing(opponents.size(), no_column);
  for (std::size_t row = 0; row < opponents.size(); ++row) {
    const auto other = row_of.find(opponents[row]);
    if (other != row_of.end() && other->second != row && opponents[other->second] == numbering.numbers[row]) {
      facing[row] = other->second;
    }
  }
  return facing;
}

/// The columns that are rounds under one choice of numbering and of the number in a cell.
struct RoundColumns {
  const Numbering* numbering = nullptr;
  bool last_number = false;
  std::vector<std::size_t> columns;
  std::size_t mirrored = 0;
  bool bare = true;  ///< The cells have nothing but the opponent's number.
};

RoundColumns find_round_columns(const Rows& rows, std::size_t width, const std::vector<Numbering>& numberings) {
  std::vector<RoundColumns> choices;
  for (const bool last : {false, true}) {
    for (const Numbering& numbering : numberings) {
      choices.push_back({&numbering, last});
    }
  }
  for (std::size_t column = 0; column < width; ++column) {
    std::vector<std::uint32_t> opponents[2];
    std::size_t signed_cells = 0;
    for (const Row* row : rows) {
      const std::string& text = (*row)[column].text;
      const bool bare = text.find_first_not_of("0123456789.,") == std::string::npos;
      const std::string key = bare ? text : short_key((*row)[column]);
      opponents[0].push_back(cut_at_number(key, false).opponent);
      opponents[1].push_back(cut_at_number(key, true).opponent);
      signed_cells += bare ? 0 : 1;
    }
    for (RoundColumns& choice : choices) {
      const std::vector<std::uint32_t>& named = opponents[choice.last_number ? 1 : 0];
      // Byes are often written with a 1, and the rows of a long table may be cut off.
      const auto naming = std::ranges::count_if(named, [&](std::uint32_t number) { return number > 1; });
      const auto mirrored = std::ssize(rows) - std::ranges::count(facing_rows(named, *choice.numbering), no_column);
      if (mirrored > 0 && 5 * mirrored >= 3 * naming) {
        choice.columns.push_back(column);
        choice.mirrored += static_cast<std::size_t>(mirrored);
        choice.bare = choice.bare && 2 * signed_cells < static_cast<std::size_t>(mirrored);
      }
    }
  }
  return *std::ranges::max_element(choices, {}, &RoundColumns::mirrored);
}

/// Finds the run of rounds: the longest one of columns at equal steps. A step of two or three means that the colour and
/// the result have columns of their own.
bool place_rounds(const RoundColumns& rounds, const Knowledge& known, PlayerTable& table) {
  const std::vector<std::size_t>& columns = rounds.columns;
  for (const std::size_t step : {1, 2, 3}) {
    for (const std::size_t first : columns) {
      std::size_t length = 1;
      // One round may be too faulty to prove itself.
      for (std::size_t next = 1; next < length + (step == 1 ? 2 : 1); ++next) {
        length = std::ranges::binary_search(columns, first + next * step) ? next + 1 : length;
      }
      const auto proven = std::ranges::count_if(
          columns, [&](std::size_t column) { return column >= first && column < first + length * step; });
      if (4 * proven > 3 * static_cast<long>(length) - 3 && length > table.run_length && (step > 1 || !rounds.bare) &&
          (step == 1 || length > 1)) {
        table.run_at = first;
        table.run_length = length;
        table.cells_each = step;
      }
    }
  }
  // The opponent need not be the first of a round's cells: it is the last if no signs follow the last round.
  const auto has_signs = [&](std::size_t column) {
    return column < table.block->width && column != table.name &&
           2 * std::ranges::count_if(table.rows, [&](const Row* row) {
             const std::string key = cell_key((*row)[column].text);
             return known.standard.grid.read(key) || (key.size() == 1 && is_letter(key[0]));
           }) > std::ssize(table.rows);
  };
  while (table.cells_each > 1 && table.run_at > 0 && has_signs(table.run_at - 1) &&
         !has_signs(table.run_at + table.run_length * table.cells_each - 1)) {
    --table.run_at;
  }
  return table.run_length != 0 &&
         (table.name < table.run_at || table.name >= table.run_at + table.run_length * table.cells_each);
}

/// How far down the ranking each row is, from 0 to 1. A column of scores tells it if there is one: on average they are
/// half a point a round. Otherwise the table is taken to be in the order of rank or of strength.
std::vector<double> depths_of(const PlayerTable& table) {
  const auto rows = static_cast<double>(table.rows.size());
  const auto rounds = static_cast<double>(table.run_length);
  std::vector<double> depths(table.rows.size());
  for (std::size_t column = 0; column < table.block->width; ++column) {
    const bool outside = column < table.run_at || column >= table.run_at + table.run_length * table.cells_each;
    std::ranges::transform(table.rows, depths.begin(), [&](const Row* row) {
      return outside ? 1 - leading_number<double>(plain_score((*row)[column].text)) / rounds : 1;
    });
    if (std::ranges::min(depths) >= 0 &&
        std::abs(std::accumulate(depths.begin(), depths.end(), 0.0) / rows - 0.5) < 0.1) {
      return depths;
    }
  }
  std::ranges::generate(depths, [row = 0, rows]() mutable { return row++ / rows; });
  return depths;
}

/// The cells of the rounds, each with the cell that mirrors it.
std::vector<SwissCell> cells_of(const PlayerTable& table, bool last_number) {
  std::vector<SwissCell> cells;
  for (std::size_t round = 0; round < table.run_length; ++round) {
    const std::size_t start = cells.size();
    std::vector<std::uint32_t> opponents;
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
      Cell written = table.cell(row, round);
      SwissCell& cell = cells.emplace_back(cut_at_number(short_key(written), last_number));
      cell.written = std::move(written);
      cell.row = row;
      cell.round = round;
      opponents.push_back(cell.opponent);
    }
    const std::vector<std::size_t> facing = facing_rows(opponents, table.numbering);
    for (std::size_t row = 0; row < facing.size(); ++row) {
      cells[start + row].to_facing =
          facing[row] == no_column ? 0 : static_cast<long>(facing[row]) - static_cast<long>(row);
    }
  }
  return cells;
}

long count_mirrored(const std::vector<SwissCell>& cells) {
  return std::ranges::count_if(cells, [](const SwissCell& cell) { return cell.to_facing != 0; });
}

/// Takes in a column at either end of the run whose cells have the rounds' forms, although too few of them mirror.
void add_faulty_rounds(PlayerTable& table, bool last_number) {
  std::set<std::pair<std::string, std::string>> forms;
  for (const SwissCell& cell : cells_of(table, last_number)) {
    if (cell.to_facing != 0) {
      forms.emplace(cell.before, cell.after);
    }
  }
  forms.erase({"", ""});
  const auto is_round = [&](std::size_t column) {
    return table.cells_each == 1 && column < table.block->width &&
           3 * std::ranges::count_if(table.rows, [&](const Row* row) {
             const SwissCell cell = cut_at_number(short_key((*row)[column]), last_number);
             return cell.opponent != 0 && forms.contains({cell.before, cell.after});
           }) > std::ssize(table.rows);
  };
  for (; is_round(table.run_at - 1); --table.run_at) {
    ++table.run_length;
  }
  while (is_round(table.run_at + table.run_length)) {
    ++table.run_length;
  }
}

/// True if in two columns or more, most rows have the name of a player whose row names them back.
bool names_opponents(const PlayerTable& table) {
  std::unordered_map<std::string_view, const Row*> row_of;
  for (const Row* row : table.rows) {
    row_of.emplace((*row)[table.name].text, row);
  }
  std::size_t columns = 0;
  for (std::size_t column = 0; column < table.block->width; ++column) {
    const auto is_named_back = [&](const Row* row) {
      const auto other = row_of.find((*row)[column].text);
      return other != row_of.end() && other->second != row && (*other->second)[column].text == (*row)[table.name].text;
    };
    columns += 2 * std::ranges::count_if(table.rows, is_named_back) > std::ssize(table.rows) ? 1 : 0;
  }
  return columns > 1;
}

}  // namespace

void find_crosstables(Blocks& blocks, const Knowledge& known, ProfileDraft& draft) {
  constexpr long fewest_cells = 4;
  std::vector<PlayerTable> tables;
  std::vector<SwissCell> cells;
  std::erase_if(blocks, [&](const RowBlock* block) {
    PlayerTable table{block};
    // Two rows that name each other prove little, unless they have labels.
    const std::size_t fewest_rows = block->labels == nullptr ? 3 : 2;
    table.name = block->rows.size() >= fewest_rows ? find_name_column(*block, known) : no_column;
    table.rows = table.name == no_column ? Rows() : block->players(table.name);
    if (table.rows.size() < fewest_rows) {
      return false;
    }
    if (names_opponents(table)) {
      draft.obstacle = Finding{
          .message = "a crosstable gives the opponents by name, but their scores do not add up to one point a game",
          .line = table.rows.front()->line};
      return true;
    }
    const std::vector<Numbering> numberings = numberings_of(table.rows, block->width);
    const RoundColumns rounds = find_round_columns(table.rows, block->width, numberings);
    table.numbering = *rounds.numbering;
    if (!place_rounds(rounds, known, table)) {
      return false;
    }
    const bool last_number = table.cells_each == 1
                                 ? rounds.last_number
                                 : count_mirrored(cells_of(table, true)) > count_mirrored(cells_of(table, false));
    add_faulty_rounds(table, last_number);
    std::vector<SwissCell> found = cells_of(table, last_number);
    // In a column of scores a few rows name each other by chance, but most rows of a real round do.
    if (const long mirrored = count_mirrored(found); mirrored < fewest_cells || 3 * mirrored < std::ssize(found)) {
      return false;
    }
    const std::vector<double> depths = depths_of(table);
    std::ranges::for_each(found, [&depths](SwissCell& cell) { cell.depth = depths[cell.row]; });
    std::ranges::move(found, std::back_inserter(cells));
    tables.push_back(std::move(table));
    return true;
  });
  if (tables.empty()) {
    return;
  }
  ProfileDraft with_notation = draft;
  with_notation.obstacle.reset();
  if (!read_notation(cells, known, with_notation)) {
    if (with_notation.obstacle) {
      draft.obstacle = Finding{.message = with_notation.obstacle->message, .line = tables.front().rows.front()->line};
    }
    return;
  }
  with_notation.obstacle = draft.obstacle;
  draft = std::move(with_notation);
  auto cell = cells.begin();
  for (const PlayerTable& table : tables) {
    std::vector<Score> scores(table.rows.size());
    std::size_t mirrored = 0;
    for (std::size_t count = table.rows.size() * table.run_length; count != 0; --count, ++cell) {
      scores[cell->row].points += half_points(points_of(cell->mark));
      scores[cell->row].games += cell->to_facing != 0 ? 1 : 0;
      mirrored += cell->to_facing != 0 ? 1 : 0;
    }
    draft.games += mirrored / 2;
    add_player_table(
        table, Shape::crosstable, scores,
        fmt::format("in {} rounds, the opponents of {} games name each other.", table.run_length, mirrored / 2), known,
        draft);
  }
}

}  // namespace walkover::infer
