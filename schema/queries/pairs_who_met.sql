-- The arrays $1 and $2 hold pairs of players. This returns the pairs who have been paired with each other.
WITH names AS MATERIALIZED (SELECT name_id, player_id FROM walkover.player_names WHERE player_id = ANY($1::integer[] || $2::integer[])),
met AS MATERIALIZED (
  SELECT DISTINCT w.player_id AS white, b.player_id AS black FROM walkover.pairings
  JOIN names w ON w.name_id = white_name_id JOIN names b ON b.name_id = black_name_id)
SELECT one, other FROM unnest($1::integer[], $2::integer[]) q (one, other)
WHERE (one, other) IN (SELECT white, black FROM met UNION ALL SELECT black, white FROM met);
