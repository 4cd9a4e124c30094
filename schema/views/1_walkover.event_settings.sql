CREATE OR REPLACE VIEW walkover.event_settings AS
SELECT DISTINCT ON (h.event_id) h.event_id, d.run_id, d.name, d.first_day, d.last_day, d.kind, d.period, d.excluded, d.who, d.why
FROM walkover.event_decisions d JOIN walkover.headings h USING (heading_id)
WHERE h.event_id IS NOT NULL
ORDER BY h.event_id, d.run_id DESC;

COMMENT ON VIEW walkover.event_settings IS 'The decision in force for each event that has one.';
