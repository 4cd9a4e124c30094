-- Forfeits by chief arbiter
-- Forfeited pairings out of all pairings, under the arbiter's name as the event's table writes it.
SELECT in_table, arbiter, figures.*
FROM (SELECT in_table, arbiter, array_agg(outcome) AS outcomes
      FROM chess.audit_pairings p JOIN chess.audit_events USING (event_id) WHERE /* filter p */ true GROUP BY 1, 2) groups,
     chess.pairing_figures(outcomes) figures
ORDER BY in_table DESC, arbiter IS NULL, forfeits DESC, arbiter;
