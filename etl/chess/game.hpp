#pragma once

#include <vector>

#include "chess/position.hpp"
#include "chess/san.hpp"

namespace walkover::chess {

/// A position with as much of its past as repetition needs.
class Game {
 public:
  /// Starts again, keeping the memory.
  void restart(const Position& position);

  const Position& position() const { return position_; }

  /// Plays a legal move and writes it in SAN, in up to `max_san_length + 1` characters. Gives the end of the text.
  char* play(Move move, char* out);

  /// How many times the position has stood, this time included.
  int occurrences() const;

 private:
  Position position_ = Position::start();
  /// The moves since the last that cannot be taken back. Only the last position is ever asked about, so taking
  /// these back is cheaper than hashing every position, and exact.
  std::vector<Move> reversible_;
};

}  // namespace walkover::chess
