#pragma once

#include <compare>
#include <cstdint>
#include <string>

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

/// By this machine's clock and time zone.
Date today();

}  // namespace walkover
