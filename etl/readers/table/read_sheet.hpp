#pragma once

#include "readers/table/attempt.hpp"

namespace walkover {

/// Reads every table of a sheet in one profile's dialect. `insisted` accepts a table however few cells fit.
Attempt read_sheet(const Sheet& sheet, const Profile& profile, const Vocabulary& vocabulary, bool insisted,
                   std::size_t most_rows = SIZE_MAX);

/// Settles an attempt's dates and sections, and checks each section against itself.
Reading finish(Attempt attempt);

}  // namespace walkover
