#include <absl/strings/str_split.h>

#include <algorithm>

#include "input/text.hpp"
#include "readers/table/cell_kinds.hpp"
#include "readers/table/rearrange/own_games.hpp"
#include "readers/table/spellings.hpp"

namespace walkover {
namespace {

constexpr std::size_t most_rearranged_players = 120;

/// A block whose labels say which column is whose, by a part of the name or by the row's number.
class HeadedGrid {
 public:
  HeadedGrid(const RowBlock& block, const Profile& profile, const Vocabulary& vocabulary)
      : block_(block), profile_(profile), vocabulary_(vocabulary) {}

  /// False, with nothing added, if the block is no grid or is one that the table reader can read as it is.
  bool add_games(Rearranged& into) {
    const std::vector<Cell>& top = block_.rows.front()->cells;
    name_ = static_cast<std::size_t>(std::ranges::find_if(top, may_be_name, &Cell::text) - top.begin());
    std::ranges::copy_if(block_.rows, std::back_inserter(players_),
                         [this](const Row* row) { return may_be_name((*row)[name_].text); });
    if (players_.size() < 3 || players_.size() >= std::min(block_.width, most_rearranged_players) ||
        !(find_columns(true) || find_columns(false)) || !read_cells()) {
      return false;
    }
    return whole_results_ ? add_whole_results(into) : add_scores(into);
  }

 private:
  static std::set<std::string> words_in(const std::string& text) {
    return absl::StrSplit(fold_words(text), ' ', absl::SkipEmpty());
  }

  bool find_columns(bool by_name) {
    std::vector<std::set<std::string>> keys;
    for (const Row* row : players_) {
      const std::uint32_t number = name_ == 0 ? 0 : row_number((*row)[0].text);
      keys.push_back(by_name ? words_in((*row)[name_].text)
                             : std::set{std::to_string(number != 0 ? number : keys.size() + 1)});
    }
    columns_.assign(players_.size(), no_column);
    for (std::size_t column = name_ + 1; column < block_.labels->cells.size(); ++column) {
      std::set<std::string> label = words_in(block_.label(column).text);
      std::erase_if(label, [by_name](const std::string& part) { return by_name && part.size() == 1; });  // An initial.
      const auto fits = [&label](const std::set<std::string>& key) {
        return !label.empty() && std::ranges::includes(key, label);
      };
      if (std::ranges::count_if(keys, fits) == 1) {
        std::size_t& found = columns_[static_cast<std::size_t>(std::ranges::find_if(keys, fits) - keys.begin())];
        found = std::min(found, column);
      }
    }
    // A gap between two players' columns would be a second game, which this way of reading would lose.
    const auto [first, last] = std::ranges::minmax(columns_);
    return last != no_column && last - first + 1 == columns_.size();
  }

  /// A row without a name has further games of the player above. False if a player's own cell has a score, or such
  /// a row has a name in another column.
  bool read_cells() {
    const auto is_word = [this](const Cell& cell) {
      return cell.text.size() > 2 && may_be_name(cell.text) && !profile_.diagonal.contains(cell_key(cell.text));
    };
    std::size_t next_player = 0;
    for (const Row* row : block_.rows) {
      const bool named = next_player < players_.size() && row == players_[next_player];
      next_player += named ? 1 : 0;
      const std::string& own = (*row)[columns_[next_player - 1]].text;
      const bool has_no_score = own.find_first_of("123456789") == std::string::npos && cell_key(own) != "½";
      if (named ? !has_no_score : has_no_score && std::ranges::any_of(row->cells, is_word)) {
        return false;
      }
      has_diagonal_ = has_diagonal_ && profile_.diagonal.contains(cell_key(own));
      for (std::size_t opponent = 0; opponent < players_.size() && has_no_score; ++opponent) {
        const std::string& text = (*row)[columns_[opponent]].text;
        if (opponent != next_player - 1 && !text.empty() && text != ".") {
          read_cell(text, {row->line, (*players_[next_player - 1])[name_].text, (*players_[opponent])[name_].text});
          has_second_rows_ = has_second_rows_ || !named;
          ++(opponent < next_player ? below_ : above_);
        }
      }
    }
    const auto count = [this](auto test) { return std::ranges::count_if(list_.games, test); };
    whole_results_ =
        2 * count([](const OwnGame& game) { return sum_of_score(game.score).has_value(); }) > std::ssize(list_.games);
    has_colours_ = count([](const OwnGame& game) { return game.colour != Colour::unknown; }) != 0;
    // Where nobody has Black, "WW" is two wins and no colour.
    if (has_colours_ && count([](const OwnGame& game) { return game.colour == Colour::black; }) == 0) {
      return false;
    }
    const bool has_plus = count([](const OwnGame& game) { return game.mark == Mark::forfeit_win; }) != 0;
    // Where nobody wins by forfeit, a dash is a game that is still to come. So is a colour without a score.
    std::erase_if(list_.games, [&](const OwnGame& game) {
      const std::string key = cell_key(game.score);
      return (key == "-" && !has_plus) || (has_colours_ && (key == "w" || key == "b" || key == "(w)" || key == "(b)"));
    });
    return list_.games.size() > 2;
  }

  void read_cell(const std::string& text, OwnGame game) {
    read_own_score(text, profile_, game);
    const std::vector<Mark> series =
        game.mark == Mark::unreadable ? profile_.grid.read_series(cell_key(text)) : std::vector<Mark>();
    for (const Mark mark : series.empty() ? std::vector{game.mark} : series) {
      game.mark = mark;
      list_.games.push_back(game);
    }
  }

  std::size_t count_mirrored() const {
    const std::vector<std::size_t> twins = find_twins(list_.games);
    std::size_t count = 0;
    for (std::size_t place = 0; place < twins.size(); ++place) {
      count +=
          twins[place] != no_column && make_one_point(list_.games[place].mark, list_.games[twins[place]].mark) ? 1 : 0;
    }
    return count;
  }

  bool add_scores(Rearranged& into) {
    const std::vector<OwnGame>& games = list_.games;
    list_.told_once = (above_ == 0 || below_ == 0) && std::ranges::count(games, Mark::draw, &OwnGame::mark) != 0 &&
                      10 * std::ranges::count(games, Mark::unreadable, &OwnGame::mark) < std::ssize(games);
    const bool is_plain = !has_colours_ && !has_second_rows_ && (has_diagonal_ || std::ranges::is_sorted(columns_));
    if (!list_.told_once && (is_plain || 4 * count_mirrored() < 3 * games.size())) {
      return false;
    }
    if (list_.told_once) {
      into.guesses.insert("each result in a half-filled grid is taken for that of its row's player");
    }
    add_game_rows(list_, into);
    return true;
  }

  /// Cells such as "1-0" are two accounts of one game if they mirror each other, and otherwise two games.
  bool add_whole_results(Rearranged& into) {
    std::vector<OwnGame>& games = list_.games;
    std::size_t results = 0;
    for (OwnGame& game : games) {
      const Marks marks =
          read_result(game.score, profile_, vocabulary_).value_or(Marks{Mark::unreadable, Mark::unreadable});
      game.mark = marks.white;
      results += make_one_point(marks.white, marks.black) ? 1 : 0;
    }
    // The corner may say "White / Black".
    std::set<Field> corner;
    for (const std::string& part : words_in(block_.label(name_).text)) {
      corner.insert(field_of_label(part, profile_));
    }
    if (10 * results < 9 * games.size() ||
        (5 * count_mirrored() >= 4 * games.size() && !corner.contains(Field::white))) {
      return false;
    }
    into.guesses.insert("each cell of a grid is taken for a game of its own, with the row's player first");
    const std::uint32_t table = into.new_table();
    into.rows.push_back({block_.labels->line, {Cell("home"), Cell("result"), Cell("away")}, table});
    for (const OwnGame& game : games) {
      into.rows.push_back({game.line, {Cell(game.player), Cell(game.score), Cell(game.opponent)}, table});
    }
    return true;
  }

  const RowBlock& block_;
  const Profile& profile_;
  const Vocabulary& vocabulary_;
  std::size_t name_ = 0;
  Rows players_;
  std::vector<std::size_t> columns_;  ///< One for each player.
  OwnGameList list_;
  std::size_t above_ = 0;  ///< How many filled cells are above the diagonal.
  std::size_t below_ = 0;
  bool has_diagonal_ = true;  ///< Each player's own cell is marked.
  bool has_second_rows_ = false;
  bool has_colours_ = false;
  bool whole_results_ = false;
};

}  // namespace

Rearranged rearrange_grids(std::span<const Row> rows, std::span<const RowBlock> blocks, const Profile& profile,
                           const Vocabulary& vocabulary) {
  return replace_blocks(rows, blocks, [&](const RowBlock& block, Rearranged& into) {
    return block.labels != nullptr && HeadedGrid(block, profile, vocabulary).add_games(into);
  });
}

}  // namespace walkover
