-- Forfeits by month
-- Forfeited pairings out of all pairings. A game with no day of its own counts on its event's last, and a bare year
-- stands for games dated no better.
SELECT in_table, replace(to_char(yyyymm, 'FM0000"-"00'), '-00', '') AS month, figures.*
FROM (SELECT in_table, day / 100 AS yyyymm, array_agg(outcome) AS outcomes
      FROM chess.audit_pairings p WHERE /* filter p */ true GROUP BY 1, 2) groups,
     chess.pairing_figures(outcomes) figures
ORDER BY in_table DESC, yyyymm;
