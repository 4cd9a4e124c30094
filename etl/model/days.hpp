#pragma once

#include <algorithm>
#include <limits>

#include "model/date.hpp"

namespace walkover {

/// The span of days on which something may have happened, counted from 1970-01-01.
struct Days {
  int first = std::numeric_limits<int>::max();
  int last = std::numeric_limits<int>::min();

  bool known() const { return first <= last; }

  void include(Days other) {
    first = std::min(first, other.first);
    last = std::max(last, other.last);
  }

  /// The days between the two spans; 0 when they overlap or one is unknown.
  int gap_to(Days other) const {
    return known() && other.known() ? std::max({0, other.first - last, first - other.last}) : 0;
  }

  static Days of(Date date) { return date.known() ? Days{date.first_day(), date.last_day()} : Days{}; }

  static Days of(Date first_day, Date last_day) {
    Days days = of(first_day);
    days.include(of(last_day));
    return days;
  }
};

}  // namespace walkover
