CREATE OR REPLACE VIEW walkover.event_days AS
SELECT event_id, roundless,
       CASE WHEN t.event_id IS NULL THEN coalesce(e.first_day, e.last_day) ELSE t.first_day END AS first_day,
       CASE WHEN t.event_id IS NULL OR t.first_day IS NOT NULL THEN coalesce(t.last_day, e.last_day) END AS last_day,
       t.event_id IS NOT NULL AS has_table
FROM walkover.events e
LEFT JOIN (SELECT event_id, min(first_day) AS first_day, max(last_day) AS last_day FROM walkover.headings WHERE is_table GROUP BY 1) t
  USING (event_id);

COMMENT ON VIEW walkover.event_days IS
  'One row an event, with its days for the check against rating a game twice. They are its tables'', if it has any.';
