// Scores: the mark that a source gives one player, and the result of a whole pairing.
#pragma once

#include <cstdint>

#include "model/words.hpp"

namespace walkover {

/// A score on FIDE's scale, whatever scale the event used.
enum class Points : std::uint8_t { unknown, zero, half, one };

/// What a source says about one player's side of a round, whatever notation the source uses.
WALKOVER_ENUM(Mark,
              unstated,    ///< The claim does not speak for this side: a crosstable cell knows only its own row.
              pending,     ///< Paired, with no result: `*`, an empty cell beside an opponent, adjourned.
              unreadable,  ///< A cell whose notation is not known.
              win, draw, loss, forfeit_win, forfeit_draw, forfeit_loss,
              unrated_win,  ///< A result marked as not to be rated: TRF's W, D and L.
              unrated_draw, unrated_loss, allocated_bye, full_point_bye, half_point_bye, zero_point_bye,
              unplayed_win,  ///< A point with no opponent and no stated kind: TRF's `0000 - +`, Chess-Results' `-1`.
              not_paired,    ///< No opponent, no point, no stated kind: a blank cell, `0000 - -`, `-0`.
              rest,          ///< The free round of a round robin.
              withdrawn,
              bye  ///< A bye of no stated value, such as a PGN `*` against "BYE".
);

/// The points that a mark carries by default.
Points points_of(Mark mark);

/// 0, 1 or 2; unknown counts as 0.
int half_points(Points points);

/// The mark that an opponent ordinarily has: `loss` for `win`. Marks with no opponent give `unstated`.
Mark mirror(Mark mark);

/// The same points without play. A mark with no points gives `bye`.
Mark as_forfeit(Mark mark);
/// A plain win, draw or loss as one that is not to be rated. Any other mark stays.
Mark as_unrated(Mark mark);

Words words_of(Points);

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

/// The result of a played game with these scores. It is `none` if a score is unknown or no result fits, as with 1-1.
Result game_result(Points white, Points black);
/// The same scores as a forfeit, where there is such a result: `+/-` for `1-0`.
Result as_forfeit(Result result);
/// The same scores as a game: `1-0` for `+/-`.
Result as_game(Result result);
/// The same result with the players' colours exchanged.
Result reversed(Result result);

Words words_of(Result);

}  // namespace walkover
