-- The sources that run $1 imported.
SELECT source_id, format, records, path
FROM chess.sources
WHERE run_id = $1::bigint
ORDER BY 1;
