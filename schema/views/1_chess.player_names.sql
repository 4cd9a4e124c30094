CREATE OR REPLACE VIEW chess.player_names AS
SELECT name_id, player_id, name, fide_id, national_id, namesake, matched_by::text, birth_year::integer
FROM walkover.player_names WHERE player_id IS NOT NULL;

COMMENT ON VIEW chess.player_names IS 'One row a spelling under which a player takes part in events.';
COMMENT ON COLUMN chess.player_names.name_id IS 'The id of this spelling.';
COMMENT ON COLUMN chess.player_names.player_id IS 'The player, in chess.players.';
COMMENT ON COLUMN chess.player_names.name IS 'The name as a source writes it.';
COMMENT ON COLUMN chess.player_names.fide_id IS 'The FIDE id given with this spelling, if any.';
COMMENT ON COLUMN chess.player_names.national_id IS 'The national id given with this spelling, as FED:id, if any.';
COMMENT ON COLUMN chess.player_names.namesake IS
  'Tells apart players of one table whose names and ids are the same; otherwise null.';
COMMENT ON COLUMN chess.player_names.matched_by IS
  'What ties the spelling to the player: name, national_id, fide_id, or decision for a manual merge or split.';
COMMENT ON COLUMN chess.player_names.birth_year IS 'The year of birth that lists of players give with this name.';
