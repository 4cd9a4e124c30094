#pragma once

// Undoes decisions about games, findings, and which events, players and members are one.
//
// All that users have decided is read before and after a decision, and the differences are stored. Undoing puts the old
// values back and matches again. Example: merging two events gives their headings group 7. The steps say "none before,
// 7 after", and undoing takes the group away, so that the two are in doubt once more.

#include "pipeline/run.hpp"
#include "store/decisions/rulings.hpp"

namespace walkover {

/// Records what `decide` changes, with the sentence that it returns, and returns that too.
std::string record_decision(Run& run, const Signature& signature, const std::function<std::string()>& decide);

/// Throws Failure if that run was no such decision, or if a later one has changed the same things.
std::string undo_decision(Run& run, std::int32_t decision, const Signature& signature);

}  // namespace walkover
