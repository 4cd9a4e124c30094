-- Those of the events $1 that are excluded from rating.
SELECT event_id, e.name, who, why
FROM walkover.event_settings JOIN walkover.events e USING (event_id)
WHERE event_id = ANY($1) AND excluded
ORDER BY 1;
