-- The decision of run $1 or, if $1 is null, the latest $2 decisions.
SELECT run_id, to_char(finished_at, 'YYYY-MM-DD HH24:MI') AS at, who, what, why, undone_by,
       undone_by IS NULL AND EXISTS (SELECT FROM walkover.decision_steps s WHERE s.run_id = d.run_id) AS undoable
FROM walkover.decisions d JOIN walkover.runs USING (run_id)
WHERE $1::bigint IS NULL OR run_id = $1 ORDER BY run_id DESC LIMIT $2;
