-- The defaulted boards of the events $1, or of all team events if that array is empty.
SELECT event_id, concat_ws(', ', e.name, CASE WHEN strpos(e.name, e.section) = 0 THEN e.section END) AS event,
       match_id, round, played_on, team, opponents, board, player_id, player, opponents_defaulted, whole_match, cause
FROM (SELECT b.*, p.name AS player FROM chess.team_boards b LEFT JOIN walkover.players p USING (player_id)
      WHERE defaulted) t
JOIN walkover.events e USING (event_id)
WHERE cardinality($1::integer[]) = 0 OR event_id = ANY($1)
ORDER BY event_id, round, played_on, match_id, place, at_home DESC;
