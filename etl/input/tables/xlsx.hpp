#pragma once

#include <string_view>

#include "input/tables/sheet.hpp"

namespace walkover {

/// Every worksheet of an Excel workbook in order, each a table of its own, with dates as YYYY-MM-DD.
/// Throws BadFile for a damaged workbook.
Sheet read_xlsx(std::string_view bytes);

}  // namespace walkover
