#pragma once

// Removes sources, and undoes that. Undoing reads each file again, from its kept bytes or from its place, and gives it
// the rulings and the decisions about its events that it had. Games that only it had get new ids.

#include "pipeline/run.hpp"

namespace walkover {

/// Leaves the verdicts as if the sources had never come. Returns how many rulings went with games that only they had.
std::uint64_t remove_sources(Run& run, std::vector<std::int32_t> sources);

/// Brings back the sources that a decision removed, if it removed any. Throws Failure if one cannot be read as it was,
/// or if another file has taken its place.
void restore_sources(Run& run, std::int32_t decision);

}  // namespace walkover
