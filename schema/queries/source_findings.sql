-- The findings about source $1, in the order of its lines.
SELECT line, severity, code, pairing_id AS game_id, open, message
FROM chess.findings
WHERE source_id = $1::bigint
ORDER BY line NULLS FIRST, finding_id;
