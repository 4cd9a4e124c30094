-- The first $2 games of event $1, or all of them if $2 is null.
SELECT game_id, round, board, white, black, result, played, rated, reason
FROM chess.games
WHERE event_id = $1::bigint
ORDER BY round, board, game_id LIMIT $2;
