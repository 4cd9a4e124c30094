CREATE OR REPLACE VIEW chess.rating_lists AS
SELECT source_id, period, kind::text, combined FROM walkover.rating_lists;

COMMENT ON VIEW chess.rating_lists IS 'One row an imported rating list and kind of rating.';
COMMENT ON COLUMN chess.rating_lists.source_id IS 'The list''s file, in chess.sources.';
COMMENT ON COLUMN chess.rating_lists.period IS
  'The first day of the list''s month; null when neither the file nor its name gives the month.';
COMMENT ON COLUMN chess.rating_lists.kind IS
  'standard, rapid or blitz; null when neither the file nor its name gives the kind.';
COMMENT ON COLUMN chess.rating_lists.combined IS 'True when the file has all three kinds, and so three rows here.';
