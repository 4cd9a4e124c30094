#include "store/write/versions.hpp"

#include <fmt/core.h>

#include "db/columns.hpp"
#include "db/copy.hpp"

namespace walkover {

std::vector<PresentSource> present_sources(Transaction& transaction, const std::optional<std::string>& path,
                                           const std::optional<std::string>& sha256) {
  std::vector<PresentSource> sources;
  for (const QueryRow& found : transaction.query(R"(
         SELECT source_id, coalesce(grown_from_id, source_id), path, path, sha256, bytes, format, encoding, records, named,
                options, settings, readers, digest
         FROM walkover.sources s
         WHERE (path = $1 OR sha256 = $2 OR ($1 IS NULL AND $2 IS NULL))
           AND (format = 'fide-list'
                OR NOT EXISTS (SELECT FROM walkover.sources later WHERE later.path = s.path AND later.source_id > s.source_id
                                 AND (s.path <> '-' OR later.sha256 = s.sha256)))
         ORDER BY source_id)",
                                                 path, sha256)) {
    RowReader row(found);
    sources.push_back({row.number(),
                       row.number(),
                       {row.text(), row.text(), row.text(), row.number<std::uint64_t>(), row.text(), row.text(),
                        row.number<std::uint64_t>(), row.flag()},
                       {row.text(), details_in(row.view()), row.text(), row.number<std::uint64_t>()}});
  }
  return sources;
}

std::optional<std::string> kept_bytes(Transaction& transaction, std::int32_t source) {
  std::optional<std::string> bytes;
  for (CopyOut copy(transaction, fmt::format("SELECT content FROM walkover.source_files WHERE source_id = {}", source));
       copy.next();) {
    bytes = copy.text(0);
  }
  return bytes;
}

void confirm_reading(Transaction& transaction, std::int32_t source, const SourceReading& reading) {
  transaction.execute("UPDATE walkover.sources SET (options, settings, readers) = ($2, $3, $4) WHERE source_id = $1",
                      source, reading.options, details_text(reading.settings), reading.readers);
}

std::vector<EventId> move_place(Transaction& transaction, const PresentSource& present, const std::string& path,
                                const std::string& file_name) {
  const std::vector<std::int32_t> versions = first_column(transaction.query(
      "UPDATE walkover.sources SET path = $3 WHERE path = $2 AND (path <> '-' OR sha256 = $1) RETURNING source_id",
      present.source.sha256, present.source.path, path));
  transaction.execute("UPDATE walkover.rejects SET path = $2 WHERE source_id = ANY($1)", versions, path);
  return first_column(transaction.query(
      "UPDATE walkover.headings SET file_name = nullif($2, '') "
      "WHERE source_id = ANY($1) AND name IS NULL AND assigned IS NULL AND event_id IS NOT NULL RETURNING event_id",
      versions, file_name));
}

std::vector<EventId> events_at_places(Transaction& transaction, const std::vector<std::string>& paths,
                                      const std::vector<std::string>& piped, std::uint64_t max_records) {
  return first_column(transaction.query(R"(
    WITH latest AS (SELECT DISTINCT ON (path, CASE path WHEN '-' THEN sha256 END) coalesce(grown_from_id, source_id) AS source_id, records
                    FROM walkover.sources WHERE path = ANY($1) AND (path <> '-' OR sha256 = ANY($3))
                    ORDER BY path, CASE path WHEN '-' THEN sha256 END, sources.source_id DESC)
    SELECT DISTINCT event_id FROM walkover.headings
    WHERE source_id = ANY(ARRAY(SELECT source_id FROM latest WHERE records <= $2)) AND event_id IS NOT NULL)",
                                        paths, max_records, piped));
}

QueryRows games_left_behind(Transaction& transaction, std::int32_t source) {
  const auto earlier = transaction.value<std::int32_t>(R"(
    SELECT coalesce(max(source_id), 0) FROM walkover.sources
    WHERE path = (SELECT path FROM walkover.sources WHERE source_id = $1) AND source_id < $1 AND grown_from_id IS NULL)",
                                                       source);
  const std::vector<EventId> events = first_column(transaction.query(R"(
    SELECT event_id FROM walkover.events WHERE lead_event_id IN (
      SELECT lead_event_id FROM walkover.headings JOIN walkover.events USING (event_id) WHERE source_id = $1))",
                                                                     earlier));
  return transaction.query(R"(
    SELECT game_id, (SELECT name FROM walkover.player_names WHERE name_id = white_name_id) AS white,
           (SELECT name FROM walkover.player_names WHERE name_id = black_name_id) AS black
    FROM (SELECT event_id, game_id FROM walkover.claims WHERE event_id = ANY($2) AND NOT superseded
          GROUP BY 1, 2 HAVING bool_and(source_id = $1)) left_behind
    JOIN walkover.pairings USING (event_id, game_id) WHERE rated = 'yes' AND rule <> 'ruling' ORDER BY game_id)",
                           earlier, events);
}

bool add_finding_once(Transaction& transaction, std::int32_t run, std::int64_t id, std::int32_t source,
                      const Finding& finding) {
  return transaction.execute(R"(
    INSERT INTO walkover.source_findings (finding_id, source_id, run_id, code, severity, message)
    SELECT $1, $2, $3, $4, $5, $6 WHERE NOT EXISTS (
      SELECT FROM walkover.source_findings f JOIN walkover.sources s USING (source_id) LEFT JOIN walkover.acceptances a USING (finding_id)
      WHERE path = (SELECT path FROM walkover.sources WHERE source_id = $2) AND message = $6
        AND (source_id = $2 OR a.finding_id IS NOT NULL)))",
                             id, source, run, finding.code, word(finding.severity), finding.message) > 0;
}

}  // namespace walkover
