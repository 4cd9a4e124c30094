#include "readers/table/rearrange/rearrange.hpp"

#include <algorithm>

#include "input/text.hpp"
#include "readers/table/cell_kinds.hpp"
#include "readers/table/rearrange/own_games.hpp"
#include "readers/table/spellings.hpp"

namespace walkover {
namespace {

/// Lists of pairings that stand side by side, such as two rounds, become one list after the other.
class SideBySide {
 public:
  SideBySide(const RowBlock& block, const Profile& profile, const Vocabulary& vocabulary)
      : block_(block), profile_(profile), vocabulary_(vocabulary) {}

  bool add_lists(Rearranged& into) const {
    constexpr std::size_t fewest_columns = 6;
    constexpr std::size_t most_columns = 60;
    std::vector<std::size_t> names;
    std::vector<std::size_t> results;
    for (std::size_t column = 0;
         column < block_.width && block_.width >= fewest_columns && block_.width <= most_columns; ++column) {
      if (has_results(column)) {
        results.push_back(column);
      } else if (has_mostly(column,
                            [](const Row&, const std::string& text) { return text.size() > 2 && may_be_name(text); })) {
        names.push_back(column);
      }
    }
    if (results.size() < 2 || names.size() < 2 * results.size()) {
      return false;
    }
    const std::size_t step = results[1] - results[0];
    // Columns before the first list, such as the board's number, belong to every list.
    const std::size_t shared = block_.width - std::min(block_.width, step * results.size());
    for (std::size_t list = 0; list < results.size(); ++list) {
      const auto is_inside = [&](std::size_t column) { return column >= shared && (column - shared) / step == list; };
      if (results[list] != results[0] + list * step || !is_inside(results[list]) ||
          std::ranges::count_if(names, is_inside) < 2) {
        return false;
      }
    }
    Rows rows = block_.rows;
    rows.insert(rows.begin(), block_.labels == nullptr ? 0 : 1, block_.labels);
    for (std::size_t list = 0; list < results.size(); ++list) {
      const std::uint32_t table = into.new_table();
      for (const Row* row : rows) {
        Row part{row->line, {}, table};
        for (std::size_t column = 0; column < shared + step; ++column) {
          part.cells.push_back((*row)[column < shared ? column : column + list * step]);
        }
        into.rows.insert(into.rows.end(), part.filled() == 0 ? 0 : 1, part);
      }
    }
    return true;
  }

 private:
  template <typename Test>
  bool has_mostly(std::size_t column, Test test) const {
    return 2 * std::ranges::count_if(block_.rows, [&](const Row* row) { return test(*row, (*row)[column].text); }) >
           std::ssize(block_.rows);
  }

  /// True for a column of results, and for the first of two columns with a score for each side.
  bool has_results(std::size_t column) const {
    return has_mostly(column, [&](const Row& row, const std::string& text) {
      const std::string& next = row[column + 1].text;
      return (plain_score(text).empty() && is_result(text, profile_, vocabulary_)) ||
             (!text.empty() && !next.empty() && sum_of_score(text + "-" + next) == 1);
    });
  }

  const RowBlock& block_;
  const Profile& profile_;
  const Vocabulary& vocabulary_;
};

/// A list may have no column of results, and labels that tell them: Winner and Loser with a column that marks a draw,
/// or a column of yes and no for each result. Such a list gets a column of results.
class ResultsInLabels {
 public:
  ResultsInLabels(const RowBlock& block, const Profile& profile, const Vocabulary& vocabulary)
      : block_(block), profile_(profile), vocabulary_(vocabulary) {}

  bool add_list(Rearranged& into) {
    read_labels();
    const bool by_names = winner_ != no_column && loser_ != no_column;
    const auto has_other_score = [](const Row* row) {
      return std::ranges::any_of(row->cells, [](const Cell& cell) {
        return sum_of_score(cell.text.substr(0, cell.text.find_first_of(" ,"))) > 1;
      });
    };
    if (has_result_column_ || (!by_names && flags_.size() < 3) || std::ranges::any_of(block_.rows, has_other_score)) {
      return false;
    }
    add_row(*block_.labels, "result", into);
    if (by_names) {
      into.rows.back().cells[winner_] = Cell(winner_ < loser_ ? "home" : "away");
      into.rows.back().cells[loser_] = Cell(winner_ < loser_ ? "away" : "home");
      into.guesses.insert("a list of winners and losers is taken for games of chess that were played");
    }
    for (const Row* row : block_.rows) {
      std::vector<std::string> results;
      for (const auto& [column, result] : flags_) {
        const std::string& text = (*row)[column].text;
        results.insert(results.end(), !text.empty() && vocabulary_.answer(text) != false ? 1 : 0, result);
      }
      const std::string unmarked = !by_names ? "" : winner_ < loser_ ? "1-0" : "0-1";
      add_row(*row, results.empty() ? unmarked : results.size() == 1 ? results.front() : "several results", into);
    }
    return true;
  }

 private:
  void read_labels() {
    for (std::size_t column = 0; column < block_.labels->cells.size(); ++column) {
      const std::string key = label_key(block_.label(column).text);
      const auto has_name = [column](const Row* row) { return may_be_name((*row)[column].text); };
      has_result_column_ = has_result_column_ || column_of(block_.label(column), profile_).field == Field::result;
      if (key.size() < 3 || !is_letter(key.front())) {
        continue;
      }
      if (const auto marks = read_result(key, profile_, vocabulary_)) {
        flags_[column] = marks->white == Mark::win ? "1-0" : marks->white == Mark::loss ? "0-1" : "½-½";
      } else if (const auto own = profile_.grid.read(key);
                 own && 2 * std::ranges::count_if(block_.rows, has_name) > std::ssize(block_.rows)) {
        (own->marks.front() == Mark::win ? winner_ : loser_) = column;
      }
    }
  }

  void add_row(const Row& row, const std::string& result, Rearranged& into) const {
    Row& added = into.rows.emplace_back(row);
    added.cells.resize(std::max(block_.labels->cells.size(), block_.width));
    for (const auto& [column, flag] : flags_) {
      added.cells[column] = Cell();
    }
    added.cells.emplace_back(result);
  }

  const RowBlock& block_;
  const Profile& profile_;
  const Vocabulary& vocabulary_;
  std::size_t winner_ = no_column;
  std::size_t loser_ = no_column;
  bool has_result_column_ = false;
  std::map<std::size_t, std::string> flags_;  ///< The columns of yes and no, and the result that each stands for.
};

/// A game may take two rows, each with a player and a score. The proof is that every two scores add up to one point.
bool join_rows_in_pairs(const RowBlock& block, const Profile& profile, Rearranged& into) {
  constexpr std::size_t fewest_rows = 6;
  const Rows& rows = block.rows;
  const auto mark = [&](std::size_t row, std::size_t column) {
    OwnGame game;
    read_own_score((*rows[row])[column].text, profile, game);
    return game.mark;
  };
  const auto has_scores = [&](std::size_t column) {
    std::set<Mark> firsts;
    for (std::size_t row = 0; row < rows.size(); row += 2) {
      if (!make_one_point(*firsts.insert(mark(row, column)).first, mark(row + 1, column))) {
        return false;
      }
    }
    return firsts.size() > 1;
  };
  // A row with two names is a game in itself.
  const auto has_one_name = [](const Row* row) {
    return std::ranges::count_if(row->cells,
                                 [](const Cell& cell) { return cell.text.size() > 3 && may_be_name(cell.text); }) == 1;
  };
  bool found = false;
  for (std::size_t column = 0; column < block.width && !found && rows.size() >= fewest_rows && rows.size() % 2 == 0;
       ++column) {
    found = has_scores(column);
  }
  if (!found || !std::ranges::all_of(rows, has_one_name)) {
    return false;
  }
  into.guesses.insert("every two rows are taken for one game");
  const std::uint32_t table = into.new_table();
  for (std::size_t row = 0; row < rows.size(); row += 2) {
    Row& joined = into.rows.emplace_back(Row{rows[row]->line, {}, table});
    for (std::size_t column = 0; column < 2 * block.width; ++column) {
      joined.cells.push_back((*rows[row + column / block.width])[column % block.width]);
    }
  }
  return true;
}

}  // namespace

Rearranged replace_blocks(std::span<const Row> rows, std::span<const RowBlock> blocks, const BlockReplacer& add) {
  Rearranged done;
  const Row* next = rows.data();
  for (const RowBlock& block : blocks) {
    // The rows before the block are copied only once it is known to be replaced, since most files have no such block.
    Rearranged part;
    if (!add(block, part)) {
      continue;
    }
    std::copy_if(next, block.rows.front(), std::back_inserter(done.rows),
                 [&block](const Row& row) { return &row != block.labels; });
    next = block.rows.back() + 1;
    const auto earlier = static_cast<std::uint32_t>(done.rows.size());
    for (Row& row : part.rows) {
      row.table -= row.table > UINT32_MAX / 2 ? earlier : 0;  // The part has numbered its tables as if it came first.
      done.rows.push_back(std::move(row));
    }
    done.guesses.merge(part.guesses);
    done.second_mentions += part.second_mentions;
  }
  if (!done.rows.empty()) {
    done.rows.insert(done.rows.end(), next, rows.data() + rows.size());
  }
  return done;
}

Rearranged rearrange_into_games(std::span<const Row> rows, const Profile& profile, const Vocabulary& vocabulary) {
  const std::vector<RowBlock> blocks = find_blocks(rows, profile, vocabulary);
  Rearranged done = rearrange_grids(rows, blocks, profile, vocabulary);
  if (done.rows.empty()) {
    done = replace_blocks(rows, blocks, [&](const RowBlock& block, Rearranged& into) {
      return SideBySide(block, profile, vocabulary).add_lists(into) || join_rows_in_pairs(block, profile, into) ||
             (block.labels != nullptr && ResultsInLabels(block, profile, vocabulary).add_list(into));
    });
  }
  return done.rows.empty() && !blocks.empty() ? rearrange_cards(rows, blocks, profile, vocabulary) : done;
}

}  // namespace walkover
