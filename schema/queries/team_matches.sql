-- The matches of the events $1, or of all team events if that array is empty.
SELECT event_id, concat_ws(', ', e.name, CASE WHEN strpos(e.name, e.section) = 0 THEN e.section END) AS event,
       match_id, round, played_on, home, home_points, away_points, away, boards, home_defaults, away_defaults, finished,
       home_stated, away_stated
FROM chess.matches
JOIN walkover.events e USING (event_id)
WHERE cardinality($1::integer[]) = 0 OR event_id = ANY($1)
ORDER BY event_id, round, played_on, match_id;
