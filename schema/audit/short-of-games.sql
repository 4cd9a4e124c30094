-- Short of games through an opponent's forfeit
-- Unrated players who would have had five games against rated opponents, and players who would have had nine in an
-- event where half their opponents were titled. Only the number of games is checked, and no other condition of a
-- first rating or a norm.
WITH rounds AS MATERIALIZED (
  SELECT event_id, pairing_id, player_id, outcome, rating, opponent_rating, title, /* filter r */ true AS selected
  FROM chess.audit_rounds r
  WHERE outcome IN ('played', 'forfeit_win') AND in_table AND player_id IS NOT NULL
), titled AS (
  SELECT pairing_id, count(*) AS titles FROM rounds WHERE title ~* '^W?[GIF]M?$' GROUP BY 1
), tallies AS (
  SELECT 'first_rating' AS aim, player_id, max(event_id) FILTER (WHERE outcome = 'forfeit_win') AS event_id,
         count(*) FILTER (WHERE outcome = 'played') AS played, count(*) AS paired, 5 AS needed
  FROM rounds WHERE selected AND rating IS NULL AND opponent_rating IS NOT NULL GROUP BY player_id
  UNION ALL
  SELECT 'norm', player_id, event_id, count(*) FILTER (WHERE outcome = 'played'), count(*), 9
  FROM rounds LEFT JOIN titled USING (pairing_id) GROUP BY player_id, event_id
  HAVING bool_or(selected AND outcome = 'forfeit_win') AND upper(max(title)) IS DISTINCT FROM 'GM'
     AND 2 * count(*) FILTER (WHERE titles > (title ~* '^W?[GIF]M?$' IS TRUE)::integer) >= count(*))
SELECT aim, player_id, name AS player, event_id, event, played, paired - played AS forfeit_wins, needed
FROM tallies
JOIN (SELECT * FROM chess.players WHERE has_events) players USING (player_id) JOIN chess.audit_events USING (event_id)
WHERE played < needed AND paired >= needed
ORDER BY aim, event_id, name, player_id;
