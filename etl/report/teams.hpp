#pragma once

#include <string>

#include "db/rows.hpp"
#include "report/table.hpp"

namespace walkover {

/// Renders the rows of `team_standings`, `team_matches` or `team_defaults`. CSV and JSON have every column. For a
/// terminal each event gets a table under its name, without the columns that say nothing about it, such as penalties
/// where there are none.
std::string render_team_rows(const QueryRows& rows, OutputFormat format);

}  // namespace walkover
