-- Forfeits with moves
-- Games that a source or a ruling calls forfeited although both players moved. Someone may have dodged a rated loss.
SELECT /* few rows */ g.game_id, g.event, g.round, g.white, g.black, g.result, g.rated, g.plies, g.rule
FROM chess.games g JOIN chess.audit_pairings p ON p.pairing_id = g.game_id
WHERE g.plies >= 2 AND /* filter p */ true AND g.game_id = ANY(ARRAY(
  SELECT game_id FROM chess.audit_claims WHERE says_forfeit AND NOT superseded AND /* events */ true
  UNION
  SELECT pairing_id FROM chess.audit_pairings WHERE forfeited AND /* events */ true))
ORDER BY g.event_id, g.round, g.game_id;
