-- Forfeits
-- Forfeited pairings out of all pairings of two players. A double forfeit is one, and byes are in neither number.
SELECT in_table, events, figures.*
FROM (SELECT in_table, count(DISTINCT event_id) AS events, array_agg(outcome) AS outcomes
      FROM chess.audit_pairings p WHERE /* filter p */ true GROUP BY 1) groups,
     chess.pairing_figures(outcomes) figures
ORDER BY in_table DESC;
