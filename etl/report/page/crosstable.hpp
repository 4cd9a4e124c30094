#pragma once

#include "report/page/tables.hpp"

namespace walkover {

/// The answer of crosstable.sql for one event as a grid with its key, for _crosstable.html.
Values crosstable_values(const ResultTable& table, Links links);

}  // namespace walkover
