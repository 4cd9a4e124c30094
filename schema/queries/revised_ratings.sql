-- The published ratings of list $1 that differ from the revised ones, with the games that have changed since. $2 is a
-- period, or 0 for all. $3 is the most rows, or null. A game that left a period and came back cancels out in `net`.
WITH periods AS (SELECT period, published_run_id FROM walkover.list_periods
                 WHERE list_id = $1 AND published_run_id IS NOT NULL AND $2 IN (0, period)),
net AS (
  SELECT p.period, list_player_id, game_id, opponent_id, half_points, sum(CASE WHEN added THEN 1 ELSE -1 END) > 0 AS added
  FROM periods p JOIN walkover.list_changes c ON c.list_id = $1 AND c.period <= p.period AND c.run_id > p.published_run_id
  GROUP BY 1, 2, 3, 4, 5 HAVING sum(CASE WHEN added THEN 1 ELSE -1 END) <> 0),
games AS (
  SELECT period, net.list_player_id, game_id, format('game %s against %s %s', game_id, (array_agg(o.name ORDER BY added DESC))[1],
         CASE WHEN bool_and(added) THEN 'now counts' WHEN NOT bool_or(added) THEN 'no longer counts'
              WHEN min(half_points) = max(half_points) THEN 'had another opponent'
              ELSE format('now scores %s, not %s', trim_scale(max(half_points) FILTER (WHERE added) / 2.0),
                          trim_scale(max(half_points) FILTER (WHERE NOT added) / 2.0)) END) AS what
  FROM net JOIN walkover.list_players o ON (o.list_id, o.list_player_id) = ($1, opponent_id) GROUP BY 1, 2, 3),
own AS (SELECT period, list_player_id, string_agg(game_id::text, ' ' ORDER BY game_id) AS ids,
               string_agg(what, '; ' ORDER BY game_id) AS what FROM games GROUP BY 1, 2),
others AS (SELECT period, (array_agg(DISTINCT game_id ORDER BY game_id))[1:6] AS ids FROM games GROUP BY 1)
SELECT to_char(walkover.month_date(p.period), 'YYYY-MM') AS period, r.player_id, r.member_id, r.name AS player,
       f.rating AS published, round(r.rating)::integer AS revised, round(r.rating)::integer - f.rating AS change,
       own.ids AS game_ids,
       coalesce(own.what, 'through opponents, after game ' || array_to_string(others.ids[1:5], ', ')
                          || CASE WHEN cardinality(others.ids) > 5 THEN ' and more' ELSE '' END,
                'the register, or the order of events, has changed') AS because
FROM periods p JOIN walkover.list_figures r ON (r.list_id, r.period) = ($1, p.period)
LEFT JOIN walkover.list_publications f ON (f.list_id, f.period, f.list_player_id) = ($1, p.period, r.list_player_id)
LEFT JOIN own ON (own.period, own.list_player_id) = (p.period, r.list_player_id)
LEFT JOIN others ON others.period = p.period
WHERE round(r.rating) IS DISTINCT FROM f.rating
ORDER BY p.period, abs(r.rating - f.rating) DESC, r.name LIMIT $3;
