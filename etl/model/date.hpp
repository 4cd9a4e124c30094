#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>

namespace walkover {

/// A date of which the day, the month or everything may be unknown (0).
struct Date {
  std::uint16_t year = 0;
  std::uint8_t month = 0;
  std::uint8_t day = 0;

  auto operator<=>(const Date&) const = default;

  bool known() const { return year != 0; }
  bool exact() const { return day != 0; }

  /// The earliest and latest day that it can stand for, counted from 1970-01-01. The year must be known.
  int first_day() const;
  int last_day() const;

  /// A number that no other date has, for use in keys.
  std::uint32_t key() const { return year * 512U + month * 32U + day; }

  /// "2026-03-01", "2026-03", "2026" or "".
  std::string text() const;

  /// Keeps the leading parts that exist in the calendar: (2026, 2, 30) gives February 2026.
  static Date from_parts(int year, int month, int day);
  static Date from_day(int days_since_1970);
};

/// The reverse of Date::text: reads "2026-03-31", "2026-03" or "2026". Any other text gives an unknown date.
Date iso_date(std::string_view text);

/// By this machine's clock and time zone.
Date today();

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
