#include <algorithm>

#include "readers/table/infer/columns.hpp"
#include "readers/table/infer/shapes.hpp"
#include "readers/table/spellings.hpp"

namespace walkover::infer {

void notice_cards(const Blocks& blocks, const Knowledge& known, ProfileDraft& draft) {
  constexpr std::size_t fewest_cards = 3;
  std::vector<const RowBlock*> cards;
  std::set<std::string_view> opponents;
  std::size_t rows = 0;
  for (const RowBlock* block : blocks) {
    bool has_scores = false;
    for (std::size_t column = 0; column < block->width && blocks.size() >= fewest_cards && !has_scores; ++column) {
      const auto is_score = [&](const Row* row) {
        return known.standard.grid.read(cell_key((*row)[column].text)).has_value();
      };
      has_scores = 3 * std::ranges::count_if(block->rows, is_score) > 2 * std::ssize(block->rows) && count_distinct(block->rows, column) > 1;
    }
    if (const std::size_t name = has_scores ? find_name_column(*block, known) : no_column; name != no_column) {
      cards.push_back(block);
      rows += block->rows.size();
      std::ranges::for_each(block->rows, [&](const Row* row) { opponents.insert((*row)[name].text); });
    }
  }
  // Standings by group have names and scores too, but a player is in one group and on the card of every opponent.
  if (cards.size() >= fewest_cards && 3 * opponents.size() <= 2 * rows) {
    draft.obstacle =
        Finding{.message = "there seems to be a card of games for each player, but no profile knows its labels",
                .line = cards.front()->rows.front()->line};
  }
}

}  // namespace walkover::infer
