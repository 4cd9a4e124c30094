-- The latest $1 runs, or all of them if $1 is null.
WITH r AS MATERIALIZED (SELECT * FROM chess.runs ORDER BY run_id DESC LIMIT $1)
SELECT run_id, to_char(started_at, 'YYYY-MM-DD HH24:MI:SS') AS started_at, command, rules, new_files, new_records,
       merged_records, rejected_records, coalesce(changes, 0) AS changes, failure
FROM r LEFT JOIN (SELECT run_id, count(*) AS changes FROM chess.changes
                  WHERE run_id = ANY(ARRAY(SELECT run_id FROM r)) GROUP BY 1) c USING (run_id)
ORDER BY run_id DESC;
