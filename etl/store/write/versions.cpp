#include "store/write/versions.hpp"

#include <algorithm>

namespace walkover {
namespace {

std::vector<std::int32_t> met_ids(const std::vector<MetSource>& sources) {
  std::vector<std::int32_t> ids(sources.size());
  std::ranges::transform(sources, ids.begin(), &MetSource::id);
  return ids;
}

}  // namespace

void save_options(Transaction& transaction, std::int32_t run, const std::vector<MetSource>& sources,
                  const std::string& options) {
  transaction.execute("UPDATE walkover.sources SET options = $3 WHERE source_id = ANY($2) AND run_id = $1", run,
                      met_ids(sources), options);
}

QueryRows earlier_readings(Transaction& transaction, std::int32_t run, const std::vector<MetSource>& sources) {
  std::vector<std::string> paths(sources.size());
  std::ranges::transform(sources, paths.begin(), &MetSource::path);
  return transaction.query(R"(
    SELECT place, earlier.options, s.run_id = $1 AND s.grown_from_id IS NULL
    FROM unnest($2::integer[], $3::text[]) WITH ORDINALITY met (source_id, path, place) JOIN walkover.sources s USING (source_id, path),
    LATERAL (SELECT options FROM walkover.sources WHERE path = met.path AND run_id < $1 ORDER BY source_id DESC LIMIT 1) earlier
    WHERE met.path <> '-')",
                           run, met_ids(sources), paths);
}

QueryRows games_left_behind(Transaction& transaction, std::int32_t source) {
  return transaction.query(R"(
    WITH earlier AS (
      SELECT source_id FROM walkover.sources
      WHERE path = (SELECT path FROM walkover.sources WHERE source_id = $1) AND source_id < $1 AND grown_from_id IS NULL),
    events AS (
      SELECT ARRAY(SELECT event_id FROM walkover.events WHERE lead_event_id IN (
        SELECT lead_event_id FROM walkover.match_keys JOIN walkover.headings USING (heading_id)
        JOIN walkover.events USING (event_id) WHERE match_keys.source_id = ANY(ARRAY(SELECT source_id FROM earlier ORDER BY 1 DESC LIMIT 5)))) AS ids),
    games AS (
      SELECT event_id, game_id, bool_and(source_id IN (TABLE earlier)) AS only_earlier, bool_or(source_id = $1) AS in_latest,
             bool_or(source_id = (SELECT max(source_id) FROM earlier)) AS in_last
      FROM walkover.claims WHERE event_id = ANY((TABLE events)::integer[]) AND NOT superseded GROUP BY 1, 2),
    rounds AS (
      SELECT games.*, g.white_name_id, g.black_name_id, g.rated = 'yes' AND g.rule <> 'ruling' AS counts,
             bool_or(in_latest) OVER (PARTITION BY event_id, g.round) AS round_in_latest
      FROM games JOIN walkover.pairings g USING (event_id, game_id))
    SELECT game_id, (SELECT name FROM walkover.player_names WHERE name_id = white_name_id),
           (SELECT name FROM walkover.player_names WHERE name_id = black_name_id), round_in_latest, in_last
    FROM rounds WHERE only_earlier AND counts ORDER BY game_id)",
                           source);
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
