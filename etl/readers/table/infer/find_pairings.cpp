#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>

#include "input/text.hpp"
#include "readers/table/cell_kinds.hpp"
#include "readers/table/infer/columns.hpp"
#include "readers/table/infer/pairing_columns.hpp"
#include "readers/table/infer/shapes.hpp"
#include "readers/table/spellings.hpp"

namespace walkover::infer {
namespace {

/// A list has few columns. The search tries pairs of them, so it stops here.
constexpr std::size_t most_list_columns = 60;
constexpr std::size_t rows_to_place_by = 300;

/// How the results of a list read.
struct Tally {
  std::size_t games = 0;  ///< Results of a game of chess. A 0-0 is left out, since other sports have many.
  std::size_t draws = 0;
  std::size_t first_wins = 0;
  std::size_t halves = 0;  ///< The draws that are written with half points, as only chess and its like do.
  std::size_t others = 0;  ///< Any other text, such as a match's score.

  /// Boards come under their matches' scores. But without draws, many other scores mean another sport.
  bool is_chess() const {
    return games - draws + halves != 0 && (halves != 0 ? 2 * games >= others : games >= 3 * others);
  }
};

std::optional<Marks> marks_in(const Row& row, const PairingColumns& columns, const Knowledge& known,
                              const ProfileDraft& draft) {
  const std::string& first = row[columns.results[0]].text;
  const std::string& second = row[columns.results[1]].text;
  if (const auto coded = draft.results.find(first); coded != draft.results.end()) {
    return coded->second;
  }
  if (columns.results[1] != no_column) {
    return first.empty() || second.empty() || first.size() + second.size() > 12
               ? std::nullopt
               : read_result(cell_key(first) + "-" + cell_key(second), known.standard, known.vocabulary);
  }
  if (!first.empty() && (first == row[columns.names[0]].text || first == row[columns.names[1]].text)) {
    return first == row[columns.names[0]].text ? Marks{Mark::win, Mark::loss} : Marks{Mark::loss, Mark::win};
  }
  return first.size() > 24 || whole_number(first) ? std::nullopt : read_result(first, known.standard, known.vocabulary);
}

Tally tally_of(std::span<const Row* const> rows, const PairingColumns& columns, const Knowledge& known,
               const ProfileDraft& draft) {
  Tally tally;
  for (const Row* row : rows) {
    const std::string& text = (*row)[columns.results[0]].text;
    const auto marks = text.empty() ? Marks() : marks_in(*row, columns, known, draft);
    if (!marks || half_points(points_of(marks->white)) + half_points(points_of(marks->black)) == 1 ||
        marks == Marks{Mark::loss, Mark::loss}) {
      ++tally.others;
    } else if (marks->white != Mark::pending && marks->white != marks->black) {
      ++tally.games;
      tally.first_wins += points_of(marks->white) == Points::one ? 1 : 0;
    } else if (marks->white == Mark::draw) {
      ++tally.games;
      ++tally.draws;
      tally.halves += starts_with_number(text) ? 1 : 0;
    }
  }
  return tally;
}

/// How many different texts two columns share. The players of several rounds stand on both sides.
std::size_t count_shared(const Rows& rows, std::size_t one, std::size_t other) {
  std::unordered_set<std::string_view> texts;
  for (const Row* row : rows) {
    texts.insert((*row)[one].text);
  }
  texts.erase("");
  return static_cast<std::size_t>(std::ranges::count_if(rows, [&](const Row* row) {
    return (*row)[one].text != (*row)[other].text && texts.erase((*row)[other].text) != 0;
  }));
}

bool has_colour_labels(const PairingList& list, const Knowledge& known) {
  const Field first = colour_in_label(list.block.label(list.columns.names[0]), known);
  const Field second = colour_in_label(list.block.label(list.columns.names[1]), known);
  return first != Field::other && second != Field::other && first != second;
}

/// Finds the columns of the players and results in one block.
class ListFinder {
 public:
  ListFinder(const RowBlock& block, const Knowledge& known)
      : block_(block),
        known_(known),
        width_(std::min(block.width, most_list_columns)),
        rows_(block.rows.begin(),
              block.rows.begin() + static_cast<long>(std::min(block.rows.size(), rows_to_place_by))) {}

  std::optional<PairingColumns> find() {
    find_results();
    if (!find_names()) {
      return std::nullopt;
    }
    if (columns_.results[0] == no_column) {
      find_one_sided_results();
    }
    return columns_.results[0] == no_column ? std::nullopt : std::optional(columns_);
  }

 private:
  /// Takes the column, or the two, with the most results. A block of other scores gets columns too, so that they count
  /// against the few 1-0 that a page of football has.
  void find_results() {
    std::vector<std::size_t> scores;
    std::pair<std::size_t, std::size_t> most;
    const auto consider = [&](std::size_t first, std::size_t second, std::size_t others) {
      const PairingColumns columns{.results = {first, second}};
      const Tally tally = tally_of(rows_, columns, known_, {});
      // A column of one side's scores has a ½ here and there, which alone reads as a draw too.
      if (const std::pair merit(tally.games, others);
          merit > most && (tally.games + others) * 2 > tally.games + tally.others) {
        most = merit;
        columns_ = columns;
      }
    };
    for (std::size_t column = 0; column < width_; ++column) {
      std::size_t sums = 0;
      std::size_t lone = 0;
      std::size_t filled = 0;
      for (const Row* row : rows_) {
        const std::string& text = (*row)[column].text;
        sums += sum_of_score(text).value_or(0) > 1 ? 1 : 0;
        lone += !text.empty() && text.size() <= 4 && known_.standard.grid.read(cell_key(text)) ? 1 : 0;
        filled += text.empty() ? 0 : 1;
      }
      if (2 * lone > filled && count_distinct(rows_, column) > ((*rows_.back())[column].text == "-" ? 1 : 0)) {
        scores.push_back(column);
      } else if (filled != 0) {
        consider(column, no_column, sums);
      }
    }
    for (std::size_t place = 1; place < scores.size(); ++place) {
      consider(scores[place - 1], scores[place], 0);
    }
    // A single column whose games were all drawn looks like one side's scores.
    for (std::size_t place = 0; place < scores.size() && most.first == 0; ++place) {
      consider(count_distinct(rows_, scores[place]) == 1 ? scores[place] : no_column, no_column, 0);
    }
  }

  /// The players' columns are those that are labelled with the colours, or else the two with the most different names.
  /// A list may have nothing but members' numbers.
  bool find_names() {
    std::vector<std::pair<std::size_t, std::size_t>> names;  // How good each column is, and the column.
    std::vector<std::pair<std::size_t, std::size_t>> numbers;
    for (std::size_t column = 0; column < width_; ++column) {
      const Content content = column == columns_.results[0] ? Content::other : content_of(rows_, column, known_);
      const Field field =
          content == Content::names ? column_of(block_.label(column), known_.standard).field : Field::other;
      const bool labelled =
          field == Field::name || field == Field::surname || (field >= Field::white && field <= Field::opponent);
      if (content == Content::names && (field == Field::other || labelled)) {
        const bool coloured = colour_in_label(block_.label(column), known_) != Field::other;
        names.emplace_back(count_distinct(rows_, column) + (labelled ? 2 : coloured ? 1 : 0) * rows_.size(), column);
      } else if (content == Content::numbers && first_number((*rows_.front())[column].text) > 3'000) {
        numbers.emplace_back(count_distinct(rows_, column), column);
      }
    }
    std::erase_if(names, [&](const auto& name) { return rows_.size() > 3 && name.first == 1; });
    // The last column of names may be the winner's, and then repeats one of the two before it.
    if (const std::size_t count = names.size(); count > 2 && columns_.results[0] == no_column) {
      const auto repeats = [&](const Row* row) {
        const auto text = [&](std::size_t place) -> const std::string& { return (*row)[names[place].second].text; };
        return text(count - 1) == text(count - 2) || text(count - 1) == text(count - 3);
      };
      names.resize(count - (3 * std::ranges::count_if(rows_, repeats) > std::ssize(rows_) ? 1 : 0));
    }
    constexpr std::size_t fewest_rows_of_numbers = 10;
    auto& found =
        names.empty() && rows_.size() >= fewest_rows_of_numbers && columns_.results[1] == no_column ? numbers : names;
    if (found.size() < 2) {
      return false;
    }
    std::ranges::stable_sort(found, std::greater(), [](const auto& name) { return name.first; });
    columns_.names = {std::min(found[0].second, found[1].second), std::max(found[0].second, found[1].second)};
    // With four columns of about as many texts, each player has two, such as a surname and a first name.
    if (found.size() > 3 && found[0].first <= rows_.size() && 4 * found[2].first >= 3 * found[1].first &&
        2 * found[3].first > found[0].first) {
      std::array columns = {found[0].second, found[1].second, found[2].second, found[3].second};
      std::ranges::sort(columns);
      columns_.names = {columns[0], columns[2]};
    }
    return true;
  }

  /// A column may give the first player's score, a code, or the winner. Each has few texts, or those of the names.
  void find_one_sided_results() {
    constexpr std::size_t most_codes = 5;
    std::size_t most = rows_.size() / 2;
    // Unless the names are labelled with the colours, a column of colours is the first player's and not the winner's.
    const bool coloured = colour_in_label(block_.label(columns_.names[0]), known_) != Field::other;
    for (std::size_t column = 0; column < width_; ++column) {
      const auto fits = [&](const Row* row) {
        const std::string& text = (*row)[column].text;
        const Field field = text.size() > 12 || !coloured ? Field::other : field_of_label(text, known_.standard);
        return !text.empty() &&
               (text == (*row)[columns_.names[0]].text || text == (*row)[columns_.names[1]].text ||
                field == Field::white || field == Field::black || known_.standard.grid.read(cell_key(text)) ||
                is_result(text, known_.standard, known_.vocabulary));
      };
      const Field field = column_of(block_.label(column), known_.standard).field;
      if (column == columns_.names[0] || column == columns_.names[1] ||
          (field != Field::other && field != Field::result && field != Field::total) ||
          count_distinct(rows_, column) < 2) {
        continue;
      }
      const bool coded = field == Field::result && count_distinct(rows_, column) <= most_codes;
      const std::size_t count = coded ? rows_.size() + 1 : static_cast<std::size_t>(std::ranges::count_if(rows_, fits));
      if (count > most) {
        most = count;
        columns_.results[0] = column;
      }
    }
  }

  const RowBlock& block_;
  const Knowledge& known_;
  std::size_t width_;
  Rows rows_;
  PairingColumns columns_;
};

/// Gives meanings to the texts of a column that has no result of two sides: the winner's colour, the first player's
/// score, or codes. Of three codes the rarest is taken for a draw, and 1, or else the highest, for the first player's
/// win.
void add_one_sided_results(const PairingList& list, const Knowledge& known, ProfileDraft& draft) {
  std::map<std::string, std::size_t> counts;
  for (const Row* row : list.block.rows) {
    const std::string& text = (*row)[list.columns.results[0]].text;
    if (!text.empty() && text.find_first_of("{}") == std::string::npos && !marks_in(*row, list.columns, known, {})) {
      ++counts[text];
    }
  }
  const bool coloured = has_colour_labels(list, known);
  const auto is_code = [](const auto& entry) {
    return entry.first.size() == 1 && (is_digit(entry.first[0]) || to_lower(entry.first[0]) == 'x');
  };
  if (coloured && counts.size() == 3 && std::ranges::all_of(counts, is_code)) {
    const std::string draw =
        !is_digit(counts.rbegin()->first[0])
            ? counts.rbegin()->first
            : std::ranges::min_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
    counts.erase(draw);
    const std::string win = counts.contains("1") ? "1" : counts.rbegin()->first;
    counts.erase(win);
    draft.results = {{win, {Mark::win, Mark::loss}},
                     {draw, {Mark::draw, Mark::draw}},
                     {counts.begin()->first, {Mark::loss, Mark::win}}};
    draft.guesses.insert(fmt::format("'{}' is taken for a win of White, '{}' for a draw and '{}' for a win of Black",
                                     win, draw, counts.begin()->first));
    return;
  }
  for (const auto& [text, count] : counts) {
    const Field colour = field_of_label(text, known.standard);
    const auto score = known.standard.grid.read(cell_key(text));
    if (coloured && (colour == Field::white || colour == Field::black)) {
      draft.results[text] = colour == Field::white ? Marks{Mark::win, Mark::loss} : Marks{Mark::loss, Mark::win};
    } else if (score &&
               (score->marks[0] == Mark::win || score->marks[0] == Mark::loss || score->marks[0] == Mark::draw)) {
      draft.results[text] = {score->marks[0], mirror(score->marks[0])};
      draft.guesses.insert(
          fmt::format("a lone score is taken for that of {}", coloured ? "White" : "the first player"));
    }
  }
}

/// True if the result, or a sign such as "vs", stands between the names.
bool has_sign_between(const PairingList& list, const Knowledge& known) {
  const auto [first, second] = list.columns.names;
  for (std::size_t column = first + 1; column < second; ++column) {
    if (column == list.columns.results[0] || known.standard.versus.contains((*list.block.rows.back())[column].text)) {
      return true;
    }
  }
  return false;
}

/// True if nearly every game is also listed from the other player's side, as on the players' own cards.
bool lists_games_twice(const PairingList& list, const Knowledge& known, const ProfileDraft& draft) {
  std::set<std::tuple<std::string_view, std::string_view, Mark>> games;
  for (const Row* row : list.block.rows) {
    games.emplace((*row)[list.columns.names[0]].text, (*row)[list.columns.names[1]].text,
                  marks_in(*row, list.columns, known, draft).value_or(Marks()).white);
  }
  return 10 * std::ranges::count_if(
                  games,
                  [&games](const auto& game) {
                    return games.contains({std::get<1>(game), std::get<0>(game), mirror(std::get<2>(game))});
                  }) >=
         9 * std::ssize(games);
}

/// Which players mostly win if each result is read in the order of the names.
enum class Winners : std::uint8_t { unclear, stronger, weaker };

Winners winners_of(const PairingList& list, const GivenHeader& header, const Knowledge& known,
                   const ProfileDraft& draft) {
  constexpr long fewest_wins = 4;
  const auto rating = [&header](const Row& row, std::string_view side) {
    const auto is_rating = [side](const std::string& label) {
      return label.starts_with(side) && label.ends_with("rating");
    };
    const auto label = std::ranges::find_if(header.labels, is_rating);
    return label == header.labels.end()
               ? 0
               : first_number(row[static_cast<std::size_t>(label - header.labels.begin())].text);
  };
  long lead = 0;
  long decided = 0;
  for (const Row* row : list.block.rows) {
    const Mark mark = marks_in(*row, list.columns, known, draft).value_or(Marks()).white;
    if ((mark == Mark::win || mark == Mark::loss) && rating(*row, "home") != 0 && rating(*row, "away") != 0) {
      lead += (rating(*row, "home") < rating(*row, "away")) == (mark == Mark::win) ? 1 : -1;
      ++decided;
    }
  }
  if (std::abs(lead) < fewest_wins || 3 * std::abs(lead) < decided) {
    return Winners::unclear;
  }
  return lead > 0 ? Winners::weaker : Winners::stronger;
}

/// True if the players' labels are two different unknown words, as Black and White in an unknown language would be.
/// "Pemain 1" and "Pemain 2" are not, since they differ only in a number or a letter.
bool labels_may_be_colours(const PairingList& list, const Knowledge& known) {
  std::array<std::string, 2> words;
  for (const std::size_t side : {0, 1}) {
    const Cell& label = list.block.label(list.columns.names[side]);
    if (column_of(label, known.standard).field != Field::other || colour_in_label(label, known) != Field::other) {
      return false;
    }
    const std::string folded = fold_words(label.text);
    for (const std::string_view part : split_at(folded, " ")) {
      words[side] += part.size() > 1 ? part : "";
    }
    std::erase_if(words[side], is_digit);
  }
  return !words[0].empty() && !words[1].empty() && words[0] != words[1];
}

/// A list may name Black first and still write White's score first. Only known labels or the ratings rule that out.
void guess_order_of_scores(const PairingList& list, const GivenHeader& header, const Knowledge& known,
                           ProfileDraft& draft) {
  const Winners winners = winners_of(list, header, known, draft);
  if (winners == Winners::weaker) {
    draft.guesses.insert(
        "each result is taken in the order of the names, though the lower-rated player then mostly wins");
  } else if (winners == Winners::unclear && labels_may_be_colours(list, known)) {
    draft.guesses.insert("each result is taken in the order of the names, though the first of them may be Black");
  }
}

/// True if two columns have both zeros and higher whole numbers, as the goals of two teams do.
bool has_goals(const RowBlock& block) {
  std::size_t columns = 0;
  for (std::size_t column = 0; column < block.width; ++column) {
    std::set<std::optional<std::uint32_t>> numbers;
    std::ranges::for_each(block.rows, [&](const Row* row) { numbers.insert(whole_number((*row)[column].text)); });
    columns += *numbers.begin() == 0U && *numbers.rbegin() > 1U && *numbers.rbegin() < 20U ? 1 : 0;
  }
  return columns > 1;
}

void add_list(const PairingList& list, const Knowledge& known, ProfileDraft& whole) {
  ProfileDraft draft;
  const auto [first, second] = list.columns.names;
  Tally tally = tally_of(list.block.rows, list.columns, known, draft);
  if (list.columns.results[1] == no_column && tally.games - tally.draws < tally.others) {
    add_one_sided_results(list, known, draft);
    tally = tally_of(list.block.rows, list.columns, known, draft);
  }
  const bool coloured = has_colour_labels(list, known);
  constexpr std::size_t fewest_games = 3;
  if (!tally.is_chess() || (tally.games < fewest_games && !coloured)) {
    return;
  }
  // The rows of matches, and those of games that are still to come, would only blur what the other columns hold.
  PairingList games = list;
  Rows& rows = games.block.rows;
  std::erase_if(rows, [&](const Row* row) { return tally_of({&row, 1}, list.columns, known, draft).games == 0; });

  const bool recurring = 4 * count_shared(rows, first, second) > count_distinct(rows, second);
  const bool opposed = coloured || recurring || (whole.cut == Cut::words && list.columns.results[1] == no_column) ||
                       has_sign_between(games, known);
  const bool names_winner = std::ranges::any_of(rows, [&](const Row* row) {
    return std::ranges::any_of(list.columns.names, [&](std::size_t name) {
      return (*row)[name].text == (*row)[list.columns.results[0]].text;
    });
  });
  const bool both_win = tally.first_wins != 0 && tally.first_wins + tally.draws != tally.games;
  // A list of ratings has a name, a club and a number of wins too. A result of two sides, or a half point for each,
  // shows that it is none.
  const bool one_sided = names_winner || !draft.results.empty();
  if (one_sided ? !coloured && (!recurring || !both_win || tally.draws == 0 || has_goals(list.block))
                : !opposed && list.columns.results[1] != no_column && tally.halves == 0) {
    return;
  }
  GivenHeader header = label_pairings(games, known, draft);
  add_name_cells(rows, first, draft);
  add_name_cells(rows, second, draft);
  const auto has_rating = [](const std::string& text) { return text.find("rating") != std::string::npos; };
  const bool rated =
      std::ranges::any_of(header.labels, has_rating) || std::ranges::any_of(draft.name_cells, has_rating);
  const auto has_board = [&](const Row* row) { return starts_with_number((*row)[list.columns.names[0]].text); };
  if (content_of(rows, first, known) != Content::names) {
    if (tally.halves == 0) {
      return;
    }
    draft.name_cells.insert("{national_id}");
    draft.guesses.insert(
        fmt::format("columns {} and {} are taken for the players' numbers in your register", first + 1, second + 1));
  } else if (std::ranges::all_of(rows, has_board)) {
    draft.name_cells.insert("{board} {name}");
  }
  if (!opposed && !rated) {
    draft.guesses.insert(fmt::format("columns {} and {} are taken for the two sides", first + 1, second + 1));
  }
  // No sport with goals has so many games that all end 1-0 or 0-1.
  constexpr long games_beyond_chance = 8;
  const auto in_digits = std::ranges::count_if(
      rows, [&](const Row* row) { return starts_with_number((*row)[list.columns.results[0]].text); });
  if (tally.halves == 0 && !coloured && !rated && (one_sided || tally.others != 0 || in_digits < games_beyond_chance)) {
    draft.guesses.insert("the results are taken for chess, though there is no half point, rating or colour to show it");
  }
  if (!coloured && list.block.labels != nullptr && list.columns.results[0] > second && !names_winner) {
    guess_order_of_scores(games, header, known, draft);
  }
  if (lists_games_twice(games, known, draft)) {
    draft.guesses.insert("each row is taken for a game of its own, though each has a twin with the players exchanged");
  }
  whole.results.merge(draft.results);
  whole.name_cells.merge(draft.name_cells);
  whole.guesses.merge(draft.guesses);
  whole.games += tally.games;
  whole.add(std::move(header),
            fmt::format("From line {}: {} rows have two players and a result.", rows.front()->line, tally.games));
}

}  // namespace

void find_pairings(const Blocks& blocks, const Knowledge& known, ProfileDraft& draft) {
  std::vector<PairingList> lists;
  std::map<PairingColumns, std::size_t> list_of;
  for (const RowBlock* block : blocks) {
    const bool alone = draft.cut == Cut::words && block->rows.size() == 1;
    const auto columns = block->width < 3 || alone ? std::nullopt : ListFinder(*block, known).find();
    if (!columns) {
      continue;
    }
    const auto [place, added] = list_of.emplace(*columns, lists.size());
    RowBlock& all = (added ? lists.emplace_back(PairingList{*columns, {block->labels}}) : lists[place->second]).block;
    std::ranges::copy(block->rows, std::back_inserter(all.rows));
    all.width = std::max(all.width, block->width);
  }
  // Where two headers fit a block equally well, the reader takes the earlier, so the longer list comes first.
  std::ranges::stable_sort(lists, std::greater(), [](const PairingList& list) { return list.block.rows.size(); });
  // The reader tries each header on each block. It reports the rows of any list beyond these as unread.
  constexpr std::size_t most_lists = 16;
  for (const PairingList& list : std::span(lists).first(std::min(lists.size(), most_lists))) {
    add_list(list, known, draft);
  }
}

}  // namespace walkover::infer
