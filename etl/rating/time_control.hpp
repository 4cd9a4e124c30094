#pragma once

#include <optional>
#include <string_view>

#include "rating/regulations.hpp"

namespace walkover::rating {

/// Where a time control is written, which tells what a number without a unit counts.
enum class ControlField : std::uint8_t {
  pgn_tag,       ///< Seconds by the standard, though people also write minutes.
  free_text,     ///< Minutes, unless the number is too large.
  seconds_code,  ///< Always seconds: TRF's record 222.
};

struct TimeControl {
  int seconds = 0;               ///< Each player's time for 60 moves, increments included.
  bool odds = false;             ///< The players have different times.
  bool read_as_minutes = false;  ///< A PGN tag, which should count seconds, makes more sense in minutes.
};

/// Reads "5400+30", "40/120, SD 30; d5" and prose such as "90 min + 30 sec from move 1". The words or signs beside each
/// number say whether it is a time, an increment or a count of moves. In the last example 90 is a time, 30 an increment
/// and 1 is ignored, which gives 90 x 60 + 60 x 30 = 7200 seconds. A text with an unknown unit, or with a number
/// that has no such role, gives nothing.
std::optional<TimeControl> read_time_control(const ClockRules& rules, std::string_view text, ControlField field);

/// Standard, rapid or blitz; none for a game too fast for any list.
std::optional<RatingKind> kind_of(const ClockRules& rules, const TimeControl& control);

/// The kind that an event's name mentions, if it mentions exactly one.
std::optional<RatingKind> kind_named(const ClockRules& rules, std::string_view name);

}  // namespace walkover::rating
