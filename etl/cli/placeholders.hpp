#pragma once

#include <chrono>
#include <string>

namespace walkover {

/// Fills in a job's ${today}, ${yesterday}, ${month}, ${last_month} and ${year}. A form may follow the name, in which
/// yyyy, yy, mm, dd, mon, Mon and MON stand for parts of that date: ${month:monyy} is "mar26". Throws Failure for
/// another name.
std::string with_dates(std::string text, std::chrono::year_month_day today);

}  // namespace walkover
