-- The games and byes of player $1, starting with the latest event. $2 is the most rows, or null.
SELECT r.event_id, e.name AS event, e.year, r.round, r.game_id, r.colour, o.name AS opponent, r.points, r.status
FROM chess.player_rounds r JOIN chess.events e USING (event_id) LEFT JOIN chess.players o ON o.player_id = r.opponent_id
WHERE r.player_id = $1::bigint
ORDER BY e.year DESC, e.starts_on DESC, r.event_id, r.round, r.game_id LIMIT $2;
