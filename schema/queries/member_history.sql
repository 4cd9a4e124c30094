-- The changes that imports of the register have made to member $1.
SELECT to_char(finished_at, 'YYYY-MM-DD HH24:MI') AS at, field, before, after
FROM walkover.member_changes JOIN walkover.runs USING (run_id) WHERE member_id = $1 ORDER BY run_id, field;
