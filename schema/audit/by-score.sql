-- No-shows by the score so far
-- Forfeit losses out of rounds paired, by whether the player had more or less than half the points before the round.
-- No source lists prizes, so a minus score stands for being out of them. Only tables have every round.
WITH rounds AS (
  SELECT outcome, /* filter r */ true AS selected,
         sum((2 * points)::integer) OVER (PARTITION BY event_id, player_id ORDER BY round
                                          RANGE BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) - (round - 1) AS surplus
  FROM chess.audit_rounds r WHERE in_table AND player_id IS NOT NULL AND round IS NOT NULL)
SELECT CASE side WHEN 1 THEN 'plus' WHEN 0 THEN 'even' ELSE 'minus' END AS score, figures.*
FROM (SELECT sign(surplus) AS side, array_agg(outcome) AS outcomes FROM rounds
      WHERE selected AND surplus IS NOT NULL GROUP BY 1) groups,
     chess.round_figures(outcomes) figures
ORDER BY side DESC;
