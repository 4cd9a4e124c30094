CREATE OR REPLACE VIEW chess.claims AS
SELECT c.game_id, c.event_id, c.source_id, c.ordinal, c.line, c.superseded, h.name AS event, h.site, h.section,
       c.day, c.round, c.board::integer, p.name AS player, p.fide_id, c.rating::integer, o.name AS opponent,
       o.fide_id AS opponent_fide_id, c.opponent_rating::integer,
       CASE c.has_white WHEN true THEN 'white' WHEN false THEN 'black' END AS colour, c.mark::text,
       c.opponent_mark::text, c.ending::text, c.cause::text, c.plies, c.moves, c.raw, c.tags
FROM walkover.claims c
LEFT JOIN walkover.headings h USING (heading_id)
LEFT JOIN walkover.player_names p ON p.name_id = c.name_id
LEFT JOIN walkover.player_names o ON o.name_id = c.opponent_id;

COMMENT ON VIEW chess.claims IS 'One row a claim: what one source says of one pairing or round, in its own spelling.';
COMMENT ON COLUMN chess.claims.game_id IS
  'The game that the claim is matched to, or the pairing_id of a round with no opponent.';
COMMENT ON COLUMN chess.claims.event_id IS 'The event, in chess.events.';
COMMENT ON COLUMN chess.claims.source_id IS 'The source file, in chess.sources.';
COMMENT ON COLUMN chess.claims.ordinal IS 'The claim''s number within its source, from 1.';
COMMENT ON COLUMN chess.claims.line IS 'The line or row of the source where the claim begins.';
COMMENT ON COLUMN chess.claims.superseded IS 'True when a later version of the source replaces this claim.';
COMMENT ON COLUMN chess.claims.event IS 'The event''s name as written.';
COMMENT ON COLUMN chess.claims.site IS 'The place as written.';
COMMENT ON COLUMN chess.claims.section IS 'The section as written.';
COMMENT ON COLUMN chess.claims.day IS 'The day as stated, as YYYYMMDD with 00 for an unknown part.';
COMMENT ON COLUMN chess.claims.round IS 'The round as stated.';
COMMENT ON COLUMN chess.claims.board IS 'The board as stated.';
COMMENT ON COLUMN chess.claims.player IS
  'The player whom the claim is about, as written: a table row''s own player, or White in a PGN record.';
COMMENT ON COLUMN chess.claims.fide_id IS 'That player''s FIDE id as stated.';
COMMENT ON COLUMN chess.claims.rating IS 'That player''s rating as stated.';
COMMENT ON COLUMN chess.claims.opponent IS 'The opponent as written; null when none is named.';
COMMENT ON COLUMN chess.claims.opponent_fide_id IS 'The opponent''s FIDE id as stated.';
COMMENT ON COLUMN chess.claims.opponent_rating IS 'The opponent''s rating as stated.';
COMMENT ON COLUMN chess.claims.colour IS 'The player''s colour, white or black; null when not stated.';
COMMENT ON COLUMN chess.claims.mark IS
  'The player''s result as stated, such as win, draw, forfeit_loss or half_point_bye.';
COMMENT ON COLUMN chess.claims.opponent_mark IS
  'The opponent''s result as stated; null for a crosstable''s cell, which gives only one side.';
COMMENT ON COLUMN chess.claims.ending IS
  'How a tag, comment or column says that the game ended, such as resignation, time or forfeit.';
COMMENT ON COLUMN chess.claims.cause IS 'The cause as stated, such as absent or illness.';
COMMENT ON COLUMN chess.claims.plies IS 'The number of half-moves in the legal main line; null for a table.';
COMMENT ON COLUMN chess.claims.moves IS 'The legal main line in SAN.';
COMMENT ON COLUMN chess.claims.raw IS
  'The cell or row as written; for PGN, the movetext when it has annotations or anything else that moves lacks.';
COMMENT ON COLUMN chess.claims.tags IS
  'The tags that no other column gives back: a line each, with a tab after the name. chess.tags has them as rows.';
