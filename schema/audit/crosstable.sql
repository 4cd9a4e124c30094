-- Crosstable
-- Each player's rounds, with the players of an event in the order of their points. Players with equal points share a
-- place, unless a table that gives them those points ranks them.
WITH rounds AS MATERIALIZED (
  SELECT event_id, player_id, round, pairing_id, opponent_id, colour, points, outcome, rating
  FROM chess.audit_rounds r WHERE player_id IS NOT NULL AND /* filter r */ true
), totals AS (
  SELECT event_id, player_id, name, max(rating) AS rating, trim_scale(coalesce(sum(points), 0)) AS total
  FROM rounds JOIN (SELECT * FROM chess.players WHERE has_events) players USING (player_id) GROUP BY 1, 2, 3
), ranks AS MATERIALIZED (
  SELECT DISTINCT ON (event_id, player_id, total) event_id, player_id, total::numeric, rank
  FROM chess.entries WHERE event_id = ANY(ARRAY(SELECT DISTINCT event_id FROM rounds)) AND rank > 0
  ORDER BY event_id, player_id, total, source_id DESC
), ranked AS (
  -- A rank breaks a tie only if all who are tied have one.
  SELECT event_id, player_id, name, rating, total,
         CASE WHEN bool_and(rank IS NOT NULL) OVER (PARTITION BY event_id, total) THEN rank END AS rank
  FROM totals LEFT JOIN ranks USING (event_id, player_id, total)
), standings AS (
  SELECT *, rank() OVER (PARTITION BY event_id ORDER BY total DESC, rank) AS place,
         row_number() OVER (PARTITION BY event_id ORDER BY total DESC, rank, rating DESC NULLS LAST, name, player_id) AS number
  FROM ranked)
SELECT /* few rows in a small event */
       r.event_id, event, s.number, r.player_id, s.name AS player, s.rating, s.total, round, o.number AS opponent, colour,
       points, outcome, s.place, pairing_id
FROM rounds r JOIN standings s USING (event_id, player_id) JOIN chess.audit_events USING (event_id)
LEFT JOIN standings o ON (o.event_id, o.player_id) = (r.event_id, r.opponent_id)
ORDER BY r.event_id, s.number, round, o.number, pairing_id;
