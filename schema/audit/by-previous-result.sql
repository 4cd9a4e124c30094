-- No-shows by the previous round's result
-- Forfeit losses out of rounds paired, by what the player did in the round before. Only tables have every round.
WITH rounds AS (
  SELECT outcome, round, /* filter r */ true AS selected, lag(round) OVER career AS previous_round,
         lag(CASE WHEN outcome = 'played' THEN CASE points WHEN 1 THEN 'win' WHEN 0.5 THEN 'draw' ELSE 'loss' END
                  WHEN outcome IN ('no_show', 'excused_no_show') THEN 'no_show'
                  ELSE 'other' END) OVER career AS previous_result
  FROM chess.audit_rounds r WHERE in_table AND player_id IS NOT NULL
  WINDOW career AS (PARTITION BY event_id, player_id ORDER BY round, pairing_id))
SELECT previous_result, figures.*
FROM (SELECT previous_result, array_agg(outcome) AS outcomes FROM rounds
      WHERE selected AND round - previous_round <= 1 GROUP BY 1) groups,
     chess.round_figures(outcomes) figures
ORDER BY array_position('{win,draw,loss,no_show,other}', previous_result);
