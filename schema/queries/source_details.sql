-- The details of source $1.
SELECT source_id, path, format, encoding, bytes, records, results_only, sha256, run_id, to_char(imported_at, 'YYYY-MM-DD HH24:MI') AS imported_at,
       next_version_id
FROM chess.sources
WHERE source_id = $1::bigint;
