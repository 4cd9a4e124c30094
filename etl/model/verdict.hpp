// How a pairing ended: as a source states it, as the rules decide it, and as a person rules on it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "model/result.hpp"
#include "model/words.hpp"

namespace walkover {

/// How a source says that a game ended: in a Termination tag, a comment or a column.
WALKOVER_ENUM(Ending, unstated, normal, checkmate, stalemate, dead_position, repetition, fifty_moves, resignation,
              agreement, time, penalty, adjudication, abandoned, emergency, unterminated,
              forfeit,       ///< Not played: a no-show, "kampflos", "unplayed".
              before_moves,  ///< Decided at the board before both had moved.
              moves_lost     ///< Played, but the moves are missing: "missing scoresheet".
);

/// The cause of a forfeit or a penalty. It is stored only when a source or a ruling states it.
WALKOVER_ENUM(Cause, unstated, absent, late, illness, withdrawal, ineligible, device, emergency, death, fair_play,
              illegal_move, disconnection, excused);

WALKOVER_ENUM(Played, unknown, no, yes);

/// From the most to the least permissive, so that the greater of two is the stricter.
WALKOVER_ENUM(Rated, yes, hold, no);

/// Why a game has its result. `chess.reasons` describes each.
WALKOVER_ENUM(Reason, unspecified, checkmate, stalemate, dead_position, repetition, fifty_moves, resignation, agreement,
              time, penalty, adjudication, abandoned, emergency, forfeit, double_forfeit, suspected_forfeit,
              before_moves, unplayed, pending, disputed, cancelled, overturned);

/// What a round with no named opponent was.
WALKOVER_ENUM(Status, unknown, played, forfeit_win, forfeit_draw, forfeit_loss, allocated_bye, full_point_bye,
              half_point_bye, zero_point_bye, rest, withdrawn,
              cancelled  ///< Replaced by a pairing.
);

/// What really happened in a pairing. Points, played and rated are three separate facts.
struct Verdict {
  Result result = Result::none;
  Result rating_result = Result::none;  ///< Only when it differs from the result for the standings.
  Played played = Played::unknown;
  Rated rated = Rated::no;
  Reason reason = Reason::unspecified;
  Cause cause = Cause::unstated;
  /// Set, with `points`, for a round that has no opponent and so no result.
  std::optional<Status> status;
  Points points = Points::unknown;

  bool operator==(const Verdict&) const = default;
};

/// "+/-, unplayed, not rated, forfeit (absent)".
std::string describe(const Verdict& verdict);

bool reason_fits(Reason reason, Result result);

/// Says how a game's verdict contradicts itself, or returns an empty text if it does not. The schema has the same
/// checks.
std::string_view contradiction(const Verdict& verdict);

/// A user's decision about a pairing. Whatever it leaves empty is worked out from its other values and from the rules.
struct Ruling {
  std::optional<Result> result;
  std::optional<Result> rating_result;
  std::optional<Played> played;
  std::optional<Rated> rated;
  std::optional<Reason> reason;
  std::optional<Cause> cause;
  /// A digest of what the sources said when it was made; 0 until the game is next decided.
  std::uint64_t evidence = 0;
  /// These two are for a round with no opponent. Of the values above, only `cause` applies to such a round.
  std::optional<Status> status;
  std::optional<Points> points;
};

}  // namespace walkover
