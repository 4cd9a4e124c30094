-- Games rated twice
-- Two rated games of the same players that have the same moves from 20 plies, or the same round and result from
-- different files in events whose dates overlap. Every write holds the second of two such games, so this is empty.
WITH games AS MATERIALIZED (
  SELECT g.game_id, g.event_id, g.event, g.round, g.white, g.black, g.result, g.rule, g.plies,
         least(g.white_id, g.black_id) AS one, greatest(g.white_id, g.black_id) AS other,
         CASE WHEN g.white_id < g.black_id THEN (g.white_points, g.black_points) ELSE (g.black_points, g.white_points) END::text AS points,
         CASE WHEN g.plies >= 20 THEN hashtextextended(g.moves, 0) END AS moves
  FROM chess.games g WHERE g.rated = 'yes'
), pairs AS MATERIALIZED (
  SELECT a.event_id, a.game_id, b.event_id AS other_event_id, b.game_id AS other_game_id, true AS same_moves
  FROM games a JOIN games b USING (one, other, moves) WHERE a.game_id > b.game_id
  UNION ALL
  SELECT a.event_id, a.game_id, b.event_id, b.game_id, false
  FROM games a JOIN games b USING (one, other, round, points)
  WHERE a.game_id > b.game_id AND (a.moves = b.moves) IS NOT TRUE
)
SELECT a.game_id, a.event, a.round, a.white, a.black, a.result, b.game_id AS other_game_id, b.event AS other_event,
       CASE WHEN same_moves THEN 'moves' ELSE 'round and result' END AS same
FROM pairs
JOIN chess.audit_copies a USING (event_id, game_id)
JOIN chess.audit_copies b ON (b.event_id, b.game_id) = (other_event_id, other_game_id)
JOIN chess.audit_pairings p ON (p.event_id, p.pairing_id) = (a.event_id, a.game_id)
WHERE NOT (a.released OR b.released OR a.ruled AND b.ruled)
  -- Different addresses or start times are different games, unless two files broadcast one round.
  AND (a.game_tag <> b.game_tag AND (a.sources && b.sources OR a.round IS NULL OR b.round IS NULL OR NOT same_moves)) IS NOT TRUE
  AND CASE WHEN same_moves THEN (a.result = '1/2-1/2' AND a.sources && b.sources AND a.round <> b.round) IS NOT TRUE
           ELSE NOT a.sources && b.sources
                AND (a.event_id = b.event_id OR (a.first_day > b.last_day OR b.first_day > a.last_day) IS NOT TRUE)
                AND (a.plies >= 2 AND b.plies >= 2 AND NOT starts_with(a.moves, b.moves) AND NOT starts_with(b.moves, a.moves)) IS NOT TRUE
      END
  AND /* filter p */ true
ORDER BY a.game_id, b.game_id;
