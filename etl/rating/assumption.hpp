#pragma once

#include <cstdint>
#include <string_view>

#include "model/words.hpp"

namespace walkover::rating {

/// A gap in the sources that the calculation filled. `describe` explains each.
WALKOVER_ENUM(Assumption,
              // About an event.
              undated_event, after_closing, before_regulations, no_time_control, unreadable_time_control,
              kind_from_name, time_control_from_others, time_controls_differ, time_control_in_minutes, uneven_result,
              // About a player.
              rating_from_source, rating_from_older_list, rating_from_standard, not_in_list, below_floor, no_rating,
              k_from_rules);

inline bool is_about_event(Assumption assumption) {
  return assumption < Assumption::rating_from_source;
}

std::string_view describe(Assumption assumption);

}  // namespace walkover::rating
