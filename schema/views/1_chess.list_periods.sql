CREATE OR REPLACE VIEW chess.list_periods AS
SELECT l.name AS list, walkover.month_date(p.period) AS period, p.games,
       (SELECT coalesce(sum(held), 0) FROM walkover.list_events e WHERE (e.list_id, e.period) = (p.list_id, p.period))::integer AS held,
       r.finished_at AS published_at, p.who, p.why, p.held_left_out
FROM walkover.list_periods p JOIN walkover.lists l USING (list_id)
LEFT JOIN walkover.runs r ON r.run_id = p.published_run_id;

COMMENT ON VIEW chess.list_periods IS 'One row a list and period.';
COMMENT ON COLUMN chess.list_periods.list IS 'The list''s name.';
COMMENT ON COLUMN chess.list_periods.period IS 'The first day of the month that names the period.';
COMMENT ON COLUMN chess.list_periods.games IS 'How many games count in it now.';
COMMENT ON COLUMN chess.list_periods.held IS 'How many more are on hold.';
COMMENT ON COLUMN chess.list_periods.published_at IS 'When it was published; null until then.';
COMMENT ON COLUMN chess.list_periods.who IS 'Who published it.';
COMMENT ON COLUMN chess.list_periods.why IS 'The explanation that they gave.';
COMMENT ON COLUMN chess.list_periods.held_left_out IS 'How many games were on hold when it was published.';
