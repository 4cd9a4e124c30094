CREATE OR REPLACE VIEW chess.audit_copies AS
SELECT g.game_id, g.event_id, g.event, g.round, g.white, g.black, g.result, g.plies, g.moves, record.game_tag,
       ARRAY(SELECT DISTINCT source_id FROM walkover.claims c
             WHERE (c.event_id, c.game_id) = (g.event_id, g.game_id) AND NOT superseded) AS sources,
       walkover.first_date(coalesce(e.first_day, e.last_day)) AS first_day,
       walkover.first_date(e.last_day) + CASE WHEN e.last_day % 10000 = 0 THEN interval '1 year -1 day'
                                              WHEN e.last_day % 100 = 0 THEN interval '1 month -1 day' ELSE interval '0' END AS last_day,
       g.rule = 'ruling' AS ruled,
       EXISTS (SELECT FROM walkover.rulings r
               WHERE (r.event_id, r.game_id) = (g.event_id, g.game_id) AND withdrawn_at IS NULL AND releases_copy) AS released,
       p.first_copy_id
FROM chess.games g
JOIN walkover.pairings p USING (event_id, game_id)
JOIN walkover.events e USING (event_id)
LEFT JOIN walkover.claims record
  ON (record.event_id, record.game_id, record.source_id, record.ordinal) = (p.event_id, p.game_id, p.record_source_id, p.record_ordinal);

COMMENT ON VIEW chess.audit_copies IS 'One row a game, with what tells whether it is a copy of another.';
COMMENT ON COLUMN chess.audit_copies.game_id IS 'The game.';
COMMENT ON COLUMN chess.audit_copies.event_id IS 'Its event.';
COMMENT ON COLUMN chess.audit_copies.event IS 'The event''s name.';
COMMENT ON COLUMN chess.audit_copies.round IS 'The round; null when unknown.';
COMMENT ON COLUMN chess.audit_copies.white IS 'White''s name.';
COMMENT ON COLUMN chess.audit_copies.black IS 'Black''s name.';
COMMENT ON COLUMN chess.audit_copies.result IS 'The result for the standings.';
COMMENT ON COLUMN chess.audit_copies.plies IS 'The length of the main line; null without a PGN record.';
COMMENT ON COLUMN chess.audit_copies.moves IS 'The main line in SAN.';
COMMENT ON COLUMN chess.audit_copies.game_tag IS 'A hash of the game''s address or start time, if its record has one.';
COMMENT ON COLUMN chess.audit_copies.sources IS 'The ids of the sources that have it, but for replaced versions.';
COMMENT ON COLUMN chess.audit_copies.first_day IS 'The earliest day on which its event can have begun.';
COMMENT ON COLUMN chess.audit_copies.last_day IS 'The latest day on which its event can have ended.';
COMMENT ON COLUMN chess.audit_copies.ruled IS 'A ruling decides it.';
COMMENT ON COLUMN chess.audit_copies.released IS 'A ruling has said that it is no copy.';
COMMENT ON COLUMN chess.audit_copies.first_copy_id IS 'The rated game of which it is held as a second copy.';
