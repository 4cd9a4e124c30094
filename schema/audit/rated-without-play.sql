-- Rated games with signs of a forfeit
-- Games that count for rating although their record has under two plies, or a source marks them as a forfeit. A file
-- of results alone is no such sign.
WITH signs AS (
  SELECT game_id, bool_or(says_forfeit) AS marked_forfeit FROM chess.audit_claims
  WHERE NOT superseded
    AND (says_forfeit OR (plies < 2 AND source_id NOT IN (SELECT source_id FROM chess.sources WHERE results_only)))
  GROUP BY 1)
SELECT /* few rows */ game_id, g.event, g.round, g.white, g.black, g.result, g.plies, marked_forfeit, g.rule
FROM signs JOIN chess.games g USING (game_id) JOIN chess.audit_pairings p ON p.pairing_id = game_id
WHERE g.game_id = ANY(ARRAY(SELECT game_id FROM signs))
  AND g.rated = 'yes' AND (marked_forfeit OR g.plies < 2) AND /* filter p */ true
ORDER BY g.event_id, g.round, game_id;
