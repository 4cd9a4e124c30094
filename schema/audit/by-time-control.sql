-- Forfeits by time control
-- Forfeited pairings out of all pairings, under the time control as the table or the TimeControl tag writes it.
SELECT in_table, time_control, figures.*
FROM (SELECT in_table, time_control, array_agg(outcome) AS outcomes
      FROM chess.audit_pairings p WHERE /* filter p */ true GROUP BY 1, 2) groups,
     chess.pairing_figures(outcomes) figures
ORDER BY in_table DESC, time_control IS NULL, forfeits DESC, time_control;
