#pragma once

#include <algorithm>
#include <limits>

#include "model/heading.hpp"

namespace walkover::match {

/// Sources of one name that lie further apart than this are other editions of the event.
constexpr int max_days_between_rounds = 120;

/// Further apart than this, they are never one event unless a person says so.
constexpr int days_of_another_season = 330;

/// The days on which something may have happened, counted from 1970.
struct Days {
  int first = std::numeric_limits<int>::max();
  int last = std::numeric_limits<int>::min();

  bool known() const { return first <= last; }

  void include(Days other) {
    first = std::min(first, other.first);
    last = std::max(last, other.last);
  }

  /// 0 when they overlap or one is unknown.
  int gap_to(Days other) const {
    return known() && other.known() ? std::max({0, other.first - last, first - other.last}) : 0;
  }

  static Days of(Date date) { return date.known() ? Days{date.first_day(), date.last_day()} : Days{}; }

  static Days of(const Heading& heading) {
    Days days = of(heading.first_day);
    days.include(of(heading.last_day));
    return days;
  }

  /// A table that gives only its first or its last day may run for months from it.
  static Days around(const Heading& heading) {
    Days days = of(heading);
    if (days.known()) {
      days.first -= heading.first_day.known() ? 0 : max_days_between_rounds;
      days.last += heading.last_day.known() ? 0 : max_days_between_rounds;
    }
    return days;
  }
};

}  // namespace walkover::match
