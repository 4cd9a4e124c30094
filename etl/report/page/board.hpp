#pragma once

#include <optional>

#include "report/page/templates.hpp"

namespace walkover {

/// A board in its final position and the moves that lead there, for a template. Each move carries the position after
/// it, so that a script can step through them. `moves` are in standard SAN, and `fen` is the start or empty for the
/// usual one. The moves from `first_marked` on are marked. Nothing comes of moves that cannot be played.
std::optional<Values> board_values(std::string_view fen, std::string_view moves, std::size_t first_marked);

}  // namespace walkover
