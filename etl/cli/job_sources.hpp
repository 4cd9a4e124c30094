#pragma once

#include <vector>

#include "cli/job.hpp"
#include "pipeline/import.hpp"

namespace walkover {

/// One group for each of the job's sources, as yet without local files.
std::vector<InputGroup> groups_of_job(const Job& job, const Arguments& settings);

/// Adds the local files that are ready to those groups. It also tells of a pattern that has never fitted a file, a
/// stored file that has gone and a link that was skipped, each only in the first run that finds it so.
void gather_files(const Job& job, const Arguments& settings, Run& run, std::vector<InputGroup>& groups);

}  // namespace walkover
