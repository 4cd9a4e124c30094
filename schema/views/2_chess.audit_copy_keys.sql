CREATE OR REPLACE VIEW chess.audit_copy_keys AS
WITH surnames AS NOT MATERIALIZED (
  -- Until the first write after an upgrade, a player's id stands in for the surname.
  SELECT player_id, array_remove(ARRAY[coalesce(surname_key, player_id % 2097152 << 10 | 1023), other_surname_key], NULL) AS keys
  FROM walkover.players
)
SELECT event_id, game_id, round, day, first_year, last_year, source_id, moves, white, unnest(black_keys) AS black
FROM (
  SELECT g.event_id, g.game_id, g.round, g.day, e.first_day / 10000 AS first_year, e.last_day / 10000 AS last_year,
         coalesce(g.record_source_id, t.source_id) AS source_id,
         c.plies::bigint << 32 | hashtext(c.digest::text)::bigint & 4294967295 AS moves, unnest(w.keys) AS white, b.keys AS black_keys
  FROM walkover.pairings g
  JOIN walkover.event_days e USING (event_id)
  LEFT JOIN walkover.claims c
    ON (c.event_id, c.game_id, c.source_id, c.ordinal) = (g.event_id, g.game_id, g.record_source_id, g.record_ordinal) AND c.plies >= 20
  LEFT JOIN (SELECT event_id, game_id, min(source_id) AS source_id FROM walkover.claims
             WHERE plies IS NULL AND NOT superseded GROUP BY 1, 2) t ON (t.event_id, t.game_id) = (g.event_id, g.game_id)
  JOIN surnames w ON w.player_id = g.white_id
  JOIN surnames b ON b.player_id = g.black_id
  WHERE g.rated = 'yes') games;

COMMENT ON VIEW chess.audit_copy_keys IS
  'One row a rated game and two words that may be its players'' surnames, with the keys under which copies are looked for.';
COMMENT ON COLUMN chess.audit_copy_keys.event_id IS 'The game''s event.';
COMMENT ON COLUMN chess.audit_copy_keys.game_id IS 'The game.';
COMMENT ON COLUMN chess.audit_copy_keys.round IS 'The round; null when unknown.';
COMMENT ON COLUMN chess.audit_copy_keys.day IS 'YYYYMMDD, with 00 for an unknown part.';
COMMENT ON COLUMN chess.audit_copy_keys.first_year IS 'The year in which its event began, by its tables if it has any; null if unknown.';
COMMENT ON COLUMN chess.audit_copy_keys.last_year IS 'Likewise, the year in which it ended.';
COMMENT ON COLUMN chess.audit_copy_keys.source_id IS 'One of the sources that have it.';
COMMENT ON COLUMN chess.audit_copy_keys.moves IS 'A hash of its moves; null if it has fewer than 20 plies.';
COMMENT ON COLUMN chess.audit_copy_keys.white IS 'A hash of the sound of White''s surname, and in the lowest ten bits the sounds that the initial may have.';
COMMENT ON COLUMN chess.audit_copy_keys.black IS 'The same for Black.';
