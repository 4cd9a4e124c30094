-- The players who have a rated or held game in the events $1. `assigned` is true if a user has said which member they
-- are, or that they are none.
SELECT player_id, p.name, p.member_id, bool_or(a.name_id IS NOT NULL OR n.namesake IS NOT DISTINCT FROM 'member none') AS assigned
FROM (SELECT DISTINCT unnest(ARRAY[white_name_id, black_name_id]) AS name_id FROM walkover.pairings
      WHERE event_id = ANY($1) AND rated <> 'no') sides
JOIN walkover.player_names n USING (name_id) JOIN walkover.players p USING (player_id) LEFT JOIN walkover.assignments a USING (name_id)
GROUP BY 1, 2, 3 ORDER BY 2, 1;
