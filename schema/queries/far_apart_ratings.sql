-- The players to whom the sources of the events $1 give ratings that differ by $2 or more.
SELECT player_id, p.name, min(rating) AS lowest, max(rating) AS highest
FROM walkover.pairings g,
     LATERAL (VALUES (white_name_id, false, white_rating), (white_name_id, true, white_national_rating),
                     (black_name_id, false, black_rating), (black_name_id, true, black_national_rating)) side (name_id, national, rating)
JOIN walkover.player_names USING (name_id) JOIN walkover.players p USING (player_id)
WHERE event_id = ANY($1) AND rated <> 'no' GROUP BY player_id, p.name, national HAVING max(rating) - min(rating) >= $2 ORDER BY 2;
