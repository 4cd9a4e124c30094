CREATE OR REPLACE VIEW chess.tags AS
SELECT c.game_id, c.event_id, c.source_id, c.line, split_part(tag, E'\t', 1) AS name,
       substr(tag, strpos(tag, E'\t') + 1) AS value
FROM walkover.claims c, string_to_table(rtrim(c.tags, E'\n'), E'\n') tag;

COMMENT ON VIEW chess.tags IS
  'One row a tag of a record, except for tags that columns of chess.claims give back as written.';
COMMENT ON COLUMN chess.tags.game_id IS 'The game that the record is matched to.';
COMMENT ON COLUMN chess.tags.event_id IS 'The event, in chess.events.';
COMMENT ON COLUMN chess.tags.source_id IS 'The source file, in chess.sources.';
COMMENT ON COLUMN chess.tags.line IS 'The line of the source where the record begins.';
COMMENT ON COLUMN chess.tags.name IS 'The tag''s name, such as ECO.';
COMMENT ON COLUMN chess.tags.value IS 'The tag''s value.';
