-- A game's category, games at odds, and national ratings. No verdict changes.

CREATE TYPE walkover.category AS ENUM ('tie_break', 'armageddon', 'online', 'correspondence', 'engine', 'chess960');
ALTER TYPE walkover.variant ADD VALUE 'odds';

ALTER TABLE walkover.claims ADD category walkover.category;
COMMENT ON COLUMN walkover.claims.category IS 'What the source''s tags or heading show; null for an ordinary game.';
ALTER TABLE walkover.pairings ADD category walkover.category;
COMMENT ON COLUMN walkover.pairings.category IS 'Null for an ordinary game at a board.';

-- The other categories come from the vocabulary, which is applied when a file is read.
UPDATE walkover.pairings g SET category = 'chess960' FROM walkover.claims c
WHERE (c.event_id, c.game_id) = (g.event_id, g.game_id) AND c.variant = 'chess960' AND NOT c.superseded
  AND g.black_name_id IS NOT NULL;

ALTER TABLE walkover.pairings ADD white_national_rating smallint, ADD black_national_rating smallint;
COMMENT ON COLUMN walkover.pairings.white_national_rating IS 'A rating that its source marks as national. white_rating is FIDE''s.';
COMMENT ON COLUMN walkover.pairings.black_national_rating IS 'The same for Black.';
