-- The last rating that the sources give player $1 in each month. `period` is that month as a `rating::Month`.
SELECT day / 10000 * 12 + day / 100 % 100 - 1 AS period, (array_agg(rating ORDER BY day DESC))[1] AS rating
FROM (SELECT r.rating, coalesce(g.day, e.last_day, e.first_day) AS day FROM chess.player_rounds r
      JOIN walkover.pairings g ON (g.event_id, g.game_id) = (r.event_id, r.pairing_id)
      JOIN walkover.events e ON e.event_id = r.event_id WHERE r.player_id = $1::bigint) rounds
WHERE rating IS NOT NULL AND day % 10000 > 0 GROUP BY 1 ORDER BY 1;
