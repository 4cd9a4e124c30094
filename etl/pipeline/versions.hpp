// Raises findings about a new version of a file, after it has been written.
#pragma once

#include "pipeline/run.hpp"

namespace walkover {

/// Gives advice if a source lacks whole rounds or events that its previous version had. Their games stay rated and are
/// not held, because this is normal for a file that has only the latest round.
void report_rounds_left_behind(Run& run, std::int32_t source, const std::string& shown);

/// Adds a finding about a source, unless the source already has it or it was accepted for another version of the file.
void raise_once(Run& run, std::int32_t source, const std::string& shown, const Finding& finding);

/// Joins the items with commas, as in "2, 5, 9". After ten items it only says how many more there are.
std::string some_of(const std::vector<std::string>& games);

}  // namespace walkover
