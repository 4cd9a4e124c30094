CREATE OR REPLACE VIEW chess.lists AS
SELECT l.name AS list, l.system, coalesce(l.kind::text, 'all') AS kind, string_to_array(l.categories, ' ') AS categories,
       walkover.month_date(l.first_month) AS starts_on, CASE l.months WHEN 1 THEN 'month' ELSE 'quarter' END AS every,
       l.members_only, nullif(l.parameters_file, '') AS parameters,
       (SELECT walkover.month_date(max(p.period)) FROM walkover.list_periods p
        WHERE p.list_id = l.list_id AND p.published_run_id IS NOT NULL) AS last_published,
       l.rated_run_id > 0 AND NOT EXISTS (SELECT FROM walkover.touched_events t WHERE t.run_id > l.rated_run_id) AS up_to_date
FROM walkover.lists l;

COMMENT ON VIEW chess.lists IS 'One row a rating list that walkover keeps.';
COMMENT ON COLUMN chess.lists.list IS 'The list''s name.';
COMMENT ON COLUMN chess.lists.system IS 'elo, fide, icu, uschess or glicko2.';
COMMENT ON COLUMN chess.lists.kind IS 'standard, rapid, blitz or all.';
COMMENT ON COLUMN chess.lists.categories IS 'The values of chess.games.category that it takes.';
COMMENT ON COLUMN chess.lists.starts_on IS 'The first day of play that it takes.';
COMMENT ON COLUMN chess.lists.every IS 'month or quarter.';
COMMENT ON COLUMN chess.lists.members_only IS 'True when only games between members count.';
COMMENT ON COLUMN chess.lists.parameters IS 'The file of parameters that it was created with, if any.';
COMMENT ON COLUMN chess.lists.last_published IS 'The latest period that is published.';
COMMENT ON COLUMN chess.lists.up_to_date IS 'False when games may have changed since it was last rated.';
