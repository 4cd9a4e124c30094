#include "readers/table/given_headers.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "input/text.hpp"
#include "readers/table/cell_kinds.hpp"
#include "readers/table/find_results.hpp"
#include "readers/table/player.hpp"
#include "readers/table/spellings.hpp"

namespace walkover {
namespace {

/// A given header, spelled out for one block.
struct Placing {
  const GivenHeader* given = nullptr;
  std::size_t run_length = 0;  ///< How many rounds or opponents the block has.
  Row labels;
  Header header;
  std::size_t fitting = 0;  ///< How many rows have a result under it.
};

/// The rounds keep the numbers that the table's own labels give them, since it may start at a later round.
std::vector<std::uint32_t> run_numbers(const GivenHeader& given, std::size_t length, const RowBlock& block) {
  std::vector<std::uint32_t> stated;
  std::vector<std::uint32_t> counted;
  for (std::uint32_t place = 0; place < length; ++place) {
    stated.push_back(first_number(block.label(given.run_at + place * given.cells_each).text));
    counted.push_back(place + 1);
  }
  const auto is_round = [](std::uint32_t number) { return number != 0 && number < 100; };
  const bool ordered = std::ranges::is_sorted(stated) || std::ranges::is_sorted(stated, std::greater());
  return given.shape == Shape::crosstable && ordered && stated.front() != stated.back() &&
                 std::ranges::all_of(stated, is_round)
             ? stated
             : counted;
}

std::optional<Placing> spell_out(const GivenHeader& given, const RowBlock& block, const Profile& profile) {
  const Row& first = *block.rows.front();
  Placing placing{&given, 0, {block.labels == nullptr ? first.line : block.labels->line, {}, first.table}};
  std::vector<Cell>& cells = placing.labels.cells;
  cells = std::vector<Cell>(given.labels.begin(), given.labels.end());
  if (given.shape != Shape::pairings) {
    if (block.width <= cells.size()) {
      return std::nullopt;
    }
    placing.run_length = (block.width - cells.size() + given.cells_each - 1) / given.cells_each;
    auto place = cells.begin() + static_cast<long>(given.run_at);
    for (const std::uint32_t number : run_numbers(given, placing.run_length, block)) {
      place = cells.emplace(place, std::to_string(number)) + 1;
    }
  }
  auto header = read_header({&placing.labels, 1}, profile, true);
  if (!header || header->layout != (given.shape == Shape::pairings ? Layout::pairings : Layout::players)) {
    return std::nullopt;
  }
  placing.header = std::move(*header);
  return placing;
}

/// The row with one cell for each label. A row that lacks cells is left short, for the reader to place its games.
Row fitted_row(const Row& row, const Placing& placing) {
  const GivenHeader& given = *placing.given;
  Row fitted{row.line, {}, row.table};
  for (std::size_t column = 0; column < row.cells.size() && fitted.cells.size() < placing.labels.cells.size();) {
    const bool in_run = fitted.cells.size() >= given.run_at && fitted.cells.size() < given.run_at + placing.run_length;
    fitted.cells.push_back(joined_cell(row, column, in_run ? given.cells_each : 1));
    column += in_run ? given.cells_each : 1;
  }
  return fitted;
}

class GivenTables {
 public:
  GivenTables(const Profile& profile, const Vocabulary& vocabulary) : profile_(profile), vocabulary_(vocabulary) {}

  Tables find(std::span<const Row> rows) {
    const Row* next = rows.data();
    for (const RowBlock& block : find_blocks(rows, profile_, vocabulary_)) {
      const std::optional<Placing> placing = best_placing(block);
      const Rows data = !placing                                   ? Rows()
                        : placing->given->shape == Shape::pairings ? pairings_of(block, placing->header)
                                                                   : block.players(placing->header.name());
      // The rows of another table are no captions, though "Round | 3" would read as one.
      const bool other_table = !placing && block.width > 2 && block.rows.size() > 2;
      bool open = false;
      for (auto row = data.begin(); next <= block.rows.back(); ++next) {
        if (row != data.end() && *row == next) {
          if (!std::exchange(open, true) || (placing->given->shape == Shape::pairings && !captions_.empty())) {
            start_table(*placing, row == data.begin() ? block.labels : nullptr);
          }
          std::ranges::copy(std::exchange(captions_, {}), std::back_inserter(found_.others));
          found_.tables.back().rows.push_back(&found_.made.emplace_back(fitted_row(**row++, *placing)));
        } else if (next != block.labels) {
          (other_table && next >= block.rows.front() ? found_.others : captions_).push_back(next);
        }
      }
    }
    for (; next != rows.data() + rows.size(); ++next) {
      captions_.push_back(next);
    }
    found_.footer = std::move(captions_);
    return std::move(found_);
  }

 private:
  void start_table(const Placing& placing, const Row* own_labels) {
    Header header = placing.header;
    header.row = &found_.made.emplace_back(placing.labels);
    found_.tables.push_back(
        {std::exchange(captions_, {}), std::make_shared<const Header>(std::move(header)), {}, own_labels});
  }

  /// How many players the row has beside the result of a finished game: two, one for a bye, or none.
  int count_sides(const Row& row, const Header& header) const {
    const auto is_player = [&](Side side) {
      const std::string& name = row[header.name(side)].text;
      const bool stands_for_one = (name.starts_with('?') || std::ranges::any_of(name, is_letter)) &&
                                  vocabulary_.name_kind(name) != NameKind::person;  // Such as "?" or "N.N.".
      return may_be_name(name) || stands_for_one || (!profile_.own.name_cells.empty() && whole_number(name) >= 100) ? 1
                                                                                                                    : 0;
    };
    const auto marks = marks_of_row(row, header, profile_, vocabulary_);
    return marks && marks->white != Mark::pending ? is_player(Side::first) + is_player(Side::second) : 0;
  }

  bool has_game(const Row& row, const Placing& placing) const {
    const GivenHeader& given = *placing.given;
    for (std::size_t place = 0; place < placing.run_length; ++place) {
      const Cell cell = joined_cell(row, given.run_at + place * given.cells_each, given.cells_each);
      const std::string key = cell_key(marked_text(cell, profile_));
      const auto names_opponent = [&](const ColourLetters& letters) {
        return profile_.crosstable.read(key, letters).value_or(CellMeaning()).opponent != 0;
      };
      if (given.shape == Shape::grid ? !profile_.grid.read_series(key).empty()
                                     : std::ranges::any_of(profile_.colours, names_opponent) || names_opponent({})) {
        return true;
      }
    }
    return false;
  }

  /// A line of text that stands alone is likelier the title of an annotated game than a result. It is a game only if
  /// the lists above have both its players, and no game between them.
  bool is_further_game(const Row& row, const Header& header) const {
    const std::string& first = row[header.name(Side::first)].text;
    const std::string& second = row[header.name(Side::second)].text;
    return players_.contains(first) && players_.contains(second) && !pairs_.contains({first, second});
  }

  std::size_t count_fitting(const RowBlock& block, const Placing& placing) const {
    const Shape shape = placing.given->shape;
    if (shape == Shape::pairings) {
      const bool alone =
          profile_.cut == Cut::words && block.rows.size() == 1 && !is_further_game(*block.rows.front(), placing.header);
      return static_cast<std::size_t>(std::ranges::count_if(
          block.rows, [&](const Row* row) { return !alone && count_sides(*row, placing.header) == 2; }));
    }
    const Rows players = block.players(placing.header.name());
    const auto count = std::ranges::count_if(players, [&](const Row* row) { return has_game(*row, placing); });
    // A grid that has the right number of columns outranks one that takes in a column of totals.
    const bool square = placing.run_length == players.size();
    const bool fits = 3 * count > std::ssize(players) && (shape != Shape::grid || placing.run_length >= players.size());
    return fits ? static_cast<std::size_t>(count) + (shape == Shape::grid && square ? 1 : 0) : 0;
  }

  std::optional<Placing> best_placing(const RowBlock& block) const {
    std::optional<Placing> best;
    for (const GivenHeader& given : profile_.headers) {
      if (auto placing = spell_out(given, block, profile_)) {
        placing->fitting = count_fitting(block, *placing);
        if (placing->fitting > (best ? best->fitting : 0)) {
          best = std::move(placing);
        }
      }
    }
    return best;
  }

  /// The rows of a block that are games, finished or not. A row with a match's score, or with two teams' names and
  /// nothing else, is a caption.
  Rows pairings_of(const RowBlock& block, const Header& header) {
    for (const Row* row : block.rows) {
      if (count_sides(*row, header) != 0) {
        const std::string& first = (*row)[header.name(Side::first)].text;
        const std::string& second = (*row)[header.name(Side::second)].text;
        players_.insert({first, second});
        if (profile_.cut == Cut::words) {
          pairs_.emplace(first, second);
        }
      }
    }
    players_.erase("");
    Rows games;
    std::ranges::copy_if(block.rows, std::back_inserter(games), [&](const Row* row) {
      const std::string& first = (*row)[header.name(Side::first)].text;
      const std::string& second = (*row)[header.name(Side::second)].text;
      if (count_sides(*row, header) != 0 || players_.contains(first) || players_.contains(second)) {
        return true;
      }
      const std::string result = result_text(*row, header);
      const bool numbered = row_number((*row)[header.find(Field::board)].text) != 0;
      const bool has_result = !result.empty() && field_of_label(result, profile_) == Field::other;
      // A row with two points may be two games, unless it heads the others.
      return sum_of_score(result).value_or(0) <= (row == block.rows.front() ? 1 : 2) && may_be_name(first) &&
             (numbered || (may_be_name(second) && has_result));
    });
    return games;
  }

  const Profile& profile_;
  const Vocabulary& vocabulary_;
  Tables found_;
  Rows captions_;
  std::set<std::string_view> players_;  ///< The names in the finished games so far.
  std::set<std::pair<std::string_view, std::string_view>> pairs_;
};

}  // namespace

bool is_usable(const GivenHeader& header, const Profile& profile) {
  const Row row;
  return spell_out(header, {nullptr, {&row}, header.labels.size() + 1}, profile).has_value();
}

Tables find_given_tables(std::span<const Row> rows, const Profile& profile, const Vocabulary& vocabulary) {
  return GivenTables(profile, vocabulary).find(rows);
}

}  // namespace walkover
