CREATE OR REPLACE VIEW chess.team_standings AS
SELECT event_id, team, place, won, drawn, lost, byes, unfinished, match_points::numeric, board_points::numeric,
       defaults, defaulted_matches, match_penalty::numeric, board_penalty::numeric
FROM walkover.team_standings;

COMMENT ON VIEW chess.team_standings IS 'One row a team of an event, with its points under the rule set.';
COMMENT ON COLUMN chess.team_standings.event_id IS 'The event, in chess.events.';
COMMENT ON COLUMN chess.team_standings.team IS 'The team''s name.';
COMMENT ON COLUMN chess.team_standings.place IS 'Its place. Teams that are level in both kinds of points share one.';
COMMENT ON COLUMN chess.team_standings.won IS 'The matches that it won.';
COMMENT ON COLUMN chess.team_standings.drawn IS 'The matches that it drew.';
COMMENT ON COLUMN chess.team_standings.lost IS 'The matches that it lost or defaulted.';
COMMENT ON COLUMN chess.team_standings.byes IS 'Its rounds without an opponent.';
COMMENT ON COLUMN chess.team_standings.unfinished IS
  'Its matches in which a board has no result yet. They give no match points so far.';
COMMENT ON COLUMN chess.team_standings.match_points IS 'Its match points, less the penalty.';
COMMENT ON COLUMN chess.team_standings.board_points IS 'Its board points, less the penalty.';
COMMENT ON COLUMN chess.team_standings.defaults IS 'The boards that it defaulted.';
COMMENT ON COLUMN chess.team_standings.defaulted_matches IS 'The whole matches that it defaulted.';
COMMENT ON COLUMN chess.team_standings.match_penalty IS 'The match points that the rule set takes for its defaults.';
COMMENT ON COLUMN chess.team_standings.board_penalty IS 'The board points that the rule set takes for its defaults.';
