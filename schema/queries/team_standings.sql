-- The standings of the events $1, or of all team events if that array is empty.
SELECT event_id, concat_ws(', ', e.name, CASE WHEN strpos(e.name, e.section) = 0 THEN e.section END) AS event,
       place, team, won + drawn + lost AS played, won, drawn, lost, byes, unfinished, match_points, board_points,
       defaults, defaulted_matches, match_penalty, board_penalty
FROM chess.team_standings
JOIN walkover.events e USING (event_id)
WHERE cardinality($1::integer[]) = 0 OR event_id = ANY($1)
ORDER BY event_id, place, team;
