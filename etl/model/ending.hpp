#pragma once

#include <cstdint>

#include "model/words.hpp"

namespace walkover {

/// How a source says that a game ended: in a Termination tag, a comment or a column.
enum class Ending : std::uint8_t {
  unstated,
  normal,
  checkmate,
  stalemate,
  dead_position,
  repetition,
  fifty_moves,
  resignation,
  agreement,
  time,
  penalty,
  adjudication,
  abandoned,
  emergency,
  unterminated,
  forfeit,       ///< Not played: a no-show, "kampflos", "unplayed".
  before_moves,  ///< Decided at the board before both had moved.
  moves_lost,    ///< Played, but the moves are missing: "missing scoresheet".
};

/// The cause of a forfeit or a penalty. It is stored only when a source or a ruling states it.
enum class Cause : std::uint8_t {
  unstated,
  absent,
  late,
  illness,
  withdrawal,
  ineligible,
  device,
  emergency,
  death,
  fair_play,
  illegal_move,
  disconnection,
  excused,
};

Words words_of(Ending);
Words words_of(Cause);

}  // namespace walkover
