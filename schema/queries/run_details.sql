-- The details of run $1.
WITH r AS MATERIALIZED (SELECT * FROM chess.runs WHERE run_id = $1::bigint)
SELECT run_id, to_char(started_at, 'YYYY-MM-DD HH24:MI:SS') AS started_at, command, rules, new_files, new_records,
       merged_records, rejected_records, coalesce(changes, 0) AS changes, failure,
       unchanged_files, rejected_files, unchanged_records, version, rules_sha256,
       round(extract(epoch FROM finished_at - started_at), 1) AS seconds
FROM r LEFT JOIN (SELECT run_id, count(*) AS changes FROM chess.changes
                  WHERE run_id = ANY(ARRAY(SELECT run_id FROM r)) GROUP BY 1) c USING (run_id);
