#pragma once

#include <string>
#include <string_view>

namespace walkover {

/// The position after these moves in standard SAN, as an inline picture in a class `board` that also gives the FEN.
/// `fen` is the start, or empty for the usual one. There is no picture if the moves cannot be played.
std::string board_markup(std::string_view fen, std::string_view moves);

}  // namespace walkover
