-- Forfeits by year
-- Forfeited pairings out of all pairings. A game with no day of its own counts on its event's last.
SELECT in_table, year, figures.*
FROM (SELECT in_table, day / 10000 AS year, array_agg(outcome) AS outcomes
      FROM chess.audit_pairings p WHERE /* filter p */ true GROUP BY 1, 2) groups,
     chess.pairing_figures(outcomes) figures
ORDER BY in_table DESC, year;
