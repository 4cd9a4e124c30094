#pragma once

#include "readers/table/attempt.hpp"

namespace walkover {

/// Reads every table of a sheet in one profile's dialect. `insisted` accepts a table however few cells fit.
Attempt read_sheet(const Sheet& sheet, const Profile& profile, const Vocabulary& vocabulary, bool insisted,
                   std::size_t most_rows = SIZE_MAX);

/// Makes the reading: resolves the dates, groups the tables into sections, and checks each section.
Reading finish(Attempt attempt);

}  // namespace walkover
