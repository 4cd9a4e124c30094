-- What the filters and the audit queries share.

CREATE FUNCTION walkover.counted_day(day integer, event walkover.events) RETURNS integer
  LANGUAGE sql IMMUTABLE PARALLEL SAFE
  RETURN CASE WHEN day % 100 > 0 OR event.pool THEN day
              WHEN day IS NULL
                OR day IN (coalesce(event.last_day, event.first_day) / 100 * 100,
                           coalesce(event.last_day, event.first_day) / 10000 * 10000)
              THEN coalesce(event.last_day, event.first_day)
              ELSE day END;
COMMENT ON FUNCTION walkover.counted_day IS
  'The YYYYMMDD under which a pairing is counted: its own, or its event''s last where that says more and agrees.';

CREATE FUNCTION walkover.latest_day(day integer) RETURNS integer LANGUAGE sql IMMUTABLE PARALLEL SAFE
  RETURN day + CASE WHEN day % 10000 = 0 THEN 1231 WHEN day % 100 = 0 THEN 31 ELSE 0 END;
COMMENT ON FUNCTION walkover.latest_day IS 'A YYYYMMDD number that no day of a partial date is after.';

CREATE VIEW walkover.participants AS
SELECT event_id, participant_id AS person_id, max(upper(federation)) AS federation
FROM walkover.entries GROUP BY 1, 2;
COMMENT ON VIEW walkover.participants IS 'What is known of a player at the time of an event.';
