CREATE OR REPLACE VIEW chess.team_boards AS
SELECT b.event_id, b.match_id, m.round, walkover.exact_day(m.day) AS played_on, b.place, b.board, b.at_home,
       CASE WHEN b.at_home THEN m.home ELSE m.away END AS team, CASE WHEN b.at_home THEN m.away ELSE m.home END AS opponents,
       CASE WHEN b.is_white THEN g.white_id ELSE g.black_id END AS player_id,
       coalesce(b.game_id, b.other_game_id, b.match_id) AS pairing_id, b.points::numeric, b.defaulted, b.other_defaulted AS opponents_defaulted,
       CASE WHEN b.at_home THEN m.home_defaulted ELSE m.away_defaulted END AS whole_match, g.cause::text
FROM walkover.team_boards b
JOIN walkover.matches m USING (event_id, match_id)
LEFT JOIN walkover.pairings g USING (event_id, game_id);

COMMENT ON VIEW chess.team_boards IS 'One row a team''s side of a board, empty or not. Every report of team defaults counts these.';
COMMENT ON COLUMN chess.team_boards.event_id IS 'The event, in chess.events.';
COMMENT ON COLUMN chess.team_boards.match_id IS 'The match, in chess.matches.';
COMMENT ON COLUMN chess.team_boards.round IS 'The round''s number; null when unknown.';
COMMENT ON COLUMN chess.team_boards.played_on IS 'The match''s day.';
COMMENT ON COLUMN chess.team_boards.place IS 'The board''s place in the match, from 1. The two sides of a board share it.';
COMMENT ON COLUMN chess.team_boards.board IS 'The board''s number; null if no source gives one.';
COMMENT ON COLUMN chess.team_boards.at_home IS 'True for the home team''s side.';
COMMENT ON COLUMN chess.team_boards.team IS 'The team; null if it defaulted the whole match and no source names it.';
COMMENT ON COLUMN chess.team_boards.opponents IS 'The other team.';
COMMENT ON COLUMN chess.team_boards.player_id IS 'The player, in chess.players; null for an empty board.';
COMMENT ON COLUMN chess.team_boards.pairing_id IS
  'The board''s game or round with no opponent. For a board of which no source has a record, one of its match.';
COMMENT ON COLUMN chess.team_boards.points IS 'This side''s points; null while there is no result.';
COMMENT ON COLUMN chess.team_boards.defaulted IS 'True if the team left the board empty, or its player lost by forfeit.';
COMMENT ON COLUMN chess.team_boards.opponents_defaulted IS 'The same for the other team.';
COMMENT ON COLUMN chess.team_boards.whole_match IS 'True if the team defaulted the whole match.';
COMMENT ON COLUMN chess.team_boards.cause IS 'What lay behind the result, if a source or a ruling states it.';
