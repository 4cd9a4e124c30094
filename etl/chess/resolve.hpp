#pragma once

#include "chess/position.hpp"
#include "chess/san.hpp"

namespace walkover::chess {

struct Resolved {
  bool legal = false;
  Move move;
  Squares rivals = 0;  ///< Other pieces of the same role that could go there.
};

/// The one legal move that fits, found from its target square. Wrong capture and check marks are ignored.
Resolved resolve(const Position& position, const WrittenMove& written);

/// The move in standard SAN, without the check mark, which depends on the next position.
San san_of(const Position& position, const Resolved& resolved);

}  // namespace walkover::chess
