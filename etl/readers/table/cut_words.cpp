#include "readers/table/cut_words.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <map>
#include <utility>

#include "input/text.hpp"
#include "readers/table/cell_kinds.hpp"
#include "readers/table/find_results.hpp"
#include "readers/table/row_tokens.hpp"
#include "readers/table/spellings.hpp"

namespace walkover {
namespace {

/// A longer row is a paragraph of prose.
constexpr std::size_t longest_cut_row = 600;

/// The columns that one player's tokens fill.
struct PlayerCells {
  std::vector<std::string> numbers;  ///< Those before the name.
  std::string date;
  std::string title;
  std::string name;
  std::string rating;
  std::string other;
};

bool is_lower_case(char c) {
  return c >= 'a' && c <= 'z';
}

/// False for a part of a sentence, which has many words or ends in one in lower case.
bool is_name_not_prose(std::string_view name) {
  constexpr long most_words = 6;
  return may_be_name(name) && std::ranges::count(name, ' ') < most_words &&
         name.find_first_of("[]{}<>=;") == std::string_view::npos &&
         (is_lower_case(name.front()) || !is_lower_case(name[name.rfind(' ') + 1]));
}

/// True if parts of a cell have HTML classes of their own. One may mark a forfeit, and words alone would lose that.
bool has_marked_parts(const Cell& cell) {
  const auto is_marked = [](const Markup::Span& span) { return !span.classes.empty() && !span.text.empty(); };
  return cell.markup && std::ranges::count_if(cell.markup->spans, is_marked) > 1;
}

class WordCutter {
 public:
  WordCutter(const Profile& profile, const Vocabulary& vocabulary) : profile_(profile), vocabulary_(vocabulary) {}

  std::vector<Row> cut(std::span<const Row> rows) {
    for (const Row& row : with_a_game_a_line(rows)) {
      const std::string text = row.text();
      const bool may_fit = row.heading == 0 && text.size() <= longest_cut_row && text.find(' ') != std::string::npos;
      const RowTokens tokens = may_fit ? tokens_of(row, profile_, vocabulary_) : RowTokens();
      std::vector<std::string> cells = as_pairing(tokens);
      const bool pairing = !cells.empty();
      cells = pairing || std::ranges::any_of(row.cells, has_marked_parts) ? std::move(cells) : as_standing(tokens);
      if (pairing || cells.empty()) {
        end_standings();
        cells = pairing ? std::move(cells) : as_labels(tokens);
      } else {
        ++standings_;
      }
      cut_.push_back({row.line, {cells.begin(), cells.end()}, row.table, row.heading});
      if (cells.empty()) {
        cut_.back().cells.emplace_back(text);
      }
    }
    end_standings();
    return std::move(cut_);
  }

 private:
  static constexpr std::size_t standing_columns = 6;

  /// Parts a paragraph such as "Round 1: Alder - Birch 1-0, Cedar - Damson ½-½." into its caption and its games.
  std::vector<Row> with_a_game_a_line(std::span<const Row> rows) const {
    static const RE2 game(
        R"( ?([^;]{5,120}? (?:[01+-]|½|1/2|0[.,]5) ?[-:/] ?(?:[01+-]|½|1/2|0[.,]5)(?: [^ ,;]{1,12})?)(?:[,;] |[.,;]?$))");
    static const RE2 caption(R"(([^:,;]{1,40}): )");
    std::vector<Row> lines;
    for (const Row& row : rows) {
      re2::StringPiece rest(row.cells.size() == 1 && row.heading == 0 &&
                                    row[0].text.find_first_of(",;") != std::string::npos
                                ? row[0].text.c_str()
                                : "");
      std::vector<Row> parts;
      std::string part;
      if (RE2::Consume(&rest, caption, &part)) {
        parts.push_back({row.line, {Cell(part)}, row.table});
      }
      std::size_t games = 0;
      for (; !rest.empty() && RE2::Consume(&rest, game, &part); ++games) {
        parts.push_back({row.line, {Cell(part)}, row.table});
      }
      // A table may have a whole game in each cell.
      if (row.cells.size() > 1) {
        for (const Cell& cell : row.cells) {
          if (const Row line{row.line, {cell}, row.table};
              cell.text.size() > 10 && is_line_with_result(line, vocabulary_)) {
            parts.push_back(line);
            ++games;
          }
        }
      }
      const bool is_list = games > 1 && rest.empty() && (row.cells.size() == 1 || row.filled() <= games + 1);
      lines.insert(lines.end(), is_list ? parts.data() : &row, is_list ? parts.data() + parts.size() : &row + 1);
    }
    return lines;
  }

  /// Makes one token of the first words after a name that are a game's result, or else of those that are any score.
  bool join_result(RowTokens& words) const {
    constexpr std::size_t most_words = 5;
    const auto name = std::ranges::find(words, TokenKind::text, &RowToken::kind);
    const auto numbers = std::ranges::count(name, words.end(), TokenKind::number, &RowToken::kind);
    // In "Alder 1-0 Default" the last word is the opponent, where in "Alder - Birch 1-0 default" it is the result's.
    const bool ends_with_absentee =
        vocabulary_.name_kind(words.back().text) == NameKind::absentee &&
        std::ranges::count(with_names_joined(words, true), TokenKind::text, &RowToken::kind) == 2 &&
        name->text.find('-') == std::string::npos;
    for (const bool of_game : {true, false}) {
      for (auto first = name; first != words.end(); ++first) {
        // A result in words is a verb between the names, or the last word. Looking up any other word would be slow.
        const bool in_name =
            first->kind == TokenKind::text && !is_lower_case(first->text.front()) && first + 1 != words.end();
        if (first == name || in_name || first->kind == TokenKind::rating) {
          continue;
        }
        // A result has no rating in it, and no two numbers side by side.
        const auto parts = [](const RowToken& word, const RowToken& next) {
          return next.kind == TokenKind::rating || (word.kind == TokenKind::number && next.kind == TokenKind::number);
        };
        const auto limit = first + std::min<long>(most_words, words.end() - first - (ends_with_absentee ? 1 : 0));
        if (limit == first) {
          continue;
        }
        const auto longest = std::min(std::adjacent_find(first, limit, parts), limit - 1) + 1;
        for (auto end = longest; end != first; --end) {
          std::string text;
          std::for_each(first, end, [&text](const RowToken& word) { add_word(text, word.text); });
          text.erase(text.size() > 1 && (text.back() == '.' || text.back() == ',') ? text.size() - 1 : text.size());
          // Beside other scores, a lone ½ is one side's. A lone = is one only at the end of a line.
          const bool lone =
              end == first + 1 && (cell_key(text) == "½" ? numbers > 1 : text == "=" && end != words.end());
          if (of_game ? !lone && is_result(text, profile_, vocabulary_) : sum_of_score(text).has_value()) {
            *first = {TokenKind::result, std::move(text)};
            words.erase(first + 1, end);
            return true;
          }
        }
      }
    }
    return false;
  }

  /// Makes a result of a score for each side, as in "Alder 1 Birch 0" or "Alder ½ v ½ Birch".
  bool join_scores(RowTokens& words) const {
    std::vector<RowTokens::iterator> scores;
    for (auto word = std::ranges::find(words, TokenKind::text, &RowToken::kind); word != words.end(); ++word) {
      if (word->kind == TokenKind::number) {
        scores.push_back(word);
      }
    }
    const auto is_text = [](const RowToken& word) { return word.kind == TokenKind::text; };
    if (scores.size() != 2 || std::none_of(scores[0], words.end(), is_text)) {
      return false;
    }
    std::string text = scores[0]->text + "-" + scores[1]->text;
    text.erase(text.find_last_not_of(".,;") + 1);
    if (!is_result(text, profile_, vocabulary_) && !sum_of_score(text)) {
      return false;
    }
    *scores[0] = {TokenKind::result, text};
    words.erase(scores[1]);
    return true;
  }

  PlayerCells player_of(TokenSpan tokens) const {
    PlayerCells player;
    for (const RowToken& token : tokens) {
      const bool before_name = player.name.empty();
      // A label may stand before a number, as in "Board 3".
      const Field field = token.kind == TokenKind::text ? field_of_label(token.text, profile_) : Field::other;
      if (token.kind == TokenKind::text && before_name) {
        player.name = field == Field::board || field == Field::round ? "" : token.text;
      } else if (token.kind == TokenKind::number && before_name) {
        player.numbers.push_back(token.text);
      } else if (token.kind == TokenKind::date) {
        player.date = token.text;
      } else if (token.kind == TokenKind::title) {
        player.title = token.text;
      } else if (token.kind == TokenKind::rating && player.rating.empty()) {
        player.rating = token.text;
      } else if (token.kind != TokenKind::versus && token.kind != TokenKind::result) {
        add_word(player.other, token.text);
      }
    }
    player.name.erase(player.name.find_last_not_of(",;") + 1);
    player.numbers.insert(player.numbers.begin(), player.numbers.size() < 2 ? 2 - player.numbers.size() : 0, "");
    return player;
  }

  /// Where the second player starts: after the sign or the result between the names, or else at the second name.
  static std::size_t second_player(const RowTokens& tokens) {
    std::vector<std::size_t> names;
    for (std::size_t place = 0; place < tokens.size(); ++place) {
      if (tokens[place].kind == TokenKind::text) {
        names.push_back(place);
      }
    }
    if (names.size() < 2) {
      return 0;
    }
    const auto last_between = [&](TokenKind kind, std::size_t end) {
      while (--end > names.front() && tokens[end].kind != kind) {
      }
      return end == names.front() ? 0 : end;
    };
    // Words after the result are the second name, unless two names with a sign between them come before it.
    const std::size_t result = last_between(TokenKind::result, names.back());
    const std::size_t last_name = result == 0 ? names.back() : *(std::ranges::lower_bound(names, result) - 1);
    const std::size_t versus = last_name == names.front() ? 0 : last_between(TokenKind::versus, last_name);
    if (versus != 0 || result != 0) {
      return versus != 0 ? versus : result;
    }
    if (names.size() != 2 || (!tokens[names[1]].starts_cell && tokens[names[1] - 1].kind == TokenKind::number)) {
      return 0;
    }
    return names[1] - (tokens[names[1] - 1].kind == TokenKind::title ? 1 : 0);
  }

  /// Parts two names that only a hyphen joins, as in "Alder-Birch 1-0".
  static void part_at_hyphen(RowTokens& tokens) {
    const auto name = std::ranges::find(tokens, TokenKind::text, &RowToken::kind);
    if (std::ranges::count(tokens, TokenKind::text, &RowToken::kind) == 1 && std::ranges::count(name->text, '-') == 1 &&
        name->text.back() != '-') {
      const std::string second(trim(std::string_view(name->text).substr(name->text.find('-') + 1)));
      name->text.erase(name->text.find('-'));
      tokens.insert(name + 1, {{TokenKind::versus, "-"}, {TokenKind::text, second}});
    }
  }

  std::vector<std::string> as_pairing(RowTokens words) const {
    constexpr long most_numbers = 8;  // A row with more is a crosstable's.
    const auto texts = std::ranges::count(words, TokenKind::text, &RowToken::kind);
    if (texts == 0 || std::ranges::count(words, TokenKind::number, &RowToken::kind) > most_numbers) {
      return {};
    }
    const bool has_result = join_result(words) || join_scores(words);
    RowTokens tokens = with_names_joined(words, true);
    // A second game in the line must not pass for a remark on the first.
    const auto is_further_result = [](const RowToken& word) {
      return word.kind == TokenKind::number && sum_of_score(word.text) == 1;
    };
    const bool has_further_result = std::ranges::any_of(tokens, is_further_result) ||
                                    std::ranges::adjacent_find(tokens, [](const RowToken& word, const RowToken& next) {
                                      return word.kind == TokenKind::number && next.text == "-" &&
                                             word.text.size() <= 3 && first_number(word.text) <= 1;
                                    }) != tokens.end();
    if (has_result && has_further_result && std::ranges::count(tokens, TokenKind::text, &RowToken::kind) > 2) {
      return {};
    }
    if (has_result) {
      part_at_hyphen(tokens);
    }
    const std::size_t second = second_player(tokens);
    const auto result =
        static_cast<std::size_t>(std::ranges::find(tokens, TokenKind::result, &RowToken::kind) - tokens.begin());
    // A game without a result is told from other text only by the games above it.
    const bool pending = !has_result && second != 0 && tokens[second].kind == TokenKind::versus && standings_ == 0 &&
                         !cut_.empty() && cut_.back().cells.size() > 1;
    if (second == 0 || (!has_result && !pending)) {
      return {};
    }
    const std::size_t end = result > second ? result : tokens.size();
    const PlayerCells one = player_of(TokenSpan(tokens).first(second));
    const PlayerCells other = player_of(TokenSpan(tokens).subspan(second, end - second));
    const auto is_side = [this](const std::string& name) {
      return is_name_not_prose(name) || (!name.empty() && vocabulary_.name_kind(name) != NameKind::person);
    };
    if (!is_side(one.name) || !is_side(other.name)) {
      return {};
    }
    std::string rest;
    for (const RowToken& token : TokenSpan(tokens).subspan(std::min(end + 1, tokens.size()))) {
      add_word(rest, token.text);
    }
    return {one.date,  one.numbers[0], one.numbers[1], one.title,    one.name,    one.rating,
            one.other, other.title,    other.name,     other.rating, other.other, has_result ? tokens[result].text : "",
            rest};
  }

  std::vector<std::string> as_labels(const RowTokens& words) const {
    std::vector<std::string> colours;
    for (const RowToken& word : words) {
      const Field field = word.kind == TokenKind::text ? field_of_label(word.text, profile_) : Field::other;
      if (field == Field::white || field == Field::black) {
        colours.push_back(word.text);
      }
    }
    constexpr std::size_t most_labels = 12;
    if (colours.size() != 2 || words.size() > most_labels) {
      return {};
    }
    return {"", "", "", "", colours[0], "", "", "", colours[1], "", "", "", ""};
  }

  bool is_short_cell(const RowToken& word) const {
    constexpr std::size_t longest_cell = 10;
    if (word.kind != TokenKind::text) {
      return word.text.size() <= longest_cell && word.kind != TokenKind::rating && word.kind != TokenKind::title &&
             word.kind != TokenKind::date;
    }
    const std::string key = cell_key(word.text);
    return word.text.size() <= longest_cell &&
           (std::ranges::any_of(key, is_digit) || profile_.diagonal.contains(key) ||
            vocabulary_.name_kind(label_key(key)) == NameKind::bye || profile_.crosstable.read(label_key(key)));
  }

  /// The cells of a run. A space may part a result from its opponent, as in "W 12", and a colour may follow in
  /// brackets.
  static std::vector<std::string> cells_of_run(TokenSpan run) {
    const auto is_lone_sign = [](const RowToken& word) { return word.text.size() == 1 && !is_digit(word.text[0]); };
    const auto is_parted = [&](const RowToken& word, const RowToken& next) {
      return is_lone_sign(word) && is_digit(next.text.front());
    };
    std::size_t parted = 0;
    for (std::size_t place = 1; place < run.size(); ++place) {
      parted += is_parted(run[place - 1], run[place]) && run[place].text != "0" && run[place].text != "1" ? 1 : 0;
    }
    std::vector<std::string> cells;
    for (std::size_t place = 0; place < run.size(); ++place) {
      if (place > 0 &&
          (run[place].kind == TokenKind::bracket || (parted > 1 && is_parted(run[place - 1], run[place])))) {
        add_word(cells.back(), run[place].text);
      } else {
        cells.push_back(run[place].text);
      }
    }
    return cells;
  }

  std::vector<std::string> as_standing(const RowTokens& words) const {
    constexpr std::size_t shortest_run = 3;
    const auto is_short = [this](const RowToken& word) { return is_short_cell(word); };
    TokenSpan run;
    const auto is_name = [&](const RowToken& word) { return word.kind == TokenKind::text && !is_short(word); };
    for (auto first = std::ranges::find_if(words, is_name); first != words.end();) {
      first = std::find_if(first, words.end(), is_short);
      const auto end = std::find_if_not(first, words.end(), is_short);
      run = end - first > std::ssize(run) ? TokenSpan(first, end) : run;
      first = end;
    }
    if (run.size() < shortest_run) {
      return {};
    }
    const PlayerCells player = player_of(with_names_joined({words.data(), run.data()}, true));
    std::vector<std::string> cells = cells_of_run(run);
    const std::vector<std::string_view> texts(cells.begin(), cells.end());
    if (!is_name_not_prose(player.name) || (player.numbers[1].empty() && standings_ == 0 && counts_up(texts))) {
      return {};
    }
    // One number stands first, where the blocks look for it.
    const bool single = player.numbers[0].empty();
    cells.insert(cells.begin(), {player.numbers[single ? 1 : 0], single ? "" : player.numbers[1], player.title,
                                 player.name, player.rating, player.other});
    return cells;
  }

  /// Lines the runs of a crosstable up from the right. A run that is longer than most has taken in what stood before
  /// it, such as an initial or the 0 of a missing rating.
  void end_standings() {
    const std::span<Row> rows = std::span(cut_).last(std::exchange(standings_, 0));
    std::map<std::size_t, std::size_t, std::greater<>> rows_of_width;
    for (const Row& row : rows) {
      ++rows_of_width[row.cells.size()];
    }
    const auto usual = std::ranges::max_element(rows_of_width, {}, [](const auto& count) { return count.second; });
    for (Row& row : rows) {
      if (row.cells.size() > usual->first) {
        const auto run = row.cells.begin() + standing_columns;
        row.cells.erase(run, run + static_cast<long>(row.cells.size() - usual->first));
      }
    }
    add_empty_diagonal(rows);
  }

  /// Spaces leave no trace of an empty cell. If the runs' first cells mirror each other once each row has one at its
  /// own place, they are a grid with an empty diagonal.
  void add_empty_diagonal(std::span<Row> rows) const {
    const auto result = [&](std::size_t row, std::size_t other) {
      const std::string& text = rows[row][standing_columns + other - (other > row ? 1 : 0)].text;
      return profile_.grid.read(cell_key(text)).value_or(CellMeaning()).marks;
    };
    for (std::size_t row = 0; row < rows.size(); ++row) {
      for (std::size_t other = 0; other < row; ++other) {
        const std::span<const Mark> one = result(row, other);
        const std::span<const Mark> two = result(other, row);
        if (one.empty() || two.empty() || one.front() != mirror(two.front())) {
          return;
        }
      }
    }
    for (std::size_t row = 0; rows.size() > 3 && row < rows.size(); ++row) {
      rows[row].cells.emplace(rows[row].cells.begin() + static_cast<long>(standing_columns + row));
    }
  }

  const Profile& profile_;
  const Vocabulary& vocabulary_;
  std::vector<Row> cut_;
  std::size_t standings_ = 0;  ///< How many of the last rows are a crosstable's.
};

}  // namespace

Sheet read_spaced(std::string_view text) {
  Sheet sheet;
  std::uint32_t number = 0;
  for (const std::string_view line : table_lines(text)) {
    ++number;
    if (line.size() > longest_cut_row || (line.starts_with('#') && line.find("  ") == std::string_view::npos)) {
      sheet.add_line(number, line);
      continue;
    }
    std::vector<std::string> cells;
    const std::string spaced = plain(line);
    for (std::string_view rest = trim(spaced); !rest.empty();) {
      const std::size_t end = std::min({rest.find_first_of("\t|"), rest.find("  "), rest.size()});
      cells.emplace_back(rest.substr(0, end));
      rest = trim(rest.substr(std::min(end + 1, rest.size())));
    }
    sheet.add(number, cells);
  }
  return sheet;
}

std::vector<Row> cut_into_words(std::span<const Row> rows, const Profile& profile, const Vocabulary& vocabulary) {
  return WordCutter(profile, vocabulary).cut(rows);
}

}  // namespace walkover
