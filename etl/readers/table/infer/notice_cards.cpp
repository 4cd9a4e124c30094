#include <algorithm>

#include "input/text.hpp"
#include "readers/table/cell_kinds.hpp"
#include "readers/table/infer/columns.hpp"
#include "readers/table/infer/shapes.hpp"
#include "readers/table/rearrange/own_games.hpp"
#include "readers/table/spellings.hpp"

namespace walkover::infer {
namespace {

/// Standings have names and scores too, but in order. A list of ratings may have numbers of wins, but no halves and no
/// colours.
bool has_scores_of_card(const RowBlock& block, const Knowledge& known) {
  bool has_colours = false;
  bool has_scores = false;
  bool has_halves = false;
  for (std::size_t column = 0; column < block.width; ++column) {
    std::vector<int> points;
    std::set<std::string> keys;
    for (const Row* row : block.rows) {
      OwnGame game;
      read_own_score((*row)[column].text, known.standard, game);
      points.insert(points.end(), game.mark == Mark::unreadable || game.score == "-" ? 0 : 1,
                    half_points(points_of(game.mark)));
      has_colours = has_colours || game.colour != Colour::unknown;
      keys.insert(keys.size() > 2 ? "" : cell_key(game.score));
    }
    has_colours = has_colours || std::ranges::any_of(known.standard.colours, [&keys](const ColourLetters& letters) {
                    return keys == std::set{letters.white, letters.black};
                  });
    if (4 * points.size() > 3 * block.rows.size() && !std::ranges::is_sorted(points, std::greater())) {
      has_scores = true;
      has_halves = has_halves || std::ranges::count(points, 1) != 0;
    } else if (!points.empty() && points.size() == block.rows.size() && has_colours) {
      has_scores = true;
    }
  }
  return has_scores && (has_halves || has_colours);
}

/// Standings may have a tie-break that looks like a column of scores. But they also have points that never rise.
bool has_falling_points(const RowBlock& block) {
  constexpr double most_points = 100;
  for (std::size_t column = 0; column < block.width; ++column) {
    std::vector<double> points;
    points.reserve(block.rows.size());
    for (const Row* row : block.rows) {
      points.push_back(leading_number<double>(plain_score((*row)[column].text)));
    }
    if (points.front() > std::max(points.back(), 1.0) && points.front() < most_points &&
        std::ranges::is_sorted(points, std::greater())) {
      return true;
    }
  }
  return false;
}

/// A card's rows start with their round or their date.
bool starts_with_rounds(const RowBlock& block) {
  return std::ranges::all_of(std::span(block.rows).first(2),
                             [](const Row* row) { return first_number((*row)[0].text) != 0; });
}

/// A table of standings may have each round's score, without its opponent.
bool numbers_rounds(const RowBlock& block) {
  std::vector<std::string_view> labels;
  labels.reserve(block.width);
  for (std::size_t column = 0; column < block.width; ++column) {
    labels.push_back(block.label(column).text);
  }
  return counts_up(labels);
}

}  // namespace

void notice_cards(const Blocks& blocks, const Knowledge& known, ProfileDraft& draft) {
  constexpr std::size_t most_card_rows = 40;
  for (const RowBlock* block : blocks) {
    if (block->rows.size() > 1 && block->rows.size() <= most_card_rows && !draft.obstacle &&
        starts_with_rounds(*block) && !numbers_rounds(*block) && !has_falling_points(*block) &&
        has_scores_of_card(*block, known) && find_name_column(*block, known) != no_column) {
      draft.obstacle =
          Finding{.message = "there seems to be a card of one player's games, but no opponents' cards agree with it",
                  .line = block->rows.front()->line};
    }
  }
}

}  // namespace walkover::infer
