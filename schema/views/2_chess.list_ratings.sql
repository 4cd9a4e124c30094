CREATE OR REPLACE VIEW chess.list_ratings AS
SELECT l.name AS list, walkover.month_date(p.period) AS period, r.player_id, r.name AS player, r.member_id, r.rating,
       f.rating AS published_rating, r.games, coalesce(r.provisional, f.provisional) AS provisional, r.deviation
FROM walkover.lists l JOIN walkover.list_periods p USING (list_id)
JOIN walkover.list_figures r USING (list_id, period)
LEFT JOIN walkover.list_publications f ON (f.list_id, f.period, f.list_player_id) = (p.list_id, p.period, r.list_player_id)
WHERE r.rating IS NOT NULL OR f.rating IS NOT NULL;

COMMENT ON VIEW chess.list_ratings IS 'One row a list, period and player who has a rating by the period''s end.';
COMMENT ON COLUMN chess.list_ratings.list IS 'The list''s name.';
COMMENT ON COLUMN chess.list_ratings.period IS 'The first day of the month that names the period.';
COMMENT ON COLUMN chess.list_ratings.player_id IS
  'The player, in chess.players; null for one who has no game, or who was merged into another after publication.';
COMMENT ON COLUMN chess.list_ratings.player IS 'The register''s name, or else the player''s.';
COMMENT ON COLUMN chess.list_ratings.member_id IS 'The member, in chess.members.';
COMMENT ON COLUMN chess.list_ratings.rating IS
  'The revised rating, unrounded; null if a correction has left the player without the rating that was published.';
COMMENT ON COLUMN chess.list_ratings.published_rating IS 'The whole number that was published; null until then.';
COMMENT ON COLUMN chess.list_ratings.games IS 'The player''s games that count in the period.';
COMMENT ON COLUMN chess.list_ratings.provisional IS 'True when the rating rests on few games.';
COMMENT ON COLUMN chess.list_ratings.deviation IS 'Glicko-2''s deviation; null in other systems.';
