CREATE OR REPLACE VIEW chess.events AS
SELECT event_id, name, section, site, walkover.exact_day(first_day) AS starts_on,
       walkover.exact_day(last_day) AS ends_on, first_day / 10000 AS year
FROM walkover.events WHERE NOT hidden;

COMMENT ON VIEW chess.events IS 'One row a tournament or section.';
COMMENT ON COLUMN chess.events.event_id IS 'The event''s id.';
COMMENT ON COLUMN chess.events.name IS 'The event''s name, chosen from those that its sources give.';
COMMENT ON COLUMN chess.events.section IS 'The section, when a source names one.';
COMMENT ON COLUMN chess.events.site IS 'The place, when a source names one.';
COMMENT ON COLUMN chess.events.starts_on IS 'The first day; null unless it is known to the day.';
COMMENT ON COLUMN chess.events.ends_on IS 'The last day; null unless it is known to the day.';
COMMENT ON COLUMN chess.events.year IS 'The year in which the event began, even when the day is unknown.';
