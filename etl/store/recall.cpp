#include "store/recall.hpp"

#include <fmt/format.h>

#include <map>

#include "db/columns.hpp"
#include "match/days.hpp"
#include "match/groups.hpp"
#include "store/probes.hpp"
#include "store/read/load.hpp"
#include "store/window.hpp"

namespace walkover {
namespace {

using match::Days;
using Wanted = std::function<bool(Index heading)>;

void add_ids(const QueryRows& rows, std::vector<EventId>& events) {
  for (const QueryRow& row : rows) {
    events.push_back(row.get<EventId>(0));
  }
}

/// The names that stand for the same event as this one, by the aliases.
std::vector<std::uint64_t> name_keys(const match::ClaimSet& claim_set, const match::SourceHeading& filing) {
  const std::string key = match::event_key(claim_set.event_name(filing));
  std::vector<std::uint64_t> keys = {match::key_hash(key)};
  for (const auto& [alias, name] : claim_set.aliases) {
    if (match::event_key(name) == key) {
      keys.push_back(match::key_hash(alias));
    }
  }
  return keys;
}

void find_by_name(Transaction& transaction, const match::ClaimSet& claim_set, const Wanted& wanted,
                  std::vector<EventId>& events) {
  std::map<std::pair<std::uint64_t, int>, Days> years;
  for (Index i = 0; i < claim_set.headings.size(); ++i) {
    if (!wanted(i)) {
      continue;
    }
    const match::SourceHeading& filing = claim_set.headings[i];
    const Days days = filing.assigned.empty() ? Days::around(filing.heading) : Days{};
    for (const std::uint64_t key : name_keys(claim_set, filing)) {
      if (key != 0 || filing.heading.origin == Origin::pgn) {
        years[{key, days.known() ? days.first / 365 : INT32_MIN}].include(days);
      }
    }
  }
  std::vector<std::int64_t> keys;
  std::vector<std::int32_t> first_days;
  std::vector<std::int32_t> last_days;
  for (const auto& [key, days] : years) {
    keys.push_back(static_cast<std::int64_t>(key.first));
    first_days.push_back(window(days, match::max_days_between_rounds).first);
    last_days.push_back(window(days, match::max_days_between_rounds).second);
  }
  // A heading with no date, or an assigned name, fits any time, whatever the dates of its event.
  add_ids(transaction.query(
              fmt::format(
                  "SELECT DISTINCT e.event_id FROM unnest($1::bigint[], $2::integer[], $3::integer[]) q (name_key, "
                  "first_day, last_day), "
                  "LATERAL (SELECT DISTINCT event_id, first_day IS NULL OR last_day IS NULL OR assigned IS NOT NULL AS "
                  "timeless "
                  "FROM walkover.headings h WHERE h.name_key = q.name_key AND (q.name_key <> 0 OR NOT is_table)) h "
                  "JOIN walkover.events e USING (event_id) WHERE h.timeless OR {}",
                  overlaps_window()),
              keys, first_days, last_days),
          events);
}

/// The events of earlier versions of the new tables, which these may correct in any respect.
void find_by_path(Transaction& transaction, const Batch& batch, const Wanted& wanted, std::vector<EventId>& events) {
  std::vector<std::string> paths;
  for (Index i = 0; i < batch.claim_set.headings.size(); ++i) {
    const match::SourceHeading& filing = batch.claim_set.headings[i];
    if (wanted(i) && filing.heading.origin == Origin::table && filing.source < batch.sources.size()) {
      paths.push_back(batch.sources[filing.source].path);
    }
  }
  // Only the latest is needed, since its event holds the versions that it corrected.
  add_ids(transaction.query("SELECT event_id FROM walkover.headings WHERE source_id IN "
                            "(SELECT max(source_id) FROM walkover.sources WHERE path = ANY($1) AND path <> '-' GROUP "
                            "BY path) AND event_id IS NOT NULL",
                            paths),
          events);
}

}  // namespace

void recall_related(Transaction& transaction, Batch& batch, RowIds& row_ids, const Wanted& wanted,
                    std::uint64_t stored_records) {
  Loader loader(transaction, batch, row_ids);
  std::vector<EventId> events;
  find_by_name(transaction, batch.claim_set, wanted, events);
  find_by_path(transaction, batch, wanted, events);
  Probes probes(transaction, loader, batch.claim_set, row_ids, wanted);
  std::ranges::copy(probes.events(stored_records), std::back_inserter(events));
  match::sort_unique(events);
  if (const std::vector<EventId> pools = loader.load_events(events, false); !pools.empty()) {
    probes.load_games_of(pools);
  }
  probes.close();
}

}  // namespace walkover
