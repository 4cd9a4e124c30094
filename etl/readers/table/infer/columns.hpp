#pragma once

#include "readers/table/infer/profile_draft.hpp"

// What the columns of a table hold, judged by their cells.

namespace walkover::infer {

/// What a column holds if most of its filled cells are alike.
enum class Content : std::uint8_t { empty, names, titles, federations, ratings, numbers, dates, other };

Content content_of(const Rows& rows, std::size_t column, const Knowledge& known);

/// How many different texts a column has.
std::size_t count_distinct(const Rows& rows, std::size_t column);

/// The column of the players' names in a table with a row for each; `no_column` if it has none, or is one of teams.
std::size_t find_name_column(const RowBlock& block, const Knowledge& known);

/// Each row's number in a column; nothing unless nearly all rows have one of their own.
std::vector<std::uint32_t> numbers_in(const Rows& rows, std::size_t column);

/// The ways in which a table's cells may refer to its rows: by their places, or by a column of numbers.
struct Numbering {
  std::size_t column = no_column;
  std::vector<std::uint32_t> numbers;
};
std::vector<Numbering> numberings_of(const Rows& rows, std::size_t width);

/// The word for a column of ratings. One that no label calls FIDE's may be on any scale, and is kept as national.
Field rating_field(const Cell& label, const Knowledge& known);

/// Adds the patterns for the ratings or scores that a column of names has in brackets.
void add_name_cells(const Rows& rows, std::size_t column, ProfileDraft& draft);

/// A crosstable or a grid, once its rounds or opponents have been found.
struct PlayerTable {
  const RowBlock* block = nullptr;
  Rows rows;
  std::size_t name = 0;
  Numbering numbering;
  std::size_t run_at = 0;
  std::size_t run_length = 0;
  std::size_t cells_each = 1;

  Cell cell(std::size_t row, std::size_t place) const;
};

/// A player's results as the drafted signs give them, in half points.
struct Score {
  int points = 0;
  int games = 0;
};

/// Labels the table's other columns and adds it to the draft. A column that agrees with the scores holds the totals.
void add_player_table(const PlayerTable& table, Shape shape, const std::vector<Score>& scores, std::string evidence,
                      const Knowledge& known, ProfileDraft& draft);

}  // namespace walkover::infer
