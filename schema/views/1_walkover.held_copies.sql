CREATE OR REPLACE VIEW walkover.held_copies AS
WITH copies AS MATERIALIZED (SELECT event_id, game_id, first_copy_id FROM walkover.pairings WHERE first_copy_id IS NOT NULL),
firsts AS MATERIALIZED (
  SELECT event_id, game_id FROM walkover.pairings WHERE game_id = ANY(ARRAY(SELECT first_copy_id FROM copies))),
groups AS MATERIALIZED (
  SELECT event_id, max(manual_group) AS manual_group FROM walkover.headings WHERE manual_group IS NOT NULL GROUP BY 1),
pairs AS (
  SELECT c.*, f.event_id AS other_event_id,
         CASE WHEN c.event_id = f.event_id OR one.manual_group <> other.manual_group THEN least(c.game_id, f.game_id) END AS alone
  FROM copies c JOIN firsts f ON f.game_id = c.first_copy_id
  LEFT JOIN groups one ON one.event_id = c.event_id LEFT JOIN groups other ON other.event_id = f.event_id)
SELECT event_id, game_id, first_copy_id, other_event_id, min(game_id) OVER item AS item_game_id, count(*) OVER item AS games,
       alone IS NULL AND min(least(game_id, first_copy_id)) OVER item < max(least(game_id, first_copy_id)) OVER item AS of_events
FROM pairs WINDOW item AS (PARTITION BY least(event_id, other_event_id), greatest(event_id, other_event_id), alone);

COMMENT ON VIEW walkover.held_copies IS
  'One row a game that is held as a second copy. Those of two events are one item to review, until the events are separated.';
