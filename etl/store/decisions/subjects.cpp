#include "store/decisions/subjects.hpp"

#include "input/sha256.hpp"

namespace walkover {

std::map<GameId, std::string> game_versions(Transaction& transaction, const std::vector<GameId>& games) {
  std::map<GameId, std::string> versions;
  for (const QueryRow& row : transaction.query(R"(
    SELECT game_id, left(encode(sha256(convert_to(ROW(
      event_id, white_name_id, black_name_id, result, rating_result, played, rated, reason, cause, status, points, retired,
      ARRAY(SELECT ROW(source_id, ordinal) FROM walkover.claims c
            WHERE (c.event_id, c.game_id) = (g.event_id, g.game_id) AND NOT superseded ORDER BY 1),
      ARRAY(SELECT ROW(ruling_id, withdrawn_at IS NULL) FROM walkover.rulings r
            WHERE (r.event_id, r.game_id) = (g.event_id, g.game_id) ORDER BY 1),
      ARRAY(SELECT ROW(code, accepted_at IS NULL) FROM walkover.game_findings f LEFT JOIN walkover.acceptances USING (finding_id)
            WHERE (f.event_id, f.game_id) = (g.event_id, g.game_id) ORDER BY 1))::text, 'UTF8')), 'hex'), 16)
    FROM walkover.pairings g WHERE game_id = ANY($1))",
                                               games)) {
    versions.emplace(row.integer(0), row.text(1));
  }
  return versions;
}

std::string version_of(Transaction& transaction, const Subjects& subjects) {
  constexpr std::size_t digits = 16;
  std::string state;
  for (const auto& entry : game_versions(transaction, subjects.games)) {
    state += entry.second;
  }
  for (const QueryRow& row : transaction.query(R"(
    SELECT ROW('event', event_id, name, section, first_day, last_day, ARRAY(
             SELECT ROW(heading_id, manual_group, d.run_id) FROM walkover.headings h LEFT JOIN walkover.event_decisions d USING (heading_id)
             WHERE h.event_id = e.event_id ORDER BY 1))::text
    FROM walkover.events e WHERE event_id = ANY($1)
    UNION ALL
    SELECT ROW('player', player_id, member_id, ARRAY(
             SELECT ROW(name_id, manual_group, a.run_id) FROM walkover.player_names n LEFT JOIN walkover.assignments a USING (name_id)
             WHERE n.player_id = p.player_id ORDER BY 1))::text
    FROM walkover.players p WHERE player_id = ANY($2)
    UNION ALL
    SELECT ROW('source', source_id, (SELECT max(source_id) FROM walkover.sources WHERE path = s.path))::text
    FROM walkover.sources s WHERE source_id = ANY($3)
    ORDER BY 1)",
                                               subjects.events, subjects.players, subjects.sources)) {
    state += row.text(0);
  }
  return state.size() == digits ? state : sha256(state).substr(0, digits);
}

}  // namespace walkover
