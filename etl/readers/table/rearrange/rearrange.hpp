#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "readers/table/blocks.hpp"

// Some tables hold games in a shape that the table reader does not have. They are rearranged to a row for each game,
// which it then reads as any list of pairings. A profile asks for this with `cut: games`.

namespace walkover {

struct Rearranged {
  std::vector<Row> rows;  ///< All the file's rows. Empty if no table needed rearranging.
  /// What had to be guessed, each as a clause in the manner of an inferred profile's.
  std::set<std::string> guesses;
  std::size_t second_mentions = 0;  ///< How many games were told by both players, and have become one row.

  /// A number for a new table. None of the file's own has it, so the rows around the table do not join it.
  std::uint32_t new_table() const { return static_cast<std::uint32_t>(UINT32_MAX - rows.size()); }
};

/// Tries the rearrangements below in turn, and takes the first that finds something.
Rearranged rearrange_into_games(std::span<const Row> rows, const Profile& profile, const Vocabulary& vocabulary);

/// Adds the rows that replace a block. False, with nothing added, if the block stays as it is.
using BlockReplacer = std::function<bool(const RowBlock& block, Rearranged& into)>;
Rearranged replace_blocks(std::span<const Row> rows, std::span<const RowBlock> blocks, const BlockReplacer& add);

/// Finds tables in which each player has their own games, with the opponents by name: a card under each player's name,
/// a list with a row for each player and round, or a crosstable. The proof is that the two players' scores add up.
Rearranged rearrange_cards(std::span<const Row> rows, std::span<const RowBlock> blocks, const Profile& profile,
                           const Vocabulary& vocabulary);

/// Finds grids that are no plain round robin: with colours in the cells, with a row for each cycle, with only one half
/// filled in, with White's games in the rows, or with names as heads in another order than the rows have.
Rearranged rearrange_grids(std::span<const Row> rows, std::span<const RowBlock> blocks, const Profile& profile,
                           const Vocabulary& vocabulary);

}  // namespace walkover
