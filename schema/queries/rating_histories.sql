-- Each rating that the players of list $1 have had up to period $2. A published rating is used where there is one,
-- unless $3 asks for the revised ones. $4 is one player's id in chess.players, or null for all.
SELECT list_player_id, period, coalesce(CASE WHEN NOT $3 THEN f.rating END, round(s.rating::numeric)) AS rating
FROM walkover.list_standings s LEFT JOIN walkover.list_publications f USING (list_id, period, list_player_id)
WHERE list_id = $1 AND period <= $2 AND s.rating IS NOT NULL
  AND ($4::integer IS NULL OR list_player_id = (SELECT min(list_player_id) FROM walkover.list_players WHERE (list_id, player_id) = ($1, $4)))
ORDER BY 1, 2;
