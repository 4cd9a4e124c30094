-- Plain names in schema walkover, and a record of the views' definitions. The public views keep their names.

ALTER TABLE walkover.persons RENAME TO player_names;
ALTER TABLE walkover.player_names RENAME person_id TO name_id;
ALTER TABLE walkover.player_names RENAME pin TO manual_group;
ALTER TABLE walkover.headings RENAME pin TO manual_group;
ALTER TABLE walkover.events RENAME pool TO roundless;
ALTER TABLE walkover.entries RENAME person_id TO name_id;
ALTER TABLE walkover.claims RENAME person_id TO name_id;
ALTER TABLE walkover.claims RENAME stamp TO game_tag;
ALTER TABLE walkover.pairings RENAME white_id TO white_name_id;
ALTER TABLE walkover.pairings RENAME black_id TO black_name_id;
ALTER VIEW walkover.listed_participants RENAME person_id TO name_id;
ALTER VIEW walkover.participants RENAME person_id TO name_id;
ALTER VIEW walkover.outcomes RENAME white_id TO white_name_id;
ALTER VIEW walkover.outcomes RENAME black_id TO black_name_id;
UPDATE walkover.counters SET name = 'name' WHERE name = 'person';
UPDATE walkover.counters SET name = 'manual_group' WHERE name = 'pin';

ALTER INDEX walkover.persons_by_identity RENAME TO player_names_by_identity;
ALTER INDEX walkover.persons_by_first_key RENAME TO player_names_by_first_key;
ALTER INDEX walkover.persons_by_last_key RENAME TO player_names_by_last_key;
ALTER INDEX walkover.persons_by_player RENAME TO player_names_by_player;
ALTER INDEX walkover.persons_by_fide_id RENAME TO player_names_by_fide_id;
ALTER INDEX walkover.persons_by_national_id RENAME TO player_names_by_national_id;
ALTER INDEX walkover.persons_by_pin RENAME TO player_names_by_manual_group;
ALTER TABLE walkover.player_names RENAME CONSTRAINT persons_check TO matched_by_needs_a_player;
ALTER TABLE walkover.player_names RENAME CONSTRAINT persons_check1 TO placeholder_is_no_player;

-- PostgreSQL named the other constraints after their tables and columns. Which ones have names depends on its version.
DO $$
DECLARE
  old record;
BEGIN
  FOR old IN SELECT conrelid::regclass AS relation, conname FROM pg_constraint
             WHERE connamespace = 'walkover'::regnamespace AND conname ~ '^persons_|_(person_id|pool|white_id|black_id)_'
  LOOP
    EXECUTE format('ALTER TABLE %s RENAME CONSTRAINT %I TO %I', old.relation, old.conname,
                   regexp_replace(replace(replace(replace(old.conname, 'persons_', 'player_names_'), 'person_id', 'name_id'),
                                          '_pool_', '_roundless_'), '(white|black)_id', '\1_name_id'));
  END LOOP;
END $$;

COMMENT ON TABLE walkover.player_names IS
  'One spelling of a name, with the ids given beside it. Games refer to these, so merging players changes no game.';
COMMENT ON COLUMN walkover.player_names.name_id IS 'The name''s id.';
COMMENT ON COLUMN walkover.player_names.player_id IS 'The player; null while no event has a participant under this name.';
COMMENT ON COLUMN walkover.player_names.manual_group IS
  'Set by merging or splitting players. Names of one group are one player, and names of two groups never are.';
COMMENT ON COLUMN walkover.headings.manual_group IS
  'Set by merging or splitting events. Headings of one group are one event, and headings of two groups never are.';
COMMENT ON COLUMN walkover.events.roundless IS
  'True for a mass of games without rounds, as from a server. They are matched one pair of players at a time.';
COMMENT ON COLUMN walkover.entries.name_id IS 'The player''s name as this table spells it.';
COMMENT ON COLUMN walkover.entries.participant_id IS 'The name that stands for this player throughout the event.';
COMMENT ON COLUMN walkover.claims.name_id IS 'The name of the row''s own player; White''s in a PGN record.';
COMMENT ON COLUMN walkover.claims.opponent_id IS 'The opponent''s name, if one is given.';
COMMENT ON COLUMN walkover.claims.game_tag IS
  'A hash of the game''s web address or start time, which tells apart games of the same players on one day.';
COMMENT ON COLUMN walkover.pairings.white_name_id IS
  'White''s name; the first named when colours are unknown; the only name of a round with no opponent.';
COMMENT ON COLUMN walkover.pairings.black_name_id IS 'Black''s name; null for a round with no opponent.';

-- From here on, views are defined by the files of schema/views/, which are applied after the last migration.

CREATE TABLE walkover.views (
  name text PRIMARY KEY,
  sha256 text NOT NULL,
  schema_version integer NOT NULL
);
COMMENT ON TABLE walkover.views IS 'Which definition each view has, so that a changed one is noticed and applied again.';
COMMENT ON COLUMN walkover.views.name IS 'The view, as chess.games.';
COMMENT ON COLUMN walkover.views.sha256 IS 'The SHA-256 of its file in schema/views/, in hex.';
COMMENT ON COLUMN walkover.views.schema_version IS 'The number of the last migration when that file was applied.';
-- Every command reads this table first, so a role that could use the schema before must need no new grant for it.
GRANT SELECT ON walkover.views TO PUBLIC;
