#pragma once

// The one way in which a command, a file of decisions or a form changes what is stored, apart from importing.
//
// A change with a signature is a decision. All that users have decided is read before and after it, and the differences
// are stored, so that pipeline/undo.hpp can put them back.

#include "pipeline/run.hpp"
#include "store/decisions/subjects.hpp"

namespace walkover {

struct ChangeRequest {
  RunOptions options;
  std::optional<Signature> signature;  ///< None for upkeep, such as rating a list again.
  std::string seen;                    ///< As in `Run`.
  bool dry_run = false;
  unsigned jobs = 1;
};

struct ChangeOutcome {
  std::string sentence;
  Summary summary;
  std::string version_found;     ///< As in `Run`.
  std::int32_t run_to_undo = 0;  ///< 0 if the change cannot be undone.
};

/// Does what it can, and returns a sentence that says what that was. It throws Failure to refuse.
using ChangeFunction = std::function<std::string(Run&)>;

/// Makes the change as one run. Upkeep that finds nothing to do leaves no trace.
ChangeOutcome apply_change(Database& database, ChangeRequest request, const ChangeFunction& change);

/// Throws Failure if the person who decides saw another version. Only a run's first call counts, since the run itself
/// changes its subjects.
void require_version(Run& run, const std::string& version);
/// The same, but the refusal also tells the latest decision about those events or players.
void require_as_seen(Run& run, const Subjects& subjects);

/// "The latest decision is by Rita, for the reason 'the arbiter said so': …".
std::string describe_latest_decision(std::string_view who, std::string_view what, std::string_view why);

}  // namespace walkover
