CREATE OR REPLACE VIEW chess.player_ratings AS
SELECT p.player_id, r.fide_id, r.period, r.kind::text, r.rating, r.games, r.k, r.name, r.federation, r.birth_year,
       r.sex, r.title, r.womens_title, r.other_titles, r.inactive, r.source_id, r.line
FROM walkover.list_ratings r JOIN chess.players p USING (fide_id)
WHERE NOT r.outranked AND (r.rating IS NOT NULL OR NOT r.combined OR r.kind = 'standard');

COMMENT ON VIEW chess.player_ratings IS
  'One row a player, month and kind of rating. A listed player without a rating has a row too.';
COMMENT ON COLUMN chess.player_ratings.player_id IS 'The player, in chess.players.';
COMMENT ON COLUMN chess.player_ratings.fide_id IS 'The player''s FIDE id.';
COMMENT ON COLUMN chess.player_ratings.period IS
  'The first day of the list''s month; null when neither the file nor its name gives the month.';
COMMENT ON COLUMN chess.player_ratings.kind IS
  'standard, rapid or blitz; null when neither the file nor its name gives the kind.';
COMMENT ON COLUMN chess.player_ratings.rating IS 'The published rating; null for an unrated player.';
COMMENT ON COLUMN chess.player_ratings.games IS 'How many games were rated since the list before.';
COMMENT ON COLUMN chess.player_ratings.k IS 'The player''s K factor.';
COMMENT ON COLUMN chess.player_ratings.name IS 'The name as listed.';
COMMENT ON COLUMN chess.player_ratings.federation IS 'The federation, as FIDE''s three letters.';
COMMENT ON COLUMN chess.player_ratings.birth_year IS 'The year of birth.';
COMMENT ON COLUMN chess.player_ratings.sex IS 'M or F.';
COMMENT ON COLUMN chess.player_ratings.title IS 'The highest title, as FIDE writes it today.';
COMMENT ON COLUMN chess.player_ratings.womens_title IS 'The highest women''s title.';
COMMENT ON COLUMN chess.player_ratings.other_titles IS
  'Titles as an arbiter, trainer or organiser, with commas between.';
COMMENT ON COLUMN chess.player_ratings.inactive IS 'True when the list flags the player as inactive.';
COMMENT ON COLUMN chess.player_ratings.source_id IS 'The list''s file, in chess.sources.';
COMMENT ON COLUMN chess.player_ratings.line IS 'The line of that file that lists the player.';
