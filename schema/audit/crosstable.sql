-- Crosstable
-- Each player's rounds, with the players of an event in the order of their points. Ties are not broken.
WITH rounds AS MATERIALIZED (
  SELECT event_id, player_id, round, pairing_id, opponent_id, colour, points, outcome, rating
  FROM chess.audit_rounds r WHERE player_id IS NOT NULL AND /* filter r */ true
), standings AS (
  SELECT event_id, player_id, name, max(rating) AS rating, trim_scale(coalesce(sum(points), 0)) AS total,
         row_number() OVER (PARTITION BY event_id
                            ORDER BY coalesce(sum(points), 0) DESC, max(rating) DESC NULLS LAST, name, player_id) AS number
  FROM rounds JOIN (SELECT * FROM chess.players WHERE has_events) players USING (player_id) GROUP BY 1, 2, 3)
SELECT /* few rows in a small event */
       r.event_id, event, s.number, r.player_id, s.name AS player, s.rating, s.total, round, o.number AS opponent, colour,
       points, outcome
FROM rounds r JOIN standings s USING (event_id, player_id) JOIN chess.audit_events USING (event_id)
LEFT JOIN standings o ON (o.event_id, o.player_id) = (r.event_id, r.opponent_id)
ORDER BY r.event_id, s.number, round, o.number, pairing_id;
