#include "store/write/rating_jumps.hpp"

namespace walkover {

std::vector<RatingJump> report_rating_jumps(Transaction& transaction, std::int32_t run, Counters& counters,
                                            const std::vector<EventId>& events, int apart, int days) {
  // The arrays keep the planner to the indexes, whatever it thinks of tables that have only just been filled.
  const QueryRows added = transaction.query(R"(
    WITH players AS MATERIALIZED (
      SELECT DISTINCT player_id FROM walkover.entries JOIN walkover.player_names n ON n.name_id = participant_id
      WHERE event_id = ANY($1) AND rating IS NOT NULL),
    names AS MATERIALIZED (SELECT name_id, player_id, name FROM walkover.player_names WHERE player_id = ANY(ARRAY(TABLE players))),
    ratings AS MATERIALIZED (
      SELECT DISTINCT ON (player_id, event_id) player_id, event_id, name, rating, heading_id, line
      FROM walkover.entries JOIN names n ON n.name_id = participant_id
      WHERE participant_id = ANY(ARRAY(SELECT name_id FROM names)) AND rating IS NOT NULL
      ORDER BY player_id, event_id, heading_id DESC),
    dated AS MATERIALIZED (
      SELECT r.*, e.name AS event, walkover.exact_day(e.first_day) AS day
      FROM ratings r JOIN walkover.events e USING (event_id)
      WHERE player_id IN (SELECT player_id FROM ratings GROUP BY 1 HAVING max(rating) - min(rating) >= $2)),
    jumps AS (
      SELECT DISTINCT ON (later.player_id, later.event_id) h.source_id, later.line,
             format('''%s'' is rated %s here, but %s in ''%s'' of %s; correct one of the two, or part them with %s',
                    later.name, later.rating, earlier.rating, earlier.event, earlier.day, '`walkover players split`') AS message
      FROM dated later JOIN dated earlier USING (player_id) JOIN walkover.headings h ON h.heading_id = later.heading_id
      WHERE (earlier.day, earlier.rating) < (later.day, later.rating) AND later.day - earlier.day <= $3
        AND abs(later.rating - earlier.rating) >= $2 AND h.source_id IS NOT NULL
      ORDER BY later.player_id, later.event_id, earlier.day DESC),
    added AS (
      INSERT INTO walkover.source_findings
      SELECT $4::bigint - 1 + row_number() OVER (ORDER BY source_id, line), source_id, $5, line, 'ratings_differ', 'advice', message
      FROM jumps WHERE NOT EXISTS (SELECT FROM walkover.source_findings f WHERE f.code = 'ratings_differ' AND f.message = jumps.message
                                   AND f.source_id IN (SELECT source_id FROM chess.sources WHERE next_version_id IS NULL))
      RETURNING source_id, line, message)
    SELECT path, line, message FROM added JOIN walkover.sources USING (source_id))",
                                            events, apart, days, counters.note, run);
  counters.note += std::ssize(added.rows);
  std::vector<RatingJump> jumps;
  for (const QueryRow& row : added) {
    jumps.push_back({row.get<std::string>(0), static_cast<std::uint32_t>(row.integer(1)), row.get<std::string>(2)});
  }
  return jumps;
}

}  // namespace walkover
