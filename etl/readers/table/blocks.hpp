#pragma once

#include "readers/table/table.hpp"

namespace walkover {

class Vocabulary;

/// Rows of several cells that follow each other. It is a table as far as that can be told without knowing any label.
struct RowBlock {
  const Row* labels = nullptr;  ///< The row that heads the others, if there seems to be one.
  Rows rows;
  std::size_t width = 0;  ///< Up to the last column in which a row has text.

  const Cell& label(std::size_t column) const;
  /// The rows that have a player in this column. A line of averages or a player's second line has none.
  Rows players(std::size_t name) const;
};

/// A block ends at a line of text, at the end of an HTML table, and where its rows' numbers start again. It goes on
/// after a page break if the numbers do.
std::vector<RowBlock> find_blocks(std::span<const Row> rows, const Profile& profile, const Vocabulary& vocabulary);

/// The cells from a column on as one, for a round or an opponent that takes several columns.
Cell joined_cell(const Row& row, std::size_t first, std::size_t count);

}  // namespace walkover
