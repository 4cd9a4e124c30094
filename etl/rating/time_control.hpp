#pragma once

#include <optional>
#include <string_view>

#include "model/heading.hpp"
#include "rating/regulations.hpp"

namespace walkover::rating {

struct TimeControl {
  int seconds = 0;               ///< Each player's for 60 moves.
  bool odds = false;             ///< The players have different times.
  bool read_as_minutes = false;  ///< A PGN tag, which should count seconds, makes more sense in minutes.
};

/// Reads "5400+30", "40/120, SD 30; d5" and prose such as "90 min + 30 sec from move 1".
std::optional<TimeControl> read_time_control(const ClockRules& rules, std::string_view text, Origin origin);

/// None for a game too fast for any list.
std::optional<RatingKind> kind_of(const ClockRules& rules, const TimeControl& control);

/// The kind that an event's name speaks of, if it speaks of just one.
std::optional<RatingKind> kind_named(const ClockRules& rules, std::string_view name);

/// Whether a standard game is faster than players with this highest rating should have.
bool is_too_short(const ClockRules& rules, const TimeControl& control, int rating);

}  // namespace walkover::rating
