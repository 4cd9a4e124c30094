CREATE OR REPLACE VIEW chess.review_queue AS
SELECT DISTINCT item_id, code, event_id, CASE WHEN held THEN game_id END AS game_id, waiting
FROM (SELECT *, bool_or(held) OVER (PARTITION BY item_id) AS holds_any FROM walkover.review_rows) items
WHERE held OR (is_first AND NOT holds_any);

COMMENT ON VIEW chess.review_queue IS
  'All that waits for a person: one row an item and a game that it holds, or one row for an item that holds none.';
COMMENT ON COLUMN chess.review_queue.item_id IS
  'One cause. It is the id of its first finding or refused file, or if there is none, minus the id of its first game.';
COMMENT ON COLUMN chess.review_queue.code IS 'The finding''s code; else no_result, or on_hold for any other held game.';
COMMENT ON COLUMN chess.review_queue.event_id IS 'The event, in chess.events; null for an item about a file.';
COMMENT ON COLUMN chess.review_queue.game_id IS 'A game that the item holds, in chess.games; null if it holds none.';
COMMENT ON COLUMN chess.review_queue.waiting IS 'True if the game only waits for a result.';
