#pragma once

#include <string>

#include "report/table.hpp"

namespace walkover {

/// The answer of crosstable.sql for one event as a grid, with its key.
std::string crosstable_markup(const ResultTable& table);

}  // namespace walkover
