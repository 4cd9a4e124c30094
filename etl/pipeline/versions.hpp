// What is said of a file's new version once it is written.
#pragma once

#include "pipeline/run.hpp"

namespace walkover {

/// Gives advice if a source lacks whole rounds or events of the version before it, whose games are still rated. That is
/// what a file of the latest round looks like, so nothing is held.
void report_rounds_left_behind(Run& run, std::int32_t source, const std::string& shown);

/// Adds a finding about a source, unless it has that one already or another version of its file had it accepted.
void raise_once(Run& run, std::int32_t source, const std::string& shown, const Finding& finding);

/// "2, 5, 9", or the first ten and how many more there are.
std::string some_of(const std::vector<std::string>& games);

}  // namespace walkover
