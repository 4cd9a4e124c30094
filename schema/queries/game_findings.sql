-- The findings about game $2 of event $1, the most severe first.
SELECT severity, code, open, accepted_by, message
FROM chess.findings
WHERE (event_id, pairing_id) = ($1, $2)
ORDER BY severity DESC, finding_id;
