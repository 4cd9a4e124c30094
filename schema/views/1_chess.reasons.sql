CREATE OR REPLACE VIEW chess.reasons AS
SELECT reason::text, description FROM walkover.reasons;

COMMENT ON VIEW chess.reasons IS 'What each value of chess.games.reason means.';
COMMENT ON COLUMN chess.reasons.reason IS 'A value of chess.games.reason.';
COMMENT ON COLUMN chess.reasons.description IS 'What it means.';
