#include "pipeline/rematch.hpp"

#include <numeric>

#include "match/players/name.hpp"
#include "pipeline/batch.hpp"
#include "pipeline/related.hpp"
#include "store/match_keys.hpp"
#include "store/read/candidates.hpp"
#include "store/read/load.hpp"
#include "store/write/players.hpp"

namespace walkover {
namespace {

/// About how many stored games are loaded at a time.
constexpr std::int64_t games_per_batch = 300'000;

/// Divides all the stored events into batches that fit in memory.
std::vector<std::vector<EventId>> events_in_batches(Transaction& transaction) {
  std::vector<std::vector<EventId>> batches(1);
  std::int64_t games = 0;
  for (const auto& [event, size] : event_sizes(transaction)) {
    if (games >= games_per_batch) {
      batches.emplace_back();
      games = 0;
    }
    batches.back().push_back(event);
    games += size;
  }
  return batches;
}

void update_name_identities(Transaction& transaction) {
  std::vector<std::int32_t> names;
  std::vector<std::int64_t> identities;
  for (const auto& [id, name, stored] : stored_identities(transaction)) {
    if (const std::uint64_t identity = match::split_name(name).identity; identity != stored) {
      names.push_back(id);
      identities.push_back(static_cast<std::int64_t>(identity));
    }
  }
  update_identities(transaction, names, identities);
}

/// Writes the match keys of these events. The loader may bring linked events along. They are skipped here, since they
/// get their keys with their own batch.
void write_keys_of(Run& run, const std::vector<EventId>& leads) {
  Batch batch;
  RowIds row_ids;
  Loader loader(run.transaction(), batch, row_ids);
  loader.load_aliases();
  loader.load_events(leads, true);
  const auto wanted = [&](EventId event) { return std::ranges::binary_search(leads, batch.leads.at(event)); };
  std::vector<Index> claims;
  for (Index claim = 0; claim < batch.placements.size(); ++claim) {
    if (wanted(batch.placements[claim].event)) {
      claims.push_back(claim);
    }
  }
  std::vector<Index> entries;
  for (Index entry = 0; entry < row_ids.entries.size(); ++entry) {
    if (wanted(row_ids.entries[entry].event)) {
      entries.push_back(entry);
    }
  }
  write_match_keys(run.transaction(), batch, row_ids,
                   keys_to_store(match::Context(batch.claim_set, run.weights()), claims, entries,
                                 [&](Index heading) { return wanted(batch.heading_events.at(heading)); }));
}

}  // namespace

void update_keys(Run& run) {
  if (!std::exchange(run.keys_outdated, false)) {
    return;
  }
  update_name_identities(run.transaction());
  delete_all_match_keys(run.transaction());
  for (const std::vector<EventId>& events : events_in_batches(run.transaction())) {
    write_keys_of(run, events);
  }
}

void rematch(Run& run, Rematch what) {
  update_keys(run);
  BatchWork work{.search_all = what.search, .decided_names = std::move(what.decided_names)};
  work.row_ids.released = std::move(what.released_names);
  Loader(run.transaction(), work.batch, work.row_ids).load_events(what.events, true);
  process_batch(run, work);
}

void rematch_all(Run& run) {
  run.settings_changed = false;
  const std::vector<std::vector<EventId>> batches = events_in_batches(run.transaction());
  for (const std::vector<EventId>& events : batches) {
    // If there is only one batch, it has every event, so there are no others to search for.
    rematch(run, {.events = events,
                  .search = batches.size() > 1,
                  .decided_names =
                      &events == &batches.back() ? names_taking_part(run.transaction()) : std::vector<std::int32_t>()});
  }
}

}  // namespace walkover
