-- Team defaults
-- Each team's defaulted boards out of all its boards in an event, the most first. A board that both teams defaulted
-- counts for both.
SELECT event_id, event, team, defaults, boards, rate.*, whole_matches
FROM (SELECT event_id, team, count(*) FILTER (WHERE defaulted) AS defaults, count(*) AS boards,
             count(DISTINCT match_id) FILTER (WHERE whole_match) AS whole_matches
      FROM chess.team_boards
      WHERE (event_id, pairing_id) IN (SELECT event_id, pairing_id FROM chess.audit_rounds r
                                       WHERE event_id = ANY(ARRAY(SELECT DISTINCT event_id FROM chess.matches)) AND /* filter r */ true)
      GROUP BY 1, 2) groups
JOIN chess.audit_events USING (event_id), chess.rate(defaults, boards) rate
ORDER BY defaults DESC, event_id, team;
