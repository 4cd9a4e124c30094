#pragma once

#include <cstdint>
#include <optional>

#include "model/category.hpp"
#include "model/date.hpp"
#include "model/ending.hpp"
#include "model/mark.hpp"
#include "model/play.hpp"
#include "model/player_name.hpp"
#include "model/verdict.hpp"

namespace walkover {

enum class Colour : std::uint8_t { unknown, white, black };

constexpr Colour opposite(Colour colour) {
  return colour == Colour::unknown ? colour : colour == Colour::white ? Colour::black : Colour::white;
}

/// What a record that `export` wrote says besides its marks and its cause: the rest of another database's verdict.
struct ExportedVerdict {
  Result rating_result = Result::none;
  Played played = Played::unknown;
  Rated rated = Rated::no;
  Reason reason = Reason::unspecified;

  bool operator==(const ExportedVerdict&) const = default;
};

/// What one source says of one pairing or of one player's round: a PGN record, a row of a pairing list, a cell.
///
/// Millions are held at once, so it owns no text: see `Wording`.
struct Claim {
  Index heading = 0;
  Index player = 0;           ///< The row's own player; White in a PGN record unless White is a bye.
  Index opponent = no_index;  ///< None for a bye and for a forfeit that names nobody.
  std::uint32_t line = 0;     ///< From 1; the row or record number where the format has no lines.
  std::uint32_t round = 0;    ///< 0 when unknown, as are board and the ratings.
  /// A hash of what tells apart games of the same players on one day (an address, a start time); 0 when absent.
  std::uint32_t game_tag = 0;
  /// Its place in `ClaimSet::time_controls`. Readers leave it 0, and give the text in the tag TimeControl.
  Index time_control = 0;
  /// Likewise its place in `ClaimSet::matches`. Readers give the tags of a `StatedMatch`.
  Index match = 0;
  Date date;
  Play play;  ///< Meaningful for PGN only.
  std::uint16_t board = 0;
  std::uint16_t player_rating = 0;
  std::uint16_t opponent_rating = 0;
  /// Counts from 1 the games of two players that share one cell or one round; the two rows must count alike.
  std::uint8_t meeting = 0;
  Colour colour = Colour::unknown;  ///< The colour that `player` has.
  Mark mark = Mark::pending;
  Mark opponent_mark = Mark::unstated;
  Points award = Points::unknown;  ///< What a round with no opponent scores, when the source departs from the default.
  Ending ending = Ending::unstated;
  Cause cause = Cause::unstated;
  Category category = Category::board;
  std::optional<ExportedVerdict> exported;
  bool marker_differs : 1 = false;  ///< The movetext ends with another result than the Result tag has.
  bool unmirrored : 1 = false;      ///< The opponent's row of the same table does not name this player back.
  bool date_is_utc : 1 = false;     ///< Its date is a server's UTCDate, which in a study is the day of typing.
  bool doubtful : 1 = false;        ///< Its reader raised a `review` finding about it.

  bool operator==(const Claim&) const = default;

  /// A crosstable's cell speaks only for its own row, and the opponent's row has the same game again.
  bool is_cell() const { return opponent_mark == Mark::unstated; }
  /// For a cell, what the opponent's row would ordinarily say.
  Mark mark_of_opponent() const { return is_cell() ? mirror(mark) : opponent_mark; }
};

Words words_of(Colour);

}  // namespace walkover
