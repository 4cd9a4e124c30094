#include "pipeline/removal.hpp"

#include <fmt/core.h>

#include "model/error.hpp"
#include "model/sorted_groups.hpp"
#include "pipeline/change.hpp"
#include "pipeline/rematch.hpp"
#include "pipeline/reread.hpp"
#include "store/decisions/events.hpp"
#include "store/decisions/removals.hpp"
#include "store/write/sources.hpp"

namespace walkover {
namespace {

void remove_source(Run& run, std::int32_t source) {
  Transaction& transaction = run.transaction();
  // Earlier readings of the same bytes are deleted too, or their games would come back.
  std::vector<std::int32_t> readings = earlier_readings(transaction, source);
  readings.insert(readings.begin(), source);
  Rematch affected{.search = true};
  for (const std::int32_t reading : readings) {
    spread_event_decisions(transaction, decided_only_in(transaction, reading));
    const RemovedSource removed = delete_source(transaction, reading);
    std::ranges::copy(removed.events, std::back_inserter(affected.events));
    std::ranges::copy(removed.released, std::back_inserter(affected.released_names));
  }
  rematch(run, std::move(affected));
}

}  // namespace

std::uint64_t remove_sources(Run& run, std::vector<std::int32_t> sources) {
  Transaction& transaction = run.transaction();
  require_as_seen(run, {.sources = sources});
  require_stored(transaction, "source", sources);
  // Outdated keys are rebuilt first. Rebuilding them later would load claims whose source is already deleted.
  update_keys(run);
  run.by_decision = true;
  run.can_be_undone = can_restore(transaction, sources);
  if (run.can_be_undone) {
    note_removals(transaction, run.id(), sources);
  }
  const std::uint64_t rulings = count_rulings(transaction);
  // Removing a source also removes the earlier readings of its bytes. So the lowest ids go first, while they still
  // exist.
  sort_unique(sources);
  for (const std::int32_t source : sources) {
    remove_source(run, source);
  }
  return rulings - count_rulings(transaction);
}

void restore_sources(Run& run, std::int32_t decision) {
  Transaction& transaction = run.transaction();
  const std::vector<Removal> removals = removals_of(transaction, decision);
  if (removals.empty()) {
    return;
  }
  RereadGroups groups({}, true);
  for (const auto& [was, content] : removals) {
    for (const PresentSource& present : present_sources(transaction, was.source.path, std::nullopt)) {
      if (present.id > was.id && was.source.path != "-") {
        throw Failure(fmt::format("{} has been imported again since, as source {}, so its removal is not undone",
                                  was.source.path, present.id));
      }
    }
    groups.add(was, content);
  }
  import_files(run, std::move(groups).finish());

  std::vector<EventId> events;
  for (const Removal& removal : removals) {
    const std::vector<PresentSource> again = present_sources(transaction, std::nullopt, removal.was.source.sha256);
    if (again.empty()) {
      throw Failure(fmt::format(
          "{} is no longer there as it was imported, so its removal cannot be undone; put the file back first",
          removal.was.source.path));
    }
    std::ranges::copy(hand_over_decisions(transaction, removal, again.back()), std::back_inserter(events));
  }
  rematch(run, {.events = std::move(events), .search = true});
}

}  // namespace walkover
