#include "pipeline/change.hpp"

#include <fmt/format.h>

#include "db/database_error.hpp"
#include "model/error.hpp"
#include "pipeline/decisions.hpp"
#include "pipeline/rematch.hpp"
#include "pipeline/removal.hpp"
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

std::string undo_decision(Run& run, std::int32_t decision) {
  Transaction& transaction = run.transaction();
  const QueryRows found = run_query(transaction, "list_decisions", decision, 1);
  if (!found.empty() && !found[0].is_null("undone_by")) {
    throw Failure(fmt::format("run {} is undone already, by run {}", decision, found[0].text("undone_by")));
  }
  if (found.empty() || !found[0].boolean("undoable")) {
    throw Failure(
        fmt::format("run {} is no decision that can be undone; `walkover runs list` shows the runs", decision));
  }
  if (!decision_stands(transaction, decision)) {
    throw Failure(fmt::format("what run {} decided has been changed since; undo the later decision first", decision));
  }
  run.can_be_undone = false;
  restore_sources(run, decision);
  auto [events, players, aliased, regrouped] = restore_values(transaction, decision, run.id(), run.signature);
  std::ranges::copy(events_with_names(transaction, aliased), std::back_inserter(events));
  const RowIdList names = names_of_players(transaction, players);
  std::ranges::copy(events_of_names(transaction, names, true), std::back_inserter(events));
  run.forget_members();
  rematch(run, {.events = std::move(events), .search = regrouped, .decided_names = names});
  // The rulings that the decision withdrew are restored last. They may belong to games that were merged, and that the
  // matching above has only now parted again.
  if (std::vector<EventId> ruled = restore_rulings(transaction, decision); !ruled.empty()) {
    rematch(run, {.events = std::move(ruled)});
  }
  return fmt::format("Undone: {}", found[0].text("what"));
}

}  // namespace walkover
