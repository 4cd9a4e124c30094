-- Forfeits by round
-- Forfeited pairings out of all pairings in rounds of that number.
SELECT in_table, round, figures.*
FROM (SELECT in_table, round, array_agg(outcome) AS outcomes
      FROM chess.audit_pairings p WHERE /* filter p */ true GROUP BY 1, 2) groups,
     chess.pairing_figures(outcomes) figures
ORDER BY in_table DESC, round;
