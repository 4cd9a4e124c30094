-- The events with games that list $1 would count if their month were known.
SELECT event_id, name, games
FROM walkover.list_events JOIN walkover.events USING (event_id)
WHERE (list_id, period) = ($1, 0)
ORDER BY 1;
