#pragma once

#include "readers/table/infer/profile_draft.hpp"

// The three proofs that a table holds results. Each adds the tables that it finds to the draft, and takes their blocks
// out of `blocks`.

namespace walkover::infer {

using Blocks = std::vector<const RowBlock*>;

/// In a Swiss crosstable the opponents name each other: in a round's column, row A names B just when row B names A.
void find_crosstables(Blocks& blocks, const Knowledge& known, ProfileDraft& draft);

/// In a round robin's grid, the two cells that mirror each other across the diagonal add up to one game.
void find_grids(Blocks& blocks, const Knowledge& known, ProfileDraft& draft);

/// In a list of pairings, each row has two names and a result, or a score for each side.
void find_pairings(const Blocks& blocks, const Knowledge& known, ProfileDraft& draft);

/// A card, with one player's opponents and scores, cannot prove itself without the opponents' cards. It is only
/// noticed, as an obstacle.
void notice_cards(const Blocks& blocks, const Knowledge& known, ProfileDraft& draft);

}  // namespace walkover::infer
