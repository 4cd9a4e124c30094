#pragma once

// Removes sources, and undoes a removal. Undoing reads each file again, from its stored bytes or from its place, and
// gives back its rulings and the decisions about its events. A game that no other source had gets a new id.

#include "pipeline/run.hpp"

namespace walkover {

/// Removes sources, so that the verdicts are as if they had never been imported. Returns the number of rulings that
/// were deleted because no other source had their games.
std::uint64_t remove_sources(Run& run, std::vector<std::int32_t> sources);

/// Brings back the sources that a decision removed, if any. Throws Failure if a file can no longer be read as it was,
/// or if another file has since been imported at its place.
void restore_sources(Run& run, std::int32_t decision);

}  // namespace walkover
