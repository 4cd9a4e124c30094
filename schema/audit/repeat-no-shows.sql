-- Repeat no-shows
-- Players with several unexcused no-shows in twelve months, at their worst twelve. The forfeits that follow a
-- withdrawal from a round robin count once.
WITH absences AS (
  SELECT player_id, event_id, round, pairing_id, outcome, walkover.first_date(day) AS dated, day
  FROM chess.audit_rounds r
  WHERE forfeited AND outcome IN ('no_show', 'excused_no_show') AND player_id IS NOT NULL AND /* filter r */ true
), round_robins AS MATERIALIZED (
  -- Few tables say that all play all, but the number of pairings shows it.
  SELECT event_id FROM chess.audit_events e
  WHERE event_id IN (SELECT event_id FROM absences GROUP BY event_id, player_id HAVING count(*) > 1)
    AND (round_robin OR (SELECT players > 2 AND sides >= players * (players - 1)
                         FROM (SELECT count(*) AS sides, count(DISTINCT player_id) AS players FROM chess.player_rounds
                               WHERE event_id = e.event_id AND game_id IS NOT NULL) field))
), last_games AS (
  SELECT event_id, player_id, max(round) FILTER (WHERE status IN ('played', 'forfeit_win')) AS last_round
  FROM chess.player_rounds WHERE event_id = ANY(ARRAY(SELECT event_id FROM round_robins)) GROUP BY 1, 2
), counted AS (
  SELECT DISTINCT ON (player_id, event_id, incident) player_id, event_id, dated, day,
         CASE WHEN l.event_id IS NULL OR round < last_round THEN pairing_id END AS incident
  FROM absences LEFT JOIN last_games l USING (event_id, player_id) WHERE outcome = 'no_show'
  ORDER BY player_id, event_id, incident, dated
), worst AS (
  SELECT DISTINCT ON (player_id) player_id, count(*) OVER year AS no_shows, array_agg(event_id) OVER year AS events,
         min(day) OVER year AS first_day, day AS last_day
  FROM counted
  WINDOW year AS (PARTITION BY player_id ORDER BY dated RANGE '1 year -1 second'::interval PRECEDING)
  ORDER BY player_id, no_shows DESC, dated DESC NULLS LAST)
SELECT player_id, name AS player, fide_id, no_shows, (SELECT count(DISTINCT id) FROM unnest(events) id) AS events,
       replace(to_char(first_day, 'FM0000"-"00"-"00'), '-00', '') AS first_on,
       replace(to_char(last_day, 'FM0000"-"00"-"00'), '-00', '') AS last_on, forfeit_losses, excused
FROM worst
JOIN (SELECT * FROM chess.players WHERE has_events) players USING (player_id)
JOIN (SELECT player_id, count(*) AS forfeit_losses, count(*) FILTER (WHERE outcome = 'excused_no_show') AS excused
      FROM absences GROUP BY 1) totals USING (player_id)
WHERE no_shows >= /* at-least */ 2
ORDER BY no_shows DESC, events DESC, name, player_id;
