-- The games $1, with the names of their events and players.
SELECT game_id, event, round, white, black, result, reason, rule
FROM chess.games
WHERE game_id = ANY($1)
ORDER BY event_id, round, game_id;
