-- Defaulted boards
-- In team matches, each team's defaults on each board: it left the board empty, or its player did not come. The board
-- is empty where no source numbers it.
SELECT team, board, defaults AS no_shows, paired, rate.*
FROM (SELECT team, board, count(*) FILTER (WHERE defaulted) AS defaults, count(*) AS paired FROM chess.team_boards
      WHERE (event_id, pairing_id) IN (SELECT event_id, pairing_id FROM chess.audit_rounds r
                                       WHERE event_id = ANY(ARRAY(SELECT DISTINCT event_id FROM chess.matches)) AND /* filter r */ true)
      GROUP BY 1, 2) groups,
     chess.rate(defaults, paired) rate
WHERE defaults > 0
ORDER BY no_shows DESC, team, board;
