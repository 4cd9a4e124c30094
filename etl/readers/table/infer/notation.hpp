#pragma once

#include "readers/table/infer/profile_draft.hpp"

namespace walkover::infer {

/// A cell of a Swiss crosstable's round, cut at the opponent's number: "+12w" has "+" before it and "w" after it.
struct SwissCell {
  Cell written;
  std::string before;
  std::string after;
  std::uint32_t opponent = 0;
  std::size_t row = 0;
  std::size_t round = 0;  ///< From 0.
  double depth = 0;       ///< How far down the ranking the row is, from 0 to 1.
  long to_facing = 0;     ///< How many cells further on the opponent's is; 0 unless the two name each other.
  Mark mark = Mark::unreadable;
};

/// Finds out what the cells mean, gives each its mark, and adds the notation to the draft. It is a known program's if
/// that reads the cells and makes sense of them, and is otherwise worked out from the signs. False if the cells tell of
/// no results; the draft then has nothing of use but its obstacle.
bool read_notation(std::vector<SwissCell>& cells, const Knowledge& known, ProfileDraft& draft);

}  // namespace walkover::infer
