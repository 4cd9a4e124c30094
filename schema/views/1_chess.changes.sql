CREATE OR REPLACE VIEW chess.changes AS
SELECT c.change_id, c.run_id, r.finished_at AS changed_at, r.command, c.event_id, c.game_id, c.merged_game_id,
       c.verdict_before, c.verdict_after
FROM walkover.changes c JOIN walkover.runs r USING (run_id);

COMMENT ON VIEW chess.changes IS 'One row a change of a stored game''s verdict.';
COMMENT ON COLUMN chess.changes.change_id IS 'The change''s id.';
COMMENT ON COLUMN chess.changes.run_id IS 'The run that made the change, in chess.runs.';
COMMENT ON COLUMN chess.changes.changed_at IS 'When that run was committed.';
COMMENT ON COLUMN chess.changes.command IS 'That run''s command, such as import or decide.';
COMMENT ON COLUMN chess.changes.event_id IS 'The game''s event.';
COMMENT ON COLUMN chess.changes.game_id IS 'The game, which may since have been removed.';
COMMENT ON COLUMN chess.changes.merged_game_id IS
  'A game that turned out to be a copy of this one; verdict_before is then that game''s.';
COMMENT ON COLUMN chess.changes.verdict_before IS 'The verdict and its rule before the change, in words.';
COMMENT ON COLUMN chess.changes.verdict_after IS 'The verdict and its rule after the change, in words.';
