CREATE OR REPLACE VIEW walkover.participants AS
SELECT event_id, name_id, upper(coalesce(max(federation) FILTER (WHERE entered), max(federation))) AS federation,
       coalesce(max(birth_year) FILTER (WHERE entered), max(birth_year)) AS birth_year
FROM (SELECT event_id, participant_id AS name_id, federation, birth_year, true AS entered FROM walkover.entries
      UNION ALL
      SELECT event_id, name_id, federation, birth_year, false FROM walkover.listed_participants) known
GROUP BY 1, 2;

COMMENT ON VIEW walkover.participants IS
  'A player''s federation and year of birth at the time of an event: from its table, or else from a rating list.';
