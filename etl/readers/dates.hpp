#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/date.hpp"
#include "model/source.hpp"
#include "model/words.hpp"

namespace walkover {

WALKOVER_ENUM(DateOrder, unknown, day_month_year, month_day_year, year_month_day, year_day_month);

/// A date as a file writes it: "2026/03/01", "1. 3. 2026", "26.03.01", "20260301", "May 29, 2020", "2026/00/00", or
/// a spreadsheet's "46082".
struct WrittenDate {
  std::string text;
  std::uint32_t line = 0;
  DateOrder usual = DateOrder::unknown;  ///< The order that the format prescribes here; see `read_dates`.
};

/// Reads all the dates of one event together, and returns one date for each text.
///
/// Texts of one form must share an order of day, month and year. Each order is tried on all of them, and those that fit
/// the calendar and the event's other dates are kept. For example, "03/04/2026" alone is ambiguous, but beside
/// "28/03/2026" it is 3 April. What stays ambiguous is left unknown and reported in `findings`, as is a text that is no
/// date. The usual order is taken whenever it fits, unless the year has two digits and only another order agrees with
/// the event's full dates: in an event of November 2023, "19/11/23" is no day of 2019. An empty text, or one of zeros
/// or question marks, is an unknown date and is not reported.
std::vector<Date> read_dates(std::span<const WrittenDate> written, std::vector<Finding>& findings);

/// The year of a date of birth in any order, or 0. Two digits cannot tell the century and give 0.
std::uint16_t read_birth_year(std::string_view text);

}  // namespace walkover
