#pragma once

#include <cstdint>

#include "model/words.hpp"

namespace walkover {

/// What kind of game it is, which decides the rating lists that it may enter. Where sources give a game several, the
/// last in this order stands.
WALKOVER_ENUM(Category, board, tie_break, armageddon, online, correspondence, engine, chess960);

/// A game's speed by FIDE's limits. FIDE keeps one rating list for each.
WALKOVER_ENUM(RatingKind, standard, rapid, blitz);

}  // namespace walkover
