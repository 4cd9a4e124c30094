CREATE OR REPLACE VIEW chess.runs AS
SELECT r.run_id, r.started_at, r.command, r.version, s.name AS rules, s.sha256 AS rules_sha256, r.new_records,
       r.merged_records, r.unchanged_records, r.rejected_records, r.new_files, r.unchanged_files, r.rejected_files,
       r.finished_at, nullif(w.file, '') AS matching, w.sha256 AS matching_sha256, r.failure
FROM walkover.runs r JOIN walkover.rule_sets s USING (rule_set_id)
LEFT JOIN walkover.weight_sets w USING (weight_set_id);

COMMENT ON VIEW chess.runs IS 'One row a command that wrote to the database.';
COMMENT ON COLUMN chess.runs.run_id IS 'The run''s id.';
COMMENT ON COLUMN chess.runs.started_at IS 'When the run began.';
COMMENT ON COLUMN chess.runs.command IS 'The command''s name, such as import.';
COMMENT ON COLUMN chess.runs.version IS 'The version of walkover.';
COMMENT ON COLUMN chess.runs.rules IS 'The name of the rule set in force after the run.';
COMMENT ON COLUMN chess.runs.rules_sha256 IS 'The hash of that rule set''s files.';
COMMENT ON COLUMN chess.runs.new_records IS 'How many records created a game or a bye.';
COMMENT ON COLUMN chess.runs.merged_records IS 'How many records added evidence to a game or a bye.';
COMMENT ON COLUMN chess.runs.unchanged_records IS 'How many records were already stored.';
COMMENT ON COLUMN chess.runs.rejected_records IS 'How many records could not be read.';
COMMENT ON COLUMN chess.runs.new_files IS 'How many files became sources.';
COMMENT ON COLUMN chess.runs.unchanged_files IS 'How many files were already stored.';
COMMENT ON COLUMN chess.runs.rejected_files IS 'How many files could not be read at all.';
COMMENT ON COLUMN chess.runs.finished_at IS 'When the run was committed.';
COMMENT ON COLUMN chess.runs.matching IS 'The file of matching weights in force; null for the built-in ones.';
COMMENT ON COLUMN chess.runs.matching_sha256 IS 'A hash of the built-in weights together with that file.';
COMMENT ON COLUMN chess.runs.failure IS 'Why a job failed; null for every other run.';
