#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include <algorithm>
#include <deque>

#include "input/text.hpp"
#include "readers/table/cell_kinds.hpp"
#include "readers/table/rearrange/own_columns.hpp"
#include "readers/table/spellings.hpp"

namespace walkover {
namespace {

/// A card has few columns, and each pair of those with names is tried.
constexpr std::size_t most_card_name_columns = 4;

/// The people in a table, each under the first spelling of their name.
class NameBook {
 public:
  explicit NameBook(const Vocabulary& vocabulary) : vocabulary_(vocabulary) {}

  /// "bye" for a name that stands for no opponent.
  std::string add(const std::string& name) {
    const auto [place, added] = names_.try_emplace(name_key(name), name);
    if (added && (name.empty() || vocabulary_.name_kind(name) == NameKind::bye)) {
      place->second = "bye";
    }
    return place->second;
  }

  /// The longest of the names that stands in a text; empty if none does.
  std::string find_in(const std::string& text) const {
    constexpr std::size_t most_name_words = 6;
    constexpr std::size_t most_words = 40;
    const std::vector<std::string> words = absl::StrSplit(fold_words(text), ' ', absl::SkipEmpty());
    for (std::size_t count = most_name_words; count != 0 && words.size() <= most_words; --count) {
      for (std::size_t first = 0; first + count <= words.size(); ++first) {
        const auto found = names_.find(name_key(absl::StrJoin(std::span(words).subspan(first, count), " ")));
        if (found != names_.end() && found->second != "bye") {
          return found->second;
        }
      }
    }
    return "";
  }

 private:
  const Vocabulary& vocabulary_;
  std::map<std::string, std::string> names_;
};

bool is_card_name(const Cell& cell) {
  return cell.text.size() > 2 && may_be_name(cell.text);
}

class CardFinder {
 public:
  CardFinder(std::span<const Row> rows, const Profile& profile, const Vocabulary& vocabulary)
      : rows_(rows), profile_(profile), vocabulary_(vocabulary) {}

  Rearranged find(std::span<const RowBlock> blocks) && {
    find_game_rows();
    const std::vector<std::size_t> names = name_columns(game_rows_);
    bool found = std::ranges::any_of(names, [this](std::size_t column) { return read_cards(column); });
    // One round of a crosstable would pass for a list, so the crosstable is tried first.
    for (auto block = blocks.begin(); block != blocks.end() && !found; ++block) {
      found = read_crosstable(*block) || read_named_cells(*block);
    }
    for (std::size_t second = 1; second < names.size() && !found; ++second) {
      for (std::size_t first = 0; first < second && !found; ++first) {
        found = read_list(std::min(names[first], names[second]), std::max(names[first], names[second]));
      }
    }
    return std::move(done_);
  }

 private:
  bool has_score(const Row& row) const {
    return std::ranges::any_of(row.cells, [this](const Cell& cell) {
      OwnGame game;
      read_own_score(cell.text, profile_, game);
      return game.mark != Mark::unreadable;
    });
  }

  /// Finds the rows of the commonest width among those with a name and a score, and the labels above the first.
  void find_game_rows() {
    std::map<std::size_t, Rows> by_width;
    for (const Row& row : rows_) {
      if (row.filled() > 1 && std::ranges::any_of(row.cells, is_card_name) && has_score(row)) {
        by_width[row.cells.size()].push_back(&row);
      }
    }
    for (auto& [width, rows] : by_width) {
      game_rows_ = rows.size() > game_rows_.size() ? std::move(rows) : game_rows_;
    }
    for (const Row* row = game_rows_.empty() ? rows_.data() : game_rows_.front();
         row != rows_.data() && is_alike(*--row);) {
      labels_ = labels_ == nullptr && !starts_with_number(row->text()) ? row : labels_;
    }
  }

  bool is_alike(const Row& row) const {
    return row.cells.size() == game_rows_.front()->cells.size() && row.filled() > 1;
  }
  bool is_labels(const Row& row) const { return labels_ != nullptr && row.text() == labels_->text(); }

  /// The columns that mostly have names, those with the most different ones first.
  static std::vector<std::size_t> name_columns(const Rows& rows) {
    std::multimap<std::size_t, std::size_t, std::greater<>> by_count;
    for (std::size_t column = 0; !rows.empty() && column < rows.front()->cells.size(); ++column) {
      std::set<std::string_view> texts;
      std::ranges::for_each(rows, [&](const Row* row) { texts.insert((*row)[column].text); });
      const auto has_name = [column](const Row* row) { return is_card_name((*row)[column]); };
      if (texts.size() > 2 && 2 * std::ranges::count_if(rows, has_name) > std::ssize(rows)) {
        by_count.emplace(texts.size(), column);
      }
    }
    std::vector<std::size_t> columns;
    for (auto entry = by_count.begin(); entry != by_count.end() && columns.size() < most_card_name_columns; ++entry) {
      columns.push_back(entry->second);
    }
    return columns;
  }

  /// A row of the games' width is a game if it has a score, or starts with a number as a round does.
  bool is_game(const Row& row, std::size_t opponent) const {
    return is_alike(row) && !is_labels(row) && field_of_label(row[opponent].text, profile_) != Field::total &&
           (is_card_name(row[opponent]) || (row[opponent].text.empty() && row_number(row[0].text) != 0)) &&
           (has_score(row) || starts_with_number(row.text()));
  }

  /// Between spaces an empty cell leaves no trace. A shorter row that goes on counting a card's rounds gets one back,
  /// after its last name, where a rating would be.
  const Row* with_lost_cells(const Row& row, const Row* before, std::size_t opponent) {
    const std::size_t width = game_rows_.front()->cells.size();
    if (before == nullptr || before->table != row.table || row.cells.size() >= width ||
        row.cells.size() <= opponent + 1 || row_number((*before)[0].text) == 0 ||
        row_number(row[0].text) != row_number((*before)[0].text) + 1 || !is_card_name(row[opponent])) {
      return &row;
    }
    Row& mended = made_.emplace_back(row);
    mended.cells.insert(mended.cells.begin() + static_cast<long>(opponent) + 1, width - row.cells.size(), Cell());
    return &mended;
  }

  /// A card's player is the one whose name stands above it, and who is an opponent on other cards.
  bool read_cards(std::size_t opponent) {
    constexpr std::size_t most_lines_above = 12;
    NameBook book(vocabulary_);
    std::ranges::for_each(game_rows_, [&](const Row* row) { book.add((*row)[opponent].text); });
    OwnRows own{.labels = labels_, .name_columns = {opponent}};
    std::set<const Row*> taken;
    Rows between;
    for (const Row& written : rows_) {
      const Row* before = own.rows.empty() ? nullptr : own.rows.back();
      const Row& row = *with_lost_cells(written, between.empty() ? before : nullptr, opponent);
      // A last row that starts with an empty cell holds sums and averages.
      if (!is_game(row, opponent) || (row[0].text.empty() && !(*game_rows_.front())[0].text.empty())) {
        between.push_back(&written);
        continue;
      }
      std::string player;
      for (std::size_t up = 1; up <= std::min(between.size(), most_lines_above) && player.empty(); ++up) {
        player = book.find_in(between[between.size() - up]->text());
        taken.insert(player.empty() ? nullptr : between[between.size() - up]);
      }
      const bool goes_on = before != nullptr && before->table == row.table &&
                           (between.empty() || row_number(row[0].text) > row_number((*before)[0].text));
      if (player.empty() && !goes_on) {
        return false;
      }
      own.games.push_back({row.line, player.empty() ? own.games.back().player : player, book.add(row[opponent].text)});
      own.rows.push_back(&row);
      taken.insert(&written);
      between.clear();
    }
    return replace(taken, read_own_columns(std::move(own), profile_));
  }

  /// Two players may well meet twice with opposite results, so a row's twin must have its round too.
  bool read_list(std::size_t player, std::size_t opponent) {
    const auto field = [this](std::size_t column) {
      return labels_ == nullptr ? Field::other : column_of((*labels_)[column], profile_).field;
    };
    if (field(player) == Field::opponent) {
      std::swap(player, opponent);
    }
    if (field(player) >= Field::white && field(player) <= Field::away) {
      return false;
    }
    NameBook book(vocabulary_);
    OwnRows own{.labels = labels_, .name_columns = {player, opponent}};
    for (const Row& row : rows_) {
      if (is_game(row, player) && !row[player].text.empty()) {
        own.rows.push_back(&row);
        own.games.push_back({row.line, book.add(row[player].text), book.add(row[opponent].text)});
      }
    }
    const std::set<const Row*> taken(own.rows.begin(), own.rows.end());
    const auto list = read_own_columns(std::move(own), profile_);
    if (!list || std::ranges::all_of(list->games, [](const OwnGame& game) { return game.round == 0; })) {
      return false;
    }
    if (field(opponent) != Field::opponent) {
      done_.guesses.insert("a lone score is taken for that of the first player");
    }
    return replace(taken, list);
  }

  /// The columns in which most rows have the name of another row's player.
  static std::vector<std::size_t> opponent_columns(const RowBlock& block, std::size_t name) {
    std::set<std::string> players;
    std::ranges::for_each(block.rows, [&](const Row* row) { players.insert(name_key((*row)[name].text)); });
    std::vector<std::size_t> columns;
    for (std::size_t column = name + 1; column < block.width; ++column) {
      const auto is_player = [&](const Row* row) {
        return is_card_name((*row)[column]) && (*row)[column].text != (*row)[name].text &&
               players.contains(name_key((*row)[column].text));
      };
      if (2 * std::ranges::count_if(block.rows, is_player) > std::ssize(block.rows)) {
        columns.push_back(column);
      }
    }
    return columns;
  }

  /// Each round has the same few columns, of which the opponent's need not be the first.
  bool read_crosstable(const RowBlock& block) {
    constexpr std::size_t fewest_columns = 5;
    constexpr std::size_t most_cells_each = 6;
    const std::vector<Cell>& top = block.rows.front()->cells;
    const auto name = static_cast<std::size_t>(std::ranges::find_if(top, is_card_name) - top.begin());
    const std::vector<std::size_t> columns =
        block.width < fewest_columns || std::ranges::count_if(top, is_card_name) < 2 ? std::vector<std::size_t>()
                                                                                     : opponent_columns(block, name);
    const std::size_t step = columns.size() < 2 ? 0 : columns[1] - columns[0];
    const auto is_out_of_step = [&](std::size_t column) { return (column - columns[0]) % step != 0; };
    for (std::size_t before = 0; before < step && step <= most_cells_each && name + before < columns[0] &&
                                 std::ranges::none_of(columns, is_out_of_step);
         ++before) {
      const std::size_t start = columns[0] - before;
      NameBook book(vocabulary_);
      OwnRows own{.name_columns = {before}};
      for (const Row* row : block.rows) {
        book.add((*row)[name].text);
      }
      for (const Row* row : block.players(name)) {
        for (std::size_t first = start; first < block.width; first += step) {
          const Cell& opponent = (*row)[first + before];
          // A last round may be too empty to have proved itself.
          if (is_card_name(opponent) && (first + before <= columns.back() || !book.find_in(opponent.text).empty())) {
            const std::size_t round = (first - start) / step + 1;
            Row& game = made_.emplace_back(Row{row->line});
            std::ranges::generate_n(std::back_inserter(game.cells), static_cast<long>(step),
                                    [&, column = first]() mutable { return (*row)[column++]; });
            own.rows.push_back(&game);
            own.games.push_back({.line = row->line,
                                 .player = book.add((*row)[name].text),
                                 .opponent = book.add(opponent.text),
                                 .round = static_cast<std::uint32_t>(round)});
          }
        }
      }
      if (replace(rows_of(block), read_own_columns(std::move(own), profile_))) {
        return true;
      }
    }
    return false;
  }

  /// A round's cell may have the opponent's name and the score together, as "½ v Birch" does.
  bool read_named_cells(const RowBlock& block) {
    const std::vector<Cell>& top = block.rows.front()->cells;
    const auto is_mixed = [](const Cell& cell) {
      return is_card_name(cell) && cell.text.find(' ') != std::string::npos;
    };
    if (std::ranges::count_if(top, is_mixed) < 3) {
      return false;
    }
    const auto name = static_cast<std::size_t>(std::ranges::find_if(top, is_card_name) - top.begin());
    NameBook book(vocabulary_);
    std::ranges::for_each(block.rows, [&](const Row* row) { book.add((*row)[name].text); });
    if (std::none_of(top.begin() + static_cast<long>(name) + 1, top.end(),
                     [&](const Cell& cell) { return !book.find_in(cell.text).empty(); })) {
      return false;
    }
    OwnRows own;
    for (const Row* row : block.players(name)) {
      for (std::size_t column = name + 1; column < block.width; ++column) {
        if (const std::string opponent = book.find_in((*row)[column].text); !opponent.empty()) {
          std::vector<std::string> words = absl::StrSplit((*row)[column].text, ' ');
          std::erase_if(words, [&, spaced = " " + fold_words(opponent) + " "](const std::string& part) {
            return (may_be_name(part) && spaced.find(" " + fold_words(part) + " ") != std::string::npos) ||
                   (is_letter(part.front()) && profile_.versus.contains(part));
          });
          own.rows.push_back(&made_.emplace_back(Row{row->line, {Cell(absl::StrJoin(words, " "))}}));
          own.games.push_back({.line = row->line,
                               .player = book.add((*row)[name].text),
                               .opponent = opponent,
                               .round = first_number(block.label(column).text)});
        }
      }
    }
    return replace(rows_of(block), read_own_columns(std::move(own), profile_));
  }

  static std::set<const Row*> rows_of(const RowBlock& block) {
    std::set<const Row*> rows(block.rows.begin(), block.rows.end());
    rows.insert(block.labels);
    return rows;
  }

  /// Puts the games, if there are any, in the place of the first of the rows that they came from.
  bool replace(const std::set<const Row*>& taken, const std::optional<OwnGameList>& list) {
    if (!list) {
      return false;
    }
    bool added = false;
    for (const Row& row : rows_) {
      if (!taken.contains(&row) && !is_labels(row)) {
        done_.rows.push_back(row);
      } else if (taken.contains(&row) && !std::exchange(added, true)) {
        add_game_rows(*list, done_);
      }
    }
    return added;
  }

  std::span<const Row> rows_;
  const Profile& profile_;
  const Vocabulary& vocabulary_;
  Rows game_rows_;
  const Row* labels_ = nullptr;
  std::deque<Row> made_;
  Rearranged done_;
};

}  // namespace

Rearranged rearrange_cards(std::span<const Row> rows, std::span<const RowBlock> blocks, const Profile& profile,
                           const Vocabulary& vocabulary) {
  return CardFinder(rows, profile, vocabulary).find(blocks);
}

}  // namespace walkover
