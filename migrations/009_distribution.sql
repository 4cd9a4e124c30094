-- What stood in the way of quick loads and of Citus.

-- walkover makes every id in the large tables itself, and checking them again took most of the server's time for a load.
-- `walkover db verify` checks these references instead.
DO $$
DECLARE key record;
BEGIN
  FOR key IN SELECT conrelid::regclass AS name, conname FROM pg_constraint
             WHERE contype = 'f' AND connamespace = 'walkover'::regnamespace AND conrelid = ANY(
               '{walkover.pairings, walkover.claims, walkover.entries, walkover.game_findings, walkover.rulings,
                 walkover.changes, walkover.headings, walkover.player_names}'::regclass[]) LOOP
    EXECUTE format('ALTER TABLE %s DROP CONSTRAINT %I', key.name, key.conname);
  END LOOP;
END $$;

-- Citus cannot distribute a table whose row type is a function's argument.
CREATE FUNCTION walkover.counted_day(day integer, roundless boolean, event_day integer) RETURNS integer
  LANGUAGE sql IMMUTABLE PARALLEL SAFE
  RETURN CASE WHEN day % 100 > 0 OR roundless THEN day
              WHEN day IS NULL OR day IN (event_day / 100 * 100, event_day / 10000 * 10000) THEN event_day
              ELSE day END;
COMMENT ON FUNCTION walkover.counted_day(integer, boolean, integer) IS
  'The YYYYMMDD under which a pairing is counted: its own, or its event''s last where that says more and agrees.';
DO $$
BEGIN
  EXECUTE 'CREATE OR REPLACE VIEW walkover.outcomes AS ' || replace(
    pg_get_viewdef('walkover.outcomes'), 'counted_day(g.day, e.*)', 'counted_day(g.day, e.roundless, coalesce(e.last_day, e.first_day))');
END $$;
DROP FUNCTION walkover.counted_day(integer, walkover.events);

-- No index can serve `white_id = 12 OR black_id = 12` while the two ids come from joins, so a game now has its own.
ALTER TABLE walkover.pairings ADD white_id integer, ADD black_id integer;
COMMENT ON COLUMN walkover.pairings.white_id IS
  'The player of white_name_id, kept here so that an index can find it. Null for a placeholder, and if the game is retired.';
COMMENT ON COLUMN walkover.pairings.black_id IS 'The same for Black.';
UPDATE walkover.pairings SET white_id = (SELECT player_id FROM walkover.player_names WHERE name_id = white_name_id),
                             black_id = (SELECT player_id FROM walkover.player_names WHERE name_id = black_name_id)
WHERE NOT retired;
CREATE INDEX pairings_by_white_player ON walkover.pairings (white_id);
CREATE INDEX pairings_by_black_player ON walkover.pairings (black_id);
