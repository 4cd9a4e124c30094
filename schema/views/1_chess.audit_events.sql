CREATE OR REPLACE VIEW chess.audit_events AS
SELECT e.event_id, concat_ws(', ', e.name, CASE WHEN strpos(e.name, e.section) = 0 THEN e.section END) AS event,
       walkover.exact_day(e.last_day) AS ends_on, h.planned_rounds, coalesce(h.round_robin, false) AS round_robin,
       coalesce(h.teams, false) AS teams, h.arbiter, h.time_control
FROM walkover.events e
LEFT JOIN (SELECT event_id, max(rounds) AS planned_rounds, bool_or(round_robin) AS round_robin, bool_or(teams) AS teams,
                  (array_remove(array_agg(walkover.detail(details, 'arbiter') ORDER BY heading_id DESC), NULL))[1] AS arbiter,
                  (array_remove(array_agg(walkover.detail(details, 'time_control') ORDER BY heading_id DESC), NULL))[1]
                    AS time_control
           FROM walkover.headings WHERE is_table OR details IS NOT NULL GROUP BY 1) h USING (event_id);

COMMENT ON VIEW chess.audit_events IS 'One row an event, with what its tables say of it.';
COMMENT ON COLUMN chess.audit_events.event_id IS 'The event, in chess.events.';
COMMENT ON COLUMN chess.audit_events.event IS 'The event''s name, with its section unless the name includes it.';
COMMENT ON COLUMN chess.audit_events.ends_on IS 'The last day; null unless it is known to the day.';
COMMENT ON COLUMN chess.audit_events.planned_rounds IS 'The number of rounds that a table announces.';
COMMENT ON COLUMN chess.audit_events.round_robin IS 'True when a table says that all play all.';
COMMENT ON COLUMN chess.audit_events.teams IS 'True when a table says that it is a team event.';
COMMENT ON COLUMN chess.audit_events.arbiter IS 'The arbiter, as the latest table to name one writes it.';
COMMENT ON COLUMN chess.audit_events.time_control IS 'The time control, as the latest table to give one writes it.';
