-- The names of player $1, as the sources write them and as the matcher has completed them.
WITH own AS (SELECT name_id, manual_group FROM walkover.player_names WHERE player_id = $1::bigint),
written AS (
  SELECT CASE WHEN c.reversed THEN c.opponent_id ELSE c.name_id END AS name_id
  FROM walkover.pairings JOIN walkover.claims c USING (event_id, game_id) WHERE white_id = $1::bigint
  UNION
  SELECT CASE WHEN c.reversed THEN c.name_id ELSE c.opponent_id END
  FROM walkover.pairings JOIN walkover.claims c USING (event_id, game_id) WHERE black_id = $1::bigint
  UNION SELECT n.name_id FROM own JOIN walkover.entries n ON n.participant_id = own.name_id
  UNION SELECT p.name_id FROM own JOIN walkover.player_names p USING (manual_group)
  UNION SELECT name_id FROM own)
SELECT name_id, name, fide_id, national_id, namesake, birth_year,
       CASE WHEN player_id = $1::bigint THEN matched_by::text WHEN manual_group IS NOT NULL THEN 'decision' ELSE 'event' END AS matched_by
FROM written JOIN walkover.player_names n USING (name_id)
WHERE NOT unknown AND (player_id = $1::bigint OR player_id IS NULL AND NOT EXISTS (
  -- A table's spelling is listed once, though the player's own name adds the year of birth to it.
  SELECT FROM own JOIN walkover.player_names o USING (name_id)
  WHERE (o.name, o.fide_id, o.national_id) IS NOT DISTINCT FROM (n.name, n.fide_id, n.national_id)))
ORDER BY 1;
