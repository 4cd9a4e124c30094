CREATE OR REPLACE VIEW chess.matches AS
SELECT match_id, event_id, round, walkover.exact_day(day) AS played_on, home, away, boards,
       home_points::numeric, away_points::numeric, home_defaults, away_defaults, home_match_points IS NOT NULL AS finished,
       home_match_points::numeric, away_match_points::numeric, home_defaulted, away_defaulted,
       home_stated::numeric, away_stated::numeric
FROM walkover.matches WHERE NOT is_bye;

COMMENT ON VIEW chess.matches IS 'One row a team match. A bye is none.';
COMMENT ON COLUMN chess.matches.match_id IS 'The match''s id.';
COMMENT ON COLUMN chess.matches.event_id IS 'The event, in chess.events.';
COMMENT ON COLUMN chess.matches.round IS 'The round''s number; null when unknown.';
COMMENT ON COLUMN chess.matches.played_on IS 'The day of its first game; null unless it is known to the day.';
COMMENT ON COLUMN chess.matches.home IS
  'The home team. Where no source says, it is the one named first, or else the one with White on the first board.';
COMMENT ON COLUMN chess.matches.away IS 'The other team; null if it defaulted the whole match and no source names it.';
COMMENT ON COLUMN chess.matches.boards IS 'The number of boards, empty ones included.';
COMMENT ON COLUMN chess.matches.home_points IS 'The home team''s board points so far, forfeits included and before any penalty.';
COMMENT ON COLUMN chess.matches.away_points IS 'The same for the away team.';
COMMENT ON COLUMN chess.matches.home_defaults IS
  'The boards that the home team defaulted. One that both defaulted counts for both.';
COMMENT ON COLUMN chess.matches.away_defaults IS 'The same for the away team.';
COMMENT ON COLUMN chess.matches.finished IS 'True when every board has a result.';
COMMENT ON COLUMN chess.matches.home_match_points IS 'The home team''s match points; null until the match is finished.';
COMMENT ON COLUMN chess.matches.away_match_points IS 'The same for the away team.';
COMMENT ON COLUMN chess.matches.home_defaulted IS 'True if the home team defaulted the whole match.';
COMMENT ON COLUMN chess.matches.away_defaulted IS 'The same for the away team.';
COMMENT ON COLUMN chess.matches.home_stated IS 'The board points that a source states for the home team; null if none does.';
COMMENT ON COLUMN chess.matches.away_stated IS 'The same for the away team.';
