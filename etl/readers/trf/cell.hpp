#pragma once

#include <cstdint>
#include <optional>

#include "model/claim.hpp"
#include "readers/trf/line.hpp"

namespace walkover::trf {

constexpr int first_cell_column = 92;
constexpr int cell_width = 10;

/// One player's round as written: "  12 w 1".
struct Cell {
  std::uint32_t opponent = 0;
  Colour colour = Colour::unknown;
  char result = ' ';  ///< In lower case.
};

/// The cell that starts at a column; nothing when its parts are not where they belong.
std::optional<Cell> read_cell(const Line& line, int column);

/// The claim's mark, colour, ending and cause. In a team event a point against nobody is an empty board.
Claim claim_of(const Cell& cell, bool teams);

}  // namespace walkover::trf
