-- The events with games that came too late for any period of list $1.
SELECT event_id, name, sum(too_late) AS games
FROM walkover.list_events JOIN walkover.events USING (event_id)
WHERE list_id = $1 AND too_late > 0 GROUP BY 1, 2
ORDER BY 1;
