#include "store/write/sources.hpp"

#include <fmt/core.h>

#include "db/columns.hpp"
#include "store/lists/save_list.hpp"

namespace walkover {
namespace {

/// SQL for how many of the shared claims belong to the version `s`. That is its records less its rejects.
constexpr std::string_view claims_of_version =
    "s.records - (SELECT count(*) FROM walkover.rejects r "
    "WHERE r.path = s.path AND r.source_id = coalesce(s.grown_from_id, s.source_id) AND r.run_id <= s.run_id)";

/// When the shortest version is removed, this moves the shared claims to the next shortest. Returns their events.
std::vector<EventId> move_shared_claims(Transaction& transaction, std::int32_t base, std::int32_t next) {
  std::vector<EventId> events =
      first_column(transaction.query("WITH moved AS (UPDATE walkover.claims SET source_id = $2 WHERE source_id = $1 "
                                     "RETURNING event_id) SELECT DISTINCT event_id FROM moved",
                                     base, next));
  transaction.execute(
      "UPDATE walkover.pairings SET record_source_id = $2 WHERE record_source_id = $1 AND event_id = ANY($3)", base,
      next, events);
  for (const char* table : {"game_findings", "headings", "match_keys", "rejects", "source_findings"}) {
    transaction.execute(fmt::format("UPDATE walkover.{} SET source_id = $2 WHERE source_id = $1", table), base, next);
  }
  transaction.execute(
      "UPDATE walkover.sources SET grown_from_id = nullif($2::integer, source_id) WHERE grown_from_id = $1", base,
      next);
  transaction.execute("UPDATE walkover.sources SET reread_of_id = $2 WHERE reread_of_id = $1", base, next);
  transaction.execute(
      "UPDATE walkover.sources SET reread_of_id = (SELECT reread_of_id FROM walkover.sources WHERE source_id = $1) "
      "WHERE source_id = $2",
      base, next);
  return events;
}

/// When the longest version is removed, this deletes the claims that it added. Returns their events.
std::vector<EventId> delete_claims_after(Transaction& transaction, std::int32_t base, std::int32_t run,
                                         std::int64_t claims) {
  for (const char* table : {"rejects", "source_findings"}) {
    transaction.execute(fmt::format("DELETE FROM walkover.{} WHERE source_id = $1 AND run_id > $2", table), base, run);
  }
  transaction.execute("DELETE FROM walkover.game_findings WHERE source_id = $1 AND ordinal > $2", base, claims);
  return first_column(
      transaction.query("WITH gone AS (DELETE FROM walkover.claims WHERE source_id = $1 AND ordinal > $2 "
                        "RETURNING event_id) SELECT DISTINCT event_id FROM gone",
                        base, claims));
}

/// Deletes a source that shares its claims with other versions, and returns the events to match again. For any other
/// source it does nothing and returns nothing.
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
    events = move_shared_claims(transaction, source, shortest);
  } else if (source > longest.integer(0)) {
    events = delete_claims_after(transaction, shortest, longest.get<std::int32_t>(1), longest.integer(2));
  }
  transaction.execute("DELETE FROM walkover.sources WHERE source_id = $1", source);
  return events;
}

}  // namespace

std::optional<StoredPgn> find_latest_pgn(Transaction& transaction, const std::string& path) {
  const QueryRows rows = transaction.query(
      fmt::format("SELECT s.sha256, s.bytes, s.encoding, s.records, {}, s.results_only, s.has_moves, b.source_id, "
                  "b.sha256, b.reread_of_id, s.digest, s.readers FROM (SELECT * FROM walkover.sources WHERE path = $1 "
                  "ORDER BY source_id DESC LIMIT 1) s "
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
                   .base_sha256 = row.get<std::string>(8),
                   .reread_of = static_cast<std::int32_t>(row.integer(9)),
                   .digest = static_cast<std::uint64_t>(row.integer(10)),
                   .readers = std::string(row.text(11))};
}

void record_refusal(Transaction& transaction, std::int32_t run, Counters& counters, const Source& source,
                    const BadFile& fault) {
  counters.next_finding_id += static_cast<std::int64_t>(transaction.execute(
      R"(
    WITH earlier AS (
      SELECT reject_id, sha256, reject_id IN (SELECT finding_id FROM walkover.acceptances) AS accepted
      FROM walkover.rejects WHERE path = $3 AND source_id IS NULL AND message = $6),
    renewed AS (UPDATE walkover.rejects SET sha256 = $7
                WHERE reject_id IN (SELECT reject_id FROM earlier WHERE NOT accepted AND sha256 IS DISTINCT FROM $7))
    INSERT INTO walkover.rejects (reject_id, run_id, path, line, code, message, sha256)
    SELECT $1, $2, $3, nullif($4, 0), $5, $6, $7
    WHERE NOT EXISTS (SELECT FROM earlier WHERE NOT accepted OR coalesce(sha256, $7) = $7))",
      counters.next_finding_id, run, source.path, fault.line(), fault.code(), fault.what(), source.sha256));
}

bool is_accepted_refusal(Transaction& transaction, const Source& source, const BadFile& fault) {
  return !transaction
              .query(R"(
    SELECT 1 FROM walkover.rejects JOIN walkover.acceptances ON finding_id = reject_id
    WHERE path = $1 AND source_id IS NULL AND message = $2 AND coalesce(sha256, $3) = $3)",
                     source.path, fault.what(), source.sha256)
              .empty();
}

RemovedContents removed_contents(Transaction& transaction, const std::string& options) {
  RemovedContents removed;
  for (const QueryRow& row : transaction.query(
           "SELECT sha256, url, digest FROM walkover.removed_sources WHERE coalesce(options, '') = $1", options)) {
    removed.hashes.emplace(row.text(0));
    if (!row.text(1).empty() && row.integer(2) != 0) {
      removed.digests_by_address[row.get<std::string>(1)].insert(static_cast<std::uint64_t>(row.integer(2)));
    }
  }
  return removed;
}

std::vector<std::int32_t> earlier_readings(Transaction& transaction, std::int32_t source) {
  return first_column(transaction.query(R"(
    WITH RECURSIVE earlier (source_id) AS (
      SELECT reread_of_id FROM walkover.sources s WHERE source_id = $1
        AND NOT EXISTS (SELECT FROM walkover.sources WHERE path = s.path AND grown_from_id = $1)
      UNION SELECT reread_of_id FROM walkover.sources JOIN earlier USING (source_id))
    SELECT source_id FROM walkover.sources
    WHERE path = (SELECT path FROM walkover.sources WHERE source_id = $1) AND coalesce(grown_from_id, source_id) IN (TABLE earlier)
    ORDER BY 1 DESC)",
                                        source));
}

RemovedSource delete_source(Transaction& transaction, std::int32_t source) {
  // Its download loses its validators, or `import` of its address would be told that nothing has changed.
  transaction.execute(R"(
    WITH gone AS (SELECT * FROM walkover.sources WHERE source_id = $1),
    forgotten AS (UPDATE walkover.downloads SET (etag, last_modified, results) = ('', '', 0)
                  FROM gone WHERE starts_with(path || '/', url || '/'))
    INSERT INTO walkover.removed_sources (sha256, options, url, digest)
    SELECT sha256, options, CASE WHEN path ~ '^https?://' THEN path END, digest FROM gone
    ON CONFLICT (sha256) DO UPDATE SET (options, url, digest) = (excluded.options, excluded.url, excluded.digest))",
                      source);
  if (auto events = remove_grown_source(transaction, source)) {
    return {std::move(*events)};
  }
  remove_list(transaction, source);
  RemovedSource removed{first_column(transaction.query(R"(
    WITH gone AS (DELETE FROM walkover.claims WHERE source_id = $1 RETURNING event_id)
    SELECT event_id FROM gone
    UNION SELECT event_id FROM walkover.headings JOIN walkover.sources USING (source_id) WHERE event_id IS NOT NULL
      AND (source_id = $1 OR path = (SELECT nullif(path, '-') FROM walkover.sources WHERE source_id = $1)))",
                                                       source))};
  removed.released = first_column(transaction.query(R"(
    DELETE FROM walkover.entries WHERE event_id = ANY($2) AND heading_id IN (SELECT heading_id FROM walkover.headings WHERE source_id = $1)
    RETURNING coalesce(participant_id, name_id))",
                                                    source, removed.events));
  transaction.execute("DELETE FROM walkover.game_findings WHERE event_id = ANY($2) AND source_id = $1", source,
                      removed.events);
  transaction.execute("UPDATE walkover.headings SET event_id = NULL, source_id = NULL WHERE source_id = $1", source);
  transaction.execute("DELETE FROM walkover.match_keys WHERE source_id = $1", source);
  transaction.execute("DELETE FROM walkover.sources WHERE source_id = $1", source);
  return removed;
}

}  // namespace walkover
