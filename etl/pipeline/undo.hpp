#pragma once

// Undoes a decision, by putting back the values that it changed and matching again. Example: merging two events gives
// their headings group 7. The steps say "none before, 7 after", and undoing takes the group away, so that the two are
// in doubt once more.

#include "pipeline/run.hpp"

namespace walkover {

/// Throws Failure if that run was no such decision, or if a later one has changed the same things.
std::string undo_decision(Run& run, std::int32_t decision);

}  // namespace walkover
