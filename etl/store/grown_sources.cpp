#include "store/grown_sources.hpp"

#include <fmt/core.h>

namespace walkover {
namespace {

/// How many of the shared claims the source `s` has. Its other records are rejects.
constexpr std::string_view claims_of_version =
    "s.records - (SELECT count(*) FROM walkover.rejects r "
    "WHERE r.path = s.path AND r.source_id = coalesce(s.grown_from_id, s.source_id) AND r.run_id <= s.run_id)";

std::vector<EventId> events_of(const QueryRows& rows) {
  std::vector<EventId> events;
  for (const QueryRow& row : rows) {
    events.push_back(row.get<EventId>(0));
  }
  return events;
}

std::vector<EventId> hand_down(Transaction& transaction, std::int32_t base, std::int32_t heir) {
  std::vector<EventId> events =
      events_of(transaction.query("WITH moved AS (UPDATE walkover.claims SET source_id = $2 WHERE source_id = $1 "
                                  "RETURNING event_id) SELECT DISTINCT event_id FROM moved",
                                  base, heir));
  transaction.execute(
      "UPDATE walkover.pairings SET record_source_id = $2 WHERE record_source_id = $1 AND event_id = ANY($3)", base,
      heir, events);
  for (const char* table : {"game_findings", "headings", "rejects", "source_findings"}) {
    transaction.execute(fmt::format("UPDATE walkover.{} SET source_id = $2 WHERE source_id = $1", table), base, heir);
  }
  transaction.execute(
      "UPDATE walkover.sources SET grown_from_id = nullif($2::integer, source_id) WHERE grown_from_id = $1", base,
      heir);
  return events;
}

std::vector<EventId> cut_back(Transaction& transaction, std::int32_t base, std::int32_t run, std::int64_t claims) {
  for (const char* table : {"rejects", "source_findings"}) {
    transaction.execute(fmt::format("DELETE FROM walkover.{} WHERE source_id = $1 AND run_id > $2", table), base, run);
  }
  transaction.execute("DELETE FROM walkover.game_findings WHERE source_id = $1 AND ordinal > $2", base, claims);
  return events_of(
      transaction.query("WITH gone AS (DELETE FROM walkover.claims WHERE source_id = $1 AND ordinal > $2 "
                        "RETURNING event_id) SELECT DISTINCT event_id FROM gone",
                        base, claims));
}

}  // namespace

std::optional<StoredPgn> find_latest_pgn(Transaction& transaction, const std::string& path) {
  const QueryRows rows = transaction.query(
      fmt::format("SELECT s.sha256, s.bytes, s.encoding, s.records, {}, s.results_only, s.has_moves, b.source_id, "
                  "b.sha256 FROM (SELECT * FROM walkover.sources WHERE path = $1 ORDER BY source_id DESC LIMIT 1) s "
                  "JOIN walkover.sources b ON b.source_id = coalesce(s.grown_from_id, s.source_id) "
                  "WHERE s.format = 'pgn'",
                  claims_of_version),
      path);
  if (rows.empty()) {
    return std::nullopt;
  }
  const QueryRow& row = rows[0];
  return StoredPgn{.source = {.path = path,
                              .sha256 = row.get<std::string>(0),
                              .bytes = row.get<std::uint64_t>(1),
                              .encoding = row.get<std::string>(2),
                              .records = row.get<std::uint64_t>(3)},
                   .claims = row.get<std::uint32_t>(4),
                   .results_only = row.boolean(5),
                   .has_moves = row.boolean(6),
                   .base_id = row.get<std::int32_t>(7),
                   .base_sha256 = row.get<std::string>(8)};
}

std::optional<std::vector<EventId>> remove_grown_source(Transaction& transaction, std::int32_t source) {
  const QueryRows others = transaction.query(
      fmt::format("SELECT s.source_id, s.run_id, {} FROM walkover.sources s JOIN walkover.sources gone USING (path) "
                  "WHERE gone.source_id = $1 AND s.source_id <> $1 "
                  "AND coalesce(s.grown_from_id, s.source_id) = coalesce(gone.grown_from_id, $1) ORDER BY 1",
                  claims_of_version),
      source);
  if (others.empty()) {
    return std::nullopt;
  }
  const auto shortest = others[0].get<std::int32_t>(0);
  const QueryRow& longest = others.rows.back();
  std::vector<EventId> events;
  if (source < shortest) {
    events = hand_down(transaction, source, shortest);
  } else if (source > longest.integer(0)) {
    events = cut_back(transaction, shortest, longest.get<std::int32_t>(1), longest.integer(2));
  }
  transaction.execute("DELETE FROM walkover.sources WHERE source_id = $1", source);
  return events;
}

}  // namespace walkover
