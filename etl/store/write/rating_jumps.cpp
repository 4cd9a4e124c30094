#include "store/write/rating_jumps.hpp"
#include <set>
#include "store/game_rows.hpp"

namespace walkover {

std::vector<RatingJump> report_rating_jumps(Transaction& transaction, std::int32_t run, Counters& counters,
                                            const std::vector<EventId>& events, int apart, int days) {
  // The arrays keep the planner to the indexes, whatever it thinks of tables that have only just been filled.
  QueryRows added = transaction.query(R"(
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
      ORDER BY later.player_id, later.event_id, earlier.day DESC)
    SELECT source_id, path, line, message FROM jumps JOIN walkover.sources USING (source_id)
    ORDER BY source_id, line)",
                                      events, apart, days);
  if (added.empty()) {
    return {};
  }
  std::set<std::string, std::less<>> known;
  for (const QueryRow& row :
       transaction.query("SELECT message FROM walkover.source_findings JOIN chess.sources USING (source_id) "
                         "WHERE code = 'ratings_differ' AND next_version_id IS NULL")) {
    known.emplace(row.text(0));
  }
  std::erase_if(added.rows, [&](const QueryRow& row) { return known.contains(row.text(3)); });

  std::vector<RatingJump> jumps;
  CopyIn copy(transaction, "walkover.source_findings (finding_id, source_id, run_id, line, code, severity, message)");
  for (const QueryRow& row : added) {
    RowWriter(copy, 7)
        .big(counters.note++)
        .integer(row.integer(0))
        .integer(run)
        .integer_or_null(row.integer(2))
        .text("ratings_differ")
        .text("advice")
        .text(row.text(3));
    jumps.push_back({row.get<std::string>(1), static_cast<std::uint32_t>(row.integer(2)), row.get<std::string>(3)});
  }
  copy.finish();
  return jumps;
}

}  // namespace walkover
