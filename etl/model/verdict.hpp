#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "model/ending.hpp"
#include "model/result.hpp"

namespace walkover {

enum class Played : std::uint8_t { unknown, no, yes };

/// From the most to the least permissive, so that the greater of two is the stricter.
enum class Rated : std::uint8_t { yes, hold, no };

/// Why a game has its result. `chess.reasons` describes each.
enum class Reason : std::uint8_t {
  unspecified,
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
  forfeit,
  double_forfeit,
  suspected_forfeit,
  before_moves,
  unplayed,
  pending,
  disputed,
  cancelled,
  overturned,
};

/// What a round with no named opponent was.
enum class Status : std::uint8_t {
  unknown,
  played,
  forfeit_win,
  forfeit_draw,
  forfeit_loss,
  allocated_bye,
  full_point_bye,
  half_point_bye,
  zero_point_bye,
  rest,
  withdrawn,
  cancelled,  ///< Replaced by a pairing.
};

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

/// What makes a game's verdict contradict itself; empty when nothing does. The schema checks the same.
std::string_view contradiction(const Verdict& verdict);

/// A person's decision. What it leaves open follows from what it says and from the rules.
struct Ruling {
  std::optional<Result> result;
  std::optional<Result> rating_result;
  std::optional<Played> played;
  std::optional<Rated> rated;
  std::optional<Reason> reason;
  std::optional<Cause> cause;
  /// A digest of what the sources said when it was made; 0 until the game is next decided.
  std::uint64_t evidence = 0;
  /// These two are for a round with no opponent, which takes only a cause besides.
  std::optional<Status> status;
  std::optional<Points> points;
};

Words words_of(Played);
Words words_of(Rated);
Words words_of(Reason);
Words words_of(Status);

}  // namespace walkover
