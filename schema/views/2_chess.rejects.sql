CREATE OR REPLACE VIEW chess.rejects AS
SELECT r.reject_id, r.run_id, r.source_id, r.path, r.line, r.code, r.message, r.bytes,
       a.finding_id IS NULL AND s.next_version_id IS NULL AS open
FROM walkover.rejects r
LEFT JOIN chess.sources s USING (source_id)
LEFT JOIN walkover.acceptances a ON a.finding_id = r.reject_id;

COMMENT ON VIEW chess.rejects IS 'One row a record or a whole file that could not be read.';
COMMENT ON COLUMN chess.rejects.reject_id IS 'The reject''s id.';
COMMENT ON COLUMN chess.rejects.run_id IS 'The run that rejected it, in chess.runs.';
COMMENT ON COLUMN chess.rejects.source_id IS 'The record''s source, in chess.sources; null for a whole file.';
COMMENT ON COLUMN chess.rejects.path IS 'The file''s path.';
COMMENT ON COLUMN chess.rejects.line IS 'The line where the fault is.';
COMMENT ON COLUMN chess.rejects.code IS 'The kind of fault, as a word that stays the same between versions.';
COMMENT ON COLUMN chess.rejects.message IS 'What is wrong, and what to do.';
COMMENT ON COLUMN chess.rejects.bytes IS 'The record as it was in the file; null for a whole file.';
COMMENT ON COLUMN chess.rejects.open IS 'True until the reject is accepted or outdated by a later version of the file.';
