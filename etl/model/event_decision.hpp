#pragma once

#include <optional>
#include <string>

#include "model/date.hpp"
#include "model/rating_list.hpp"

namespace walkover {

/// What a user has said of an event. It outranks the sources; whatever is empty or unknown here is left to them.
struct EventDecision {
  std::int32_t run = 0;  ///< Where joined events each have one, the latest stands.
  std::string name;
  Date first_day;
  Date last_day;
  std::optional<RatingKind> kind;
  Date period;
  bool excluded = false;
};

}  // namespace walkover
