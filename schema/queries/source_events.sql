-- The events in which source $1 has claims.
SELECT event_id, name, count(*) AS claims, count(*) FILTER (WHERE superseded) AS superseded
FROM walkover.claims JOIN walkover.events USING (event_id)
WHERE source_id = $1::bigint GROUP BY 1, 2
ORDER BY 1;
