#include "pipeline/change.hpp"

#include <fmt/format.h>

#include "db/database_error.hpp"
#include "model/error.hpp"
#include "pipeline/rematch.hpp"
#include "store/decisions/steps.hpp"
#include "store/queries.hpp"

namespace walkover {

ChangeOutcome apply_change(Database& database, ChangeRequest request, const ChangeFunction& change) {
  Run run(database, std::move(request.options));
  run.jobs = request.jobs;
  run.seen = request.seen;
  ChangeOutcome outcome;
  if (request.signature) {
    // New rules or an upgrade may change verdicts too. They are applied first, so that undoing the decision leaves
    // those changes alone.
    if (run.settings_changed) {
      rematch_all(run);
    }
    run.signature = *request.signature;
    run.by_decision = run.wrote = true;
    const DecidedValues before = load_decided_values(run.transaction());
    outcome.sentence = change(run);
    const DecidedValues after = run.can_be_undone ? load_decided_values(run.transaction()) : before;
    insert_decision(run.transaction(), run.id(), run.signature, outcome.sentence, before, after);
    outcome.run_to_undo = before != after ? run.id() : 0;
  } else {
    outcome.sentence = change(run);
  }
  if (run.wrote && !request.dry_run) {
    run.commit();
  }
  outcome.summary = std::move(run.summary());
  outcome.version_found = run.version_found;
  return outcome;
}

void require_version(Run& run, const std::string& version) {
  if (!run.version_found.empty()) {
    return;
  }
  run.version_found = version;
  if (!run.seen.empty() && run.seen != version) {
    throw Failure(
        "what this decision is about has changed since it was seen, so nothing was recorded; look at it again");
  }
}

void require_as_seen(Run& run, const Subjects& subjects) {
  if (!run.version_found.empty()) {
    return;
  }
  try {
    require_version(run, version_of(run.transaction(), subjects));
  } catch (const DatabaseError&) {
    throw;
  } catch (const Failure& refusal) {
    for (const QueryRow& latest :
         run_query(run.transaction(), "latest_decision_about", subjects.events, subjects.players)) {
      throw Failure(fmt::format("{}. {}", refusal.what(),
                                describe_latest_decision(latest.text("who"), latest.text("what"), latest.text("why"))));
    }
    throw;
  }
}

std::string describe_latest_decision(std::string_view who, std::string_view what, std::string_view why) {
  return fmt::format("The latest decision is by {}{}: {}", who,
                     why.empty() ? "" : fmt::format(", for the reason '{}'", why), what);
}

}  // namespace walkover
