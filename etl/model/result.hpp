#pragma once

#include <cstdint>

#include "model/mark.hpp"
#include "model/words.hpp"

namespace walkover {

/// A pairing's result in FIDE's notation.
enum class Result : std::uint8_t {
  none,
  white_wins,
  black_wins,
  draw,
  white_wins_by_forfeit,
  black_wins_by_forfeit,
  double_forfeit,
  both_lose,
  half_to_white,
  half_to_black,
};

Points white_points(Result result);
Points black_points(Result result);
bool is_forfeit(Result result);

/// The result of a game that scores so; `none` when no result does (1-1, or a score is unknown).
Result game_result(Points white, Points black);
/// The same scores as a forfeit, where there is such a result: `+/-` for `1-0`.
Result as_forfeit(Result result);
/// The same scores as a game: `1-0` for `+/-`.
Result as_game(Result result);
/// The same result with the players' colours exchanged.
Result reversed(Result result);

Words words_of(Result);

}  // namespace walkover
