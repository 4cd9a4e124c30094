-- Defaulted boards
-- In team events, each team's no-shows on each board. The board is empty where the table numbers none.
SELECT team, board, no_shows, paired, percent, low, high
FROM (SELECT team, board, array_agg(outcome) AS outcomes FROM chess.audit_rounds r
      WHERE team IS NOT NULL AND event_id = ANY(ARRAY(SELECT event_id FROM chess.audit_events WHERE teams)) AND /* filter r */ true
      GROUP BY 1, 2) groups,
     chess.round_figures(outcomes) figures
WHERE no_shows > 0
ORDER BY no_shows DESC, team, board;
