-- The matcher's comparisons that involve a name of player $1. $2 is the most rows, or null.
WITH own AS (SELECT * FROM walkover.player_names WHERE player_id = $1::bigint), events AS (
  SELECT DISTINCT lead_event_id FROM walkover.pairings JOIN walkover.events USING (event_id)
  WHERE white_id = $1::bigint OR black_id = $1::bigint)
SELECT NULL AS event_id, name, NULL AS other_name, 'same' AS outcome,
       (SELECT sum(split_part(field, ' ', 3)::integer) FROM string_to_table(weights, '; ') field) AS total, weights
FROM own WHERE weights IS NOT NULL
UNION ALL
SELECT l.event_id, a.name, b.name, outcome, score, l.weights
FROM walkover.player_links l JOIN walkover.player_names a USING (name_id)
JOIN walkover.player_names b ON b.name_id = l.other_name_id JOIN events ON lead_event_id = l.event_id
WHERE a.identity IN (SELECT identity FROM own) OR b.identity IN (SELECT identity FROM own)
ORDER BY 1 NULLS FIRST, 2, 3 LIMIT $2;
