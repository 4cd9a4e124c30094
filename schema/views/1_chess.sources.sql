CREATE OR REPLACE VIEW chess.sources AS
SELECT s.source_id, s.path, s.format, s.sha256, s.records, s.bytes, s.encoding, s.results_only, s.run_id,
       r.started_at AS imported_at,
       (SELECT min(later.source_id) FROM walkover.sources later
        WHERE later.path = s.path AND later.source_id > s.source_id AND later.grown_from_id IS NULL
          AND (s.path <> '-' OR later.sha256 = s.sha256))
         AS next_version_id,
       s.grown_from_id, s.reread_of_id
FROM walkover.sources s LEFT JOIN walkover.runs r USING (run_id);

COMMENT ON VIEW chess.sources IS 'One row a version of a file.';
COMMENT ON COLUMN chess.sources.source_id IS 'The source''s id.';
COMMENT ON COLUMN chess.sources.path IS 'Where the file was when it was imported; "-" for standard input.';
COMMENT ON COLUMN chess.sources.format IS 'pgn, trf, or the name of the profile or reader that read it.';
COMMENT ON COLUMN chess.sources.sha256 IS 'The SHA-256 of the unpacked content, in hex.';
COMMENT ON COLUMN chess.sources.records IS 'How many records were found, including duplicates and rejects.';
COMMENT ON COLUMN chess.sources.bytes IS 'The size of the unpacked content.';
COMMENT ON COLUMN chess.sources.encoding IS 'The character encoding in which it was read.';
COMMENT ON COLUMN chess.sources.results_only IS
  'True when the file is of a kind that never has moves, so that their absence suggests no forfeit.';
COMMENT ON COLUMN chess.sources.run_id IS 'The run that imported it, in chess.runs.';
COMMENT ON COLUMN chess.sources.imported_at IS 'When that run began.';
COMMENT ON COLUMN chess.sources.next_version_id IS
  'The next source of the same path, which corrects this one. A PGN file that only grew does not count.';
COMMENT ON COLUMN chess.sources.grown_from_id IS
  'For a PGN file that only grew, its shortest version, which holds the claims and findings of all its versions.';
COMMENT ON COLUMN chess.sources.reread_of_id IS 'The source whose bytes this one reads again, with other readers or options.';
