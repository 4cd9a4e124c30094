-- Pairings by reason
-- What became of all pairings of two players, with the cause where a source or a ruling states one.
SELECT in_table, outcome, reason, cause, games, pairings, rate.*
FROM (SELECT in_table, outcome, reason, cause, count(*) AS games,
             (sum(count(*)) OVER (PARTITION BY in_table))::bigint AS pairings
      FROM chess.audit_pairings p WHERE reason IS NOT NULL AND /* filter p */ true GROUP BY 1, 2, 3, 4) groups,
     chess.rate(games, pairings) rate
ORDER BY in_table DESC,
         array_position('{forfeit,double_forfeit,other_unplayed,suspected,held,pending,played}', outcome),
         games DESC, reason, cause;
