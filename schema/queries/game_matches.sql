-- The matcher's comparisons for game $2 of event $1: of its names with each other, and of the game with any that it may
-- be a copy of.
WITH names AS (SELECT unnest(ARRAY[name_id, opponent_id]) FROM walkover.claims WHERE (event_id, game_id) = ($1, $2))
SELECT format('%s and %s', a.name, b.name) AS compared, outcome, score AS total, l.weights
FROM walkover.player_links l JOIN walkover.player_names a USING (name_id)
JOIN walkover.player_names b ON b.name_id = l.other_name_id
WHERE l.event_id = (SELECT lead_event_id FROM walkover.events WHERE event_id = $1)
  AND l.name_id IN (TABLE names) AND (outcome <> 'same' OR l.other_name_id IN (TABLE names))
UNION ALL
SELECT CASE subject WHEN 'event' THEN format('events %s and %s', event_id, other_event_id)
                    ELSE format('games %s and %s', game_id, other_game_id) END, 'doubtful', score, weights
FROM walkover.game_links WHERE (event_id, game_id) = ($1, $2) AND subject IN ('event', 'game') ORDER BY 2, 1;
