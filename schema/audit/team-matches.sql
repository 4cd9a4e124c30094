-- Matches with defaults
-- Each match in which a team defaulted a board. A board that both defaulted counts for both. The team is empty if it
-- defaulted the whole match and no source names it.
SELECT event_id, event, round, team, opponents, defaulted, boards, whole_match
FROM (SELECT event_id, match_id, round, team, opponents, whole_match, count(*) FILTER (WHERE defaulted) AS defaulted, count(*) AS boards
      FROM chess.team_boards
      WHERE (event_id, pairing_id) IN (SELECT event_id, pairing_id FROM chess.audit_rounds r
                                       WHERE event_id = ANY(ARRAY(SELECT DISTINCT event_id FROM chess.matches)) AND /* filter r */ true)
      GROUP BY 1, 2, 3, 4, 5, 6) sides
JOIN chess.audit_events USING (event_id) WHERE defaulted > 0
ORDER BY whole_match DESC, defaulted DESC, event_id, round, team, opponents, match_id;
