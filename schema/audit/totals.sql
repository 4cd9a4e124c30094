-- Totals that do not add up
-- Rows of a table whose declared total is not the sum of their results, on the event's own scale.
SELECT n.event_id, e.event, n.player_id, n.name AS player, n.total, s.path, f.line, f.message
FROM chess.findings f
JOIN chess.sources s USING (source_id)
JOIN chess.entries n ON (n.source_id, n.line) = (f.source_id, f.line) AND starts_with(f.message, n.name || ' ')
JOIN chess.audit_events e ON e.event_id = n.event_id
WHERE f.code = 'total_differs' AND f.open
  AND (n.event_id, n.player_id) IN (SELECT event_id, player_id FROM chess.audit_rounds r WHERE in_table AND /* filter r */ true)
ORDER BY n.event_id, f.source_id, f.line, n.player_id;
