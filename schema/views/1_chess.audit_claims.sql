-- hides_forfeit is the one definition of a hidden forfeit, which `audit` and `ratings` both use. For example, the
-- crosstable has +/- and a PGN record has "1. e4 1-0": whoever rated the PGN file alone would rate that game. A loss alone
-- hides nothing, because the opponent's row may have the forfeit sign.
CREATE OR REPLACE VIEW chess.audit_claims AS
SELECT c.event_id, c.game_id, c.source_id, c.line, c.superseded, c.plies, c.says_forfeit, c.says_played, c.white_points,
       c.says_played AND c.white_points IS NOT NULL
         AND (g.reason IN ('forfeit', 'double_forfeit') AND g.rated <> 'hold' AND NOT g.retired) IS TRUE AS hides_forfeit
FROM (SELECT event_id, game_id, source_id, line, superseded, plies,
             mark IN ('forfeit_win', 'forfeit_draw', 'forfeit_loss') OR ending IS NOT DISTINCT FROM 'forfeit' AS says_forfeit,
             mark IN ('win', 'draw', 'loss') AND cause IS NULL
               AND (ending IN ('forfeit', 'before_moves', 'time', 'abandoned', 'penalty')) IS NOT TRUE AS says_played,
             CASE WHEN mark = 'draw' THEN 0.5
                  WHEN mark = 'win' OR (mark, opponent_mark) = ('loss', 'win')
                    THEN CASE WHEN (mark = 'win') <> reversed THEN 1 ELSE 0 END END AS white_points
      FROM walkover.claims) c
LEFT JOIN walkover.pairings g USING (event_id, game_id);

COMMENT ON VIEW chess.audit_claims IS
  'One row a claim, with whether it calls its game forfeited or played, and whether it hides a forfeit.';
COMMENT ON COLUMN chess.audit_claims.event_id IS 'The event, in chess.events.';
COMMENT ON COLUMN chess.audit_claims.game_id IS
  'The game that the claim is matched to, or the pairing_id of a round with no opponent.';
COMMENT ON COLUMN chess.audit_claims.source_id IS 'The source file, in chess.sources.';
COMMENT ON COLUMN chess.audit_claims.line IS 'The line or row of the source where the claim begins.';
COMMENT ON COLUMN chess.audit_claims.superseded IS 'True when a later version of the source replaces this claim.';
COMMENT ON COLUMN chess.audit_claims.plies IS 'The number of half-moves in the legal main line; null for a table.';
COMMENT ON COLUMN chess.audit_claims.says_forfeit IS
  'True when the claim has a forfeit sign, or says in words that the game was forfeited.';
COMMENT ON COLUMN chess.audit_claims.says_played IS
  'True when the claim gives a plain win, draw or loss, with no cause or ending that hints at a forfeit.';
COMMENT ON COLUMN chess.audit_claims.white_points IS
  'What the pairing''s White scores by this claim: 1, 0.5 or 0. Null unless it gives one player a plain win or a '
  'draw.';
COMMENT ON COLUMN chess.audit_claims.hides_forfeit IS
  'True when the game is a forfeit, not on hold, and this claim gives it as a plain win or draw with no hint of '
  'that.';
