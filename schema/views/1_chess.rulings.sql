CREATE OR REPLACE VIEW chess.rulings AS
SELECT ruling_id, game_id, event_id, decided_at, who, why, result::text, rating_result::text, played, rated::text,
       reason::text, cause::text, withdrawn_at, withdrawn_by, withdrawn_why, status::text, points::text::numeric AS points
FROM walkover.rulings;

COMMENT ON VIEW chess.rulings IS 'One row a person''s decision about a game, including withdrawn ones.';
COMMENT ON COLUMN chess.rulings.ruling_id IS 'The ruling''s id.';
COMMENT ON COLUMN chess.rulings.game_id IS 'The game, in chess.games.';
COMMENT ON COLUMN chess.rulings.event_id IS 'The event, in chess.events.';
COMMENT ON COLUMN chess.rulings.decided_at IS 'When the ruling was recorded.';
COMMENT ON COLUMN chess.rulings.who IS 'Who decided.';
COMMENT ON COLUMN chess.rulings.why IS 'The explanation that they gave.';
COMMENT ON COLUMN chess.rulings.result IS 'The result for the standings, if the ruling sets one.';
COMMENT ON COLUMN chess.rulings.rating_result IS 'The result for rating, if the ruling sets one.';
COMMENT ON COLUMN chess.rulings.played IS 'yes, no or unknown, if the ruling says whether the game was played.';
COMMENT ON COLUMN chess.rulings.rated IS 'yes, no or hold, if the ruling says whether the game is rated.';
COMMENT ON COLUMN chess.rulings.reason IS 'The value for chess.games.reason, if the ruling sets one.';
COMMENT ON COLUMN chess.rulings.cause IS 'The value for chess.games.cause, if the ruling sets one.';
COMMENT ON COLUMN chess.rulings.withdrawn_at IS 'When the ruling was withdrawn or replaced; null while it is in force.';
COMMENT ON COLUMN chess.rulings.withdrawn_by IS 'Who withdrew or replaced it.';
COMMENT ON COLUMN chess.rulings.withdrawn_why IS 'The explanation that they gave for that.';
COMMENT ON COLUMN chess.rulings.status IS 'For a round with no opponent, the value for chess.player_rounds.status.';
COMMENT ON COLUMN chess.rulings.points IS 'For a round with no opponent, its points.';
