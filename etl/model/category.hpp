#pragma once

#include <cstdint>

#include "model/words.hpp"

namespace walkover {

/// What kind of game it is, which decides the rating lists that it may enter. Where sources give a game several, the
/// last in this order stands.
enum class Category : std::uint8_t { board, tie_break, armageddon, online, correspondence, engine, chess960 };

Words words_of(Category);

}  // namespace walkover
