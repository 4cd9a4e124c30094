#pragma once

#include "chess/position.hpp"
#include "chess/san.hpp"

namespace walkover::chess {

struct Resolved {
  bool legal = false;
  Move move;
  Squares rivals = 0;  ///< Other pieces of the same role that could go there.
};

/// The one legal move that fits, found from its target square. Capture and check marks are not held against it.
Resolved resolve(const Position& position, const WrittenMove& written);

/// Without the check mark, which only the next position can tell.
San san_of(const Position& position, const Resolved& resolved);

}  // namespace walkover::chess
