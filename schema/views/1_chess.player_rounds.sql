-- Each pairing gives a row for White and a row for Black. A bye has no Black, and the last condition drops that row:
-- dropping it inside the union would keep the planner from using the indexes of walkover.pairings.
CREATE OR REPLACE VIEW chess.player_rounds AS
WITH sides AS NOT MATERIALIZED (
  SELECT event_id, game_id, round, colours_known, played, reason, cause, status, points, rule, retired,
         white_id AS player_id, black_id AS opponent_id, black_name_id AS opponent, 'white' AS side,
         coalesce(white_rating, white_national_rating) AS rating,
         walkover.white_points(result) AS score
  FROM walkover.pairings
  UNION ALL
  SELECT event_id, game_id, round, colours_known, played, reason, cause, status, points, rule, retired,
         black_id, white_id, white_name_id, 'black', coalesce(black_rating, black_national_rating),
         walkover.black_points(result)
  FROM walkover.pairings)
SELECT s.event_id, s.round, s.player_id, p.name AS player, s.opponent_id,
       CASE WHEN s.opponent IS NOT NULL THEN s.game_id END AS game_id,
       CASE WHEN s.colours_known THEN s.side END AS colour,
       coalesce(s.score, s.points::text::numeric) AS points,
       CASE WHEN s.status IS NOT NULL THEN s.status::text
            WHEN s.played THEN 'played'
            WHEN s.reason IN ('forfeit', 'double_forfeit') THEN CASE s.score WHEN 1 THEN 'forfeit_win' ELSE 'forfeit_loss' END
            WHEN NOT s.played THEN 'unplayed'
            ELSE 'unknown' END AS status,
       s.rating::integer, s.cause::text, s.rule, s.game_id AS pairing_id
FROM sides s
LEFT JOIN walkover.players p USING (player_id)
WHERE NOT s.retired AND s.reason IS DISTINCT FROM 'cancelled' AND s.status IS DISTINCT FROM 'cancelled'
  AND s.player_id IS NOT NULL;

COMMENT ON VIEW chess.player_rounds IS
  'One row a player and round. Byes, and forfeits that name no opponent, appear only here.';
COMMENT ON COLUMN chess.player_rounds.event_id IS 'The event, in chess.events.';
COMMENT ON COLUMN chess.player_rounds.round IS 'The round''s number; null when unknown.';
COMMENT ON COLUMN chess.player_rounds.player_id IS 'The player, in chess.players.';
COMMENT ON COLUMN chess.player_rounds.player IS 'The player''s name.';
COMMENT ON COLUMN chess.player_rounds.opponent_id IS
  'The opponent, in chess.players; null when there is none or the name is a placeholder.';
COMMENT ON COLUMN chess.player_rounds.game_id IS 'The game, in chess.games; null for a round with no opponent.';
COMMENT ON COLUMN chess.player_rounds.colour IS 'white or black; null when no source says.';
COMMENT ON COLUMN chess.player_rounds.points IS 'The player''s points: 1, 0.5 or 0; null when unknown.';
COMMENT ON COLUMN chess.player_rounds.status IS
  'played, forfeit_win, forfeit_draw, forfeit_loss, unplayed, allocated_bye, full_point_bye, half_point_bye, '
  'zero_point_bye, rest, withdrawn or unknown.';
COMMENT ON COLUMN chess.player_rounds.rating IS 'The player''s rating at the time, as the sources give it.';
COMMENT ON COLUMN chess.player_rounds.cause IS
  'What lay behind the result, such as absent, late or illness; null unless a source or a ruling states it.';
COMMENT ON COLUMN chess.player_rounds.rule IS 'The id of the rule that decided, or "ruling" when a person did.';
COMMENT ON COLUMN chess.player_rounds.pairing_id IS
  'The game''s id, or the id of a bye or other round with no opponent.';
