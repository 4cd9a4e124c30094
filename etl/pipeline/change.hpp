#pragma once

// Apart from imports, every command, file of decisions and form changes the database through `apply_change`.
//
// A change that has a signature is a decision. All that users have decided is read before and after it, and the
// differences are stored, so that `undo_decision` can reverse them.

#include "pipeline/run.hpp"
#include "store/decisions/subjects.hpp"

namespace walkover {

struct ChangeRequest {
  RunOptions options;
  std::optional<Signature> signature;  ///< Empty if it is no decision, as when a list is rated again.
  std::string seen;                    ///< See `Run::seen`.
  bool dry_run = false;
  unsigned jobs = 1;
};

struct ChangeOutcome {
  std::string sentence;
  Summary summary;
  std::string version_found;     ///< See `Run::version_found`.
  std::int32_t run_to_undo = 0;  ///< 0 if the change cannot be undone.
};

/// Makes a change, and returns a sentence that says what it did. It throws Failure to refuse the change.
using ChangeFunction = std::function<std::string(Run&)>;

/// Makes the change as one run. If the change is no decision and writes nothing, the run is not recorded.
ChangeOutcome apply_change(Database& database, ChangeRequest request, const ChangeFunction& change);

/// Throws Failure if `version` is not the one that the user saw (`Run::seen`), as when a colleague has ruled on the
/// game in the meantime. Only the first call in a run compares, because the run itself then changes the version.
void require_version(Run& run, const std::string& version);
/// Calls `require_version` with the version of these subjects. A refusal also quotes the latest decision about them.
void require_as_seen(Run& run, const Subjects& subjects);

/// Returns a sentence such as "The latest decision is by Rita, for the reason 'the arbiter said so': …".
std::string describe_latest_decision(std::string_view who, std::string_view what, std::string_view why);

/// Undoes a decision, by restoring the values that it changed and then matching again.
///
/// Example: merging two events puts their headings into manual group 7. The decision's steps record "no group before,
/// group 7 after". Undoing it removes the group, so the matcher judges the two events by itself again.
///
/// Returns a sentence that says what was undone. Throws Failure if that run is not a decision that can be undone, or if
/// a later decision has changed the same values.
std::string undo_decision(Run& run, std::int32_t decision);

}  // namespace walkover
