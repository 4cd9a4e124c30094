#include "model/date.hpp"

#include <fmt/core.h>

#include <array>
#include <charconv>
#include <chrono>
#include <ctime>

namespace walkover {
namespace {

namespace chrono = std::chrono;

int day_number(chrono::sys_days day) {
  return static_cast<int>(day.time_since_epoch().count());
}

}  // namespace

int Date::first_day() const {
  return day_number(chrono::year(year) / (month == 0 ? 1 : month) / (day == 0 ? 1 : day));
}

int Date::last_day() const {
  return exact() ? first_day() : day_number(chrono::year(year) / (month == 0 ? 12 : month) / chrono::last);
}

std::string Date::text() const {
  if (day != 0) {
    return fmt::format("{:04}-{:02}-{:02}", year, month, day);
  }
  if (month != 0) {
    return fmt::format("{:04}-{:02}", year, month);
  }
  return known() ? fmt::format("{:04}", year) : "";
}

Date Date::from_parts(int year, int month, int day) {
  Date date;
  if (year < 1 || year > 9999) {
    return date;
  }
  date.year = static_cast<std::uint16_t>(year);
  if (month < 1 || month > 12) {
    return date;
  }
  date.month = static_cast<std::uint8_t>(month);
  if (day >= 1 && day <= 31 && (chrono::year(year) / month / day).ok()) {
    date.day = static_cast<std::uint8_t>(day);
  }
  return date;
}

Date Date::from_day(int days_since_1970) {
  const chrono::year_month_day day{chrono::sys_days(chrono::days(days_since_1970))};
  return from_parts(static_cast<int>(day.year()), static_cast<int>(static_cast<unsigned>(day.month())),
                    static_cast<int>(static_cast<unsigned>(day.day())));
}

Date iso_date(std::string_view text) {
  std::array<int, 3> parts{};
  constexpr std::array<std::size_t, 3> starts = {0, 5, 8};
  for (std::size_t i = 0; i < parts.size() && starts[i] < text.size(); ++i) {
    std::from_chars(text.data() + starts[i], text.data() + text.size(), parts[i]);
  }
  const Date date = Date::from_parts(parts[0], parts[1], parts[2]);
  return date.text() == text ? date : Date{};
}

Date today() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  localtime_r(&now, &local);
  return Date::from_parts(local.tm_year + 1900, local.tm_mon + 1, local.tm_mday);
}

}  // namespace walkover
