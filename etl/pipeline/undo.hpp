#pragma once

// Undoes a decision, by restoring the values that it changed and then matching again.
//
// Example: merging two events puts their headings into manual group 7. The decision's steps record "no group before,
// group 7 after". Undoing it removes the group, so the matcher judges the two events by itself again.

#include "pipeline/run.hpp"

namespace walkover {

/// Returns a sentence that says what was undone. Throws Failure if that run is not a decision that can be undone, or if
/// a later decision has changed the same values.
std::string undo_decision(Run& run, std::int32_t decision);

}  // namespace walkover
