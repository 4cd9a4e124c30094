-- The planner reorders at most eight joined tables. This view joins seven, so that a user can join one more and still
-- have the games looked up by an index. That is why the names of placeholders such as NN, who are no players, come from
-- a subquery, which runs only once.
CREATE OR REPLACE VIEW chess.games AS
SELECT g.game_id, g.event_id, e.name AS event, g.round, g.board::integer, walkover.exact_day(g.day) AS played_on,
       g.white_id,
       coalesce(wp.name, (SELECT jsonb_object_agg(name_id, name) FROM walkover.player_names WHERE unknown)
                         ->> g.white_name_id::text) AS white,
       coalesce(g.white_rating, g.white_national_rating)::integer AS white_rating,
       g.black_id,
       coalesce(bp.name, (SELECT jsonb_object_agg(name_id, name) FROM walkover.player_names WHERE unknown)
                         ->> g.black_name_id::text) AS black,
       coalesce(g.black_rating, g.black_national_rating)::integer AS black_rating, g.colours_known,
       walkover.white_points(g.result) AS white_points, walkover.black_points(g.result) AS black_points,
       g.result::text,
       CASE WHEN g.result IN ('1-0', '+/-', '1/2-0') THEN '1-0' WHEN g.result IN ('0-1', '-/+', '0-1/2') THEN '0-1'
            WHEN g.result = '1/2-1/2' THEN '1/2-1/2' ELSE '*' END AS pgn_result,
       g.played, g.rated::text, g.reason::text, g.cause::text, g.rule, c.plies,
       CASE WHEN c.plies IS NOT NULL THEN coalesce(c.moves, '') END AS moves,
       CASE WHEN g.played THEN coalesce(g.rating_result, g.result)::text END AS rating_result,
       g.day / 10000 AS year, coalesce(c.variant::text, 'standard') AS variant,
       coalesce(g.category::text, 'board') AS category, g.kind::text, t.match_id,
       CASE WHEN t.at_home THEN m.home ELSE m.away END AS white_team, CASE WHEN t.at_home THEN m.away ELSE m.home END AS black_team
FROM walkover.pairings g
LEFT JOIN walkover.events e USING (event_id)
LEFT JOIN walkover.players wp ON wp.player_id = g.white_id
LEFT JOIN walkover.players bp ON bp.player_id = g.black_id
LEFT JOIN walkover.claims c
  ON (c.event_id, c.game_id, c.source_id, c.ordinal) = (g.event_id, g.game_id, g.record_source_id, g.record_ordinal)
LEFT JOIN walkover.team_boards t ON (t.event_id, t.game_id, t.is_white) = (g.event_id, g.game_id, true)
LEFT JOIN walkover.matches m ON (m.event_id, m.match_id) = (t.event_id, t.match_id)
WHERE g.black_name_id IS NOT NULL AND NOT g.retired;

COMMENT ON VIEW chess.games IS 'One row a pairing of two players, played or not.';
COMMENT ON COLUMN chess.games.game_id IS 'The game''s id, which it keeps for life.';
COMMENT ON COLUMN chess.games.event_id IS 'The event, in chess.events.';
COMMENT ON COLUMN chess.games.event IS 'The event''s name.';
COMMENT ON COLUMN chess.games.round IS 'The round''s number; null when unknown.';
COMMENT ON COLUMN chess.games.board IS 'The board''s number; null when unknown.';
COMMENT ON COLUMN chess.games.played_on IS 'The day of the game; null unless it is known to the day.';
COMMENT ON COLUMN chess.games.white_id IS 'White, in chess.players; null when the name is a placeholder such as NN.';
COMMENT ON COLUMN chess.games.white IS
  'White''s name. When colours_known is false, this is only the player named first.';
COMMENT ON COLUMN chess.games.white_rating IS 'White''s rating at the time, as the sources give it: FIDE''s, or else a national one.';
COMMENT ON COLUMN chess.games.black_id IS 'Black, in chess.players; null when the name is a placeholder such as NN.';
COMMENT ON COLUMN chess.games.black IS 'Black''s name.';
COMMENT ON COLUMN chess.games.black_rating IS 'Black''s rating at the time, as the sources give it: FIDE''s, or else a national one.';
COMMENT ON COLUMN chess.games.colours_known IS 'True when a source says who had White.';
COMMENT ON COLUMN chess.games.white_points IS
  'White''s points for the standings: 1, 0.5 or 0; null while there is no result.';
COMMENT ON COLUMN chess.games.black_points IS
  'Black''s points for the standings: 1, 0.5 or 0; null while there is no result.';
COMMENT ON COLUMN chess.games.result IS
  'The result for the standings: 1-0, 0-1, 1/2-1/2, 0-0, 1/2-0 or 0-1/2; +/-, -/+ or -/- for a forfeit; * for none.';
COMMENT ON COLUMN chess.games.pgn_result IS 'The nearest of PGN''s four result tokens; * when both score nothing.';
COMMENT ON COLUMN chess.games.played IS 'True when both players moved; null when the evidence cannot tell.';
COMMENT ON COLUMN chess.games.rated IS
  'yes, no, or hold while a person should look at the game. Only a played game is ever yes.';
COMMENT ON COLUMN chess.games.reason IS 'Why the game has its result; chess.reasons describes the values.';
COMMENT ON COLUMN chess.games.cause IS
  'What lay behind the result, such as absent, late or illness; null unless a source or a ruling states it.';
COMMENT ON COLUMN chess.games.rule IS 'The id of the rule that decided, or "ruling" when a person did.';
COMMENT ON COLUMN chess.games.plies IS
  'The number of half-moves in the legal main line; null when no PGN record has the game.';
COMMENT ON COLUMN chess.games.moves IS
  'The legal main line of the fullest record, in SAN; null when no PGN record has the game.';
COMMENT ON COLUMN chess.games.rating_result IS
  'The result to rate; null unless the game was played. It differs from result only by a rule or a ruling.';
COMMENT ON COLUMN chess.games.year IS 'The year of the game, even when the day is unknown.';
COMMENT ON COLUMN chess.games.variant IS 'standard, chess960, odds, set_up for any other starting position, or other.';
COMMENT ON COLUMN chess.games.category IS
  'board for an ordinary game; else online, correspondence, engine, chess960, armageddon or tie_break.';
COMMENT ON COLUMN chess.games.kind IS
  'standard, rapid or blitz by FIDE''s limits. Null when no time control and no name tells, and for a game too fast for blitz.';
COMMENT ON COLUMN chess.games.match_id IS 'The team match, in chess.matches; null unless the game is a board of one.';
COMMENT ON COLUMN chess.games.white_team IS 'White''s team in that match.';
COMMENT ON COLUMN chess.games.black_team IS 'Black''s team in that match.';
