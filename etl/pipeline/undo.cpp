#include "pipeline/undo.hpp"
#include <fmt/format.h>
#include "model/error.hpp"
#include "pipeline/decisions.hpp"
#include "pipeline/rematch.hpp"
#include "pipeline/removal.hpp"
#include "store/decisions/steps.hpp"
#include "store/queries.hpp"

namespace walkover {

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
