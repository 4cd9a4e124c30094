#pragma once

#include <utility>

#include "db/columns.hpp"
#include "match/days.hpp"

namespace walkover {

/// The days around `days` as YYYYMMDD numbers; all days when they are unknown.
inline std::pair<std::int32_t, std::int32_t> window(match::Days days, int margin) {
  if (!days.known()) {
    return {0, INT32_MAX};
  }
  const Date last = Date::from_day(days.last + margin);
  return {day_number(Date::from_day(days.first - margin)), last.known() ? day_number(last) : INT32_MAX};
}

/// An unknown month or day is stored as 00, which is early enough for a first day and must be made late for a last.
inline constexpr std::string_view last_day_of_event =
    "e.last_day + CASE WHEN e.last_day % 10000 = 0 THEN 1231 WHEN e.last_day % 100 = 0 THEN 31 ELSE 0 END";

/// Whether the event `e` falls in the window `q`, as SQL.
inline std::string overlaps_window() {
  return "(e.first_day IS NULL OR (e.first_day <= q.last_day AND q.first_day <= " + std::string(last_day_of_event) +
         "))";
}

}  // namespace walkover
