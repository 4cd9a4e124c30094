-- The matcher's comparisons of names within event $1.
SELECT a.name, b.name AS other_name, outcome, score AS total, l.weights
FROM walkover.player_links l JOIN walkover.player_names a USING (name_id)
JOIN walkover.player_names b ON b.name_id = l.other_name_id
WHERE l.event_id = (SELECT lead_event_id FROM walkover.events WHERE event_id = $1::bigint) ORDER BY 1, 2;
