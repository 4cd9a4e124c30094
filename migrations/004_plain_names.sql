-- Plain names for tables and columns of schema walkover. The public views keep theirs.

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

COMMENT ON COLUMN walkover.player_names.name_id IS 'The name''s id.';
COMMENT ON COLUMN walkover.player_names.manual_group IS
  'Set by merging or splitting players. Names of one group are one player, and names of two groups never are.';
COMMENT ON COLUMN walkover.headings.manual_group IS
  'Set by merging or splitting events. Headings of one group are one event, and headings of two groups never are.';
