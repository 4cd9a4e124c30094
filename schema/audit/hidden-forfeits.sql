-- Forfeits that a source had as played
-- Each forfeit that some file gives as an ordinary result, with no word that it was not played. Whoever rated that
-- file alone rated the game.
SELECT /* few rows */ DISTINCT ON (g.event_id, g.round, g.game_id, c.source_id)
       g.game_id, g.event, g.round, g.white, g.black, g.result, c.plies, c.superseded, s.path, c.line
FROM chess.audit_pairings p
JOIN chess.games g ON g.game_id = p.pairing_id
JOIN chess.audit_claims c ON (c.event_id, c.game_id) = (p.event_id, p.pairing_id)
JOIN chess.sources s USING (source_id)
WHERE p.forfeited AND c.hides_forfeit AND /* filter p */ true
ORDER BY g.event_id, g.round, g.game_id, c.source_id, c.line;
