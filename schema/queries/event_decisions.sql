-- The history of the settings that users have given event $1.
SELECT DISTINCT run_id, to_char(finished_at, 'YYYY-MM-DD HH24:MI') AS at, who, d.name,
       walkover.day_text(d.first_day) AS first_day, walkover.day_text(d.last_day) AS last_day, kind::text,
       walkover.day_text(period) AS period, excluded, why
FROM walkover.event_decisions d JOIN walkover.headings USING (heading_id) JOIN walkover.runs USING (run_id)
WHERE event_id = $1::bigint ORDER BY run_id;
