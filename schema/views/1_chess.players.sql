-- The condition stands outside the union so that a join to this view can use the indexes of both tables.
CREATE OR REPLACE VIEW chess.players AS
SELECT player_id, name, fide_id, national_id, has_events, member_id
FROM (SELECT player_id, name, fide_id, national_id, true AS has_events, member_id FROM walkover.players
      UNION ALL
      SELECT player_id, name, fide_id, NULL, false, NULL FROM walkover.listed_players) p
WHERE player_id IS NOT NULL;

COMMENT ON VIEW chess.players IS 'One row a player, across events and rating lists.';
COMMENT ON COLUMN chess.players.player_id IS 'The player''s id.';
COMMENT ON COLUMN chess.players.name IS 'The fullest spelling of the player''s name.';
COMMENT ON COLUMN chess.players.fide_id IS 'The player''s FIDE id; null when unknown.';
COMMENT ON COLUMN chess.players.national_id IS
  'The player''s id in a national federation, as FED:id; null when unknown.';
COMMENT ON COLUMN chess.players.has_events IS 'False when only rating lists name the player.';
COMMENT ON COLUMN chess.players.member_id IS 'The member, in chess.members; null for a player who is none.';
