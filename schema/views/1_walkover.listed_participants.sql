-- Players for whom a table of the event gives both facts are left out, which spares looking them up.
CREATE OR REPLACE VIEW walkover.listed_participants AS
WITH paired AS (
  SELECT event_id, white_name_id AS name_id FROM walkover.pairings
  UNION
  SELECT event_id, black_name_id FROM walkover.pairings
), in_force AS MATERIALIZED (
  SELECT event_id, ARRAY(SELECT source_id FROM walkover.rating_lists
                         ORDER BY period > starts_on, abs(period - starts_on), period DESC NULLS LAST
                         FETCH FIRST ROW WITH TIES) AS lists
  FROM (SELECT event_id, walkover.first_date(first_day) AS starts_on FROM walkover.events) e
), found AS MATERIALIZED (
  SELECT event_id, name_id, (SELECT r FROM walkover.list_rows r WHERE r.source_id = ANY(lists) AND r.fide_id = p.fide_id
                               ORDER BY r.source_id DESC LIMIT 1) AS listed
  FROM paired JOIN in_force USING (event_id) JOIN walkover.player_names USING (name_id)
  JOIN walkover.players p USING (player_id)
  WHERE p.fide_id IS NOT NULL AND EXISTS (SELECT FROM walkover.rating_lists)
    AND NOT EXISTS (SELECT FROM walkover.entries n WHERE (n.event_id, n.participant_id) = (paired.event_id, paired.name_id)
                    AND n.federation IS NOT NULL AND n.birth_year IS NOT NULL))
SELECT event_id, name_id, (listed).federation, (listed).birth_year::integer FROM found;

COMMENT ON VIEW walkover.listed_participants IS
  'The federation and year of birth of an event''s players, from the latest rating list before the event, or else '
  'the first after it.';
