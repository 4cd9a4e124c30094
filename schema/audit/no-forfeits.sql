-- Large events with no forfeit
-- Events with many pairings and no forfeit at all. In a table, forfeits may have been entered as ordinary wins; a PGN
-- file seldom has them anyway.
SELECT in_table, event_id, event, pairings, high, suspected
FROM (SELECT event_id, bool_or(in_table) AS in_table, array_agg(outcome) AS outcomes FROM chess.audit_pairings p
      WHERE /* filter p */ true GROUP BY 1) groups
JOIN chess.audit_events USING (event_id), chess.pairing_figures(outcomes) figures
WHERE forfeits + lone_forfeits = 0 AND pairings >= /* at-least */ 100
ORDER BY in_table DESC, pairings DESC, event_id;
