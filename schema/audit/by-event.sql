-- Forfeits by event
-- Forfeited pairings out of all pairings, the events with the most forfeits first.
SELECT in_table, event_id, event, figures.*
FROM (SELECT in_table, event_id, array_agg(outcome) AS outcomes
      FROM chess.audit_pairings p WHERE /* filter p */ true GROUP BY 1, 2) groups
JOIN chess.audit_events USING (event_id), chess.pairing_figures(outcomes) figures
ORDER BY in_table DESC, forfeits DESC, suspected DESC, pairings DESC, event_id;
