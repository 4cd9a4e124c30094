-- The name and the ids of player $1.
SELECT player_id, name, fide_id, national_id, member_id
FROM chess.players
WHERE player_id = $1::bigint;
