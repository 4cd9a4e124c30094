CREATE OR REPLACE VIEW chess.audit_copies AS
SELECT g.game_id, g.event_id, g.event, g.round, g.white, g.black, g.result, g.plies, g.moves, record.game_tag,
       ARRAY(SELECT DISTINCT source_id FROM walkover.claims c
             WHERE (c.event_id, c.game_id) = (g.event_id, g.game_id) AND NOT superseded) AS sources,
       walkover.first_date(d.first_day) AS first_day,
       walkover.first_date(d.last_day) + CASE WHEN d.last_day % 10000 = 0 THEN interval '1 year -1 day'
                                              WHEN d.last_day % 100 = 0 THEN interval '1 month -1 day' ELSE interval '0' END AS last_day,
       g.rule = 'ruling' AS ruled,
       EXISTS (SELECT FROM walkover.rulings r
               WHERE (r.event_id, r.game_id) = (g.event_id, g.game_id) AND withdrawn_at IS NULL AND releases_copy) AS released,
       p.first_copy_id, e.section,
       p.in_table,
       g.played_on, g.colours_known,
       (SELECT max(manual_group) FROM walkover.headings h WHERE h.event_id = g.event_id) AS event_group,
       (SELECT max(manual_group) FROM walkover.player_names n WHERE n.player_id = g.white_id) AS white_group,
       (SELECT max(manual_group) FROM walkover.player_names n WHERE n.player_id = g.black_id) AS black_group,
       e.roundless,
       p.day IS NULL AND NOT p.in_table AS undated,
       e.season, d.has_table AS event_has_table
FROM chess.games g
JOIN walkover.pairings p USING (event_id, game_id)
JOIN walkover.events e USING (event_id)
JOIN walkover.event_days d USING (event_id)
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
COMMENT ON COLUMN chess.audit_copies.first_day IS 'The earliest day on which its event can have begun, by its tables if it has any.';
COMMENT ON COLUMN chess.audit_copies.last_day IS 'The latest day on which its event can have ended.';
COMMENT ON COLUMN chess.audit_copies.ruled IS 'A ruling decides it.';
COMMENT ON COLUMN chess.audit_copies.released IS 'A ruling has said that it is no copy.';
COMMENT ON COLUMN chess.audit_copies.first_copy_id IS 'The rated game of which it is held as a second copy.';
COMMENT ON COLUMN chess.audit_copies.section IS 'The event''s section.';
COMMENT ON COLUMN chess.audit_copies.in_table IS 'A table has it.';
COMMENT ON COLUMN chess.audit_copies.played_on IS 'The day of play; null unless it is known to the day.';
COMMENT ON COLUMN chess.audit_copies.colours_known IS 'A source says who had White.';
COMMENT ON COLUMN chess.audit_copies.event_group IS 'Set once a person has merged or separated its event. Two groups are two events.';
COMMENT ON COLUMN chess.audit_copies.white_group IS 'The same for the player who has White.';
COMMENT ON COLUMN chess.audit_copies.black_group IS 'The same for the player who has Black.';
COMMENT ON COLUMN chess.audit_copies.roundless IS 'Its event is a server''s, with very many games and no rounds.';
COMMENT ON COLUMN chess.audit_copies.undated IS 'It is in no table and has no date, so its event''s days may not be its own.';
COMMENT ON COLUMN chess.audit_copies.season IS 'The season in its event''s name, from 1 for spring to 4 for winter; null if there is none.';
COMMENT ON COLUMN chess.audit_copies.event_has_table IS 'Its event has a table, although that may lack this game.';
