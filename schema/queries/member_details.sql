-- The details of member $1.
SELECT member_id, m.name, replace(other_names, E'\n', '; ') AS other_names, replace(former_names, E'\n', '; ') AS former_names,
       walkover.day_text(birth) AS birth, sex, club, federation, m.fide_id, walkover.day_text(joined) AS joined, player_id
FROM walkover.members m LEFT JOIN walkover.players USING (member_id) WHERE member_id = $1;
