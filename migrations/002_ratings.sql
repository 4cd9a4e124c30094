-- FIDE's rating lists.
--
-- Listed players are kept apart from walkover.players and walkover.persons, so that a million of them slow no query
-- about games and take no part in matching names. The FIDE id alone ties the two together.

CREATE TYPE walkover.rating_kind AS ENUM ('standard', 'rapid', 'blitz');
COMMENT ON TYPE walkover.rating_kind IS 'The three ratings that FIDE keeps.';

CREATE TABLE walkover.rating_lists (
  source_id integer NOT NULL REFERENCES walkover.sources ON DELETE CASCADE,
  kind walkover.rating_kind,
  period date CHECK (extract(day FROM period) = 1),
  combined boolean NOT NULL CHECK (NOT combined OR kind IS NOT NULL),
  precedence integer NOT NULL DEFAULT 0,
  outranked_by integer[],
  UNIQUE (source_id, kind)
);
COMMENT ON TABLE walkover.rating_lists IS 'One kind of rating in one source. A combined list has three rows.';
COMMENT ON COLUMN walkover.rating_lists.source_id IS 'The source.';
COMMENT ON COLUMN walkover.rating_lists.kind IS 'Null when nothing tells.';
COMMENT ON COLUMN walkover.rating_lists.period IS 'The first day of the list''s month; null when nothing tells.';
COMMENT ON COLUMN walkover.rating_lists.combined IS 'The source has all three kinds.';
COMMENT ON COLUMN walkover.rating_lists.precedence IS 'Rises with the month; then from combined to single, by path and by version.';
COMMENT ON COLUMN walkover.rating_lists.outranked_by IS 'The sources of the same month and kind with a higher precedence; null if none.';

-- It has no foreign key, which would take longer to check than the rows take to load.
CREATE TABLE walkover.list_rows (
  source_id integer NOT NULL,
  fide_id integer NOT NULL,
  line integer NOT NULL,
  birth_year smallint,
  rating smallint,
  games smallint,
  k smallint,
  rapid_rating smallint,
  rapid_games smallint,
  rapid_k smallint,
  blitz_rating smallint,
  blitz_games smallint,
  blitz_k smallint,
  inactive boolean NOT NULL,
  name text NOT NULL,
  federation text,
  sex text,
  title text,
  womens_title text,
  other_titles text,
  PRIMARY KEY (source_id, fide_id)
);
COMMENT ON TABLE walkover.list_rows IS 'One player in one source that is a rating list.';
COMMENT ON COLUMN walkover.list_rows.source_id IS 'The source.';
COMMENT ON COLUMN walkover.list_rows.fide_id IS 'FIDE''s id.';
COMMENT ON COLUMN walkover.list_rows.line IS 'Where in the file.';
COMMENT ON COLUMN walkover.list_rows.birth_year IS 'The year of birth.';
COMMENT ON COLUMN walkover.list_rows.rating IS 'The list''s only rating, or a combined list''s standard one.';
COMMENT ON COLUMN walkover.list_rows.games IS 'The games rated for it since the list before.';
COMMENT ON COLUMN walkover.list_rows.k IS 'Its K factor.';
COMMENT ON COLUMN walkover.list_rows.rapid_rating IS 'A combined list''s rapid rating.';
COMMENT ON COLUMN walkover.list_rows.rapid_games IS 'The games rated for it since the list before.';
COMMENT ON COLUMN walkover.list_rows.rapid_k IS 'Its K factor.';
COMMENT ON COLUMN walkover.list_rows.blitz_rating IS 'A combined list''s blitz rating.';
COMMENT ON COLUMN walkover.list_rows.blitz_games IS 'The games rated for it since the list before.';
COMMENT ON COLUMN walkover.list_rows.blitz_k IS 'Its K factor.';
COMMENT ON COLUMN walkover.list_rows.inactive IS 'The list flags the player as inactive.';
COMMENT ON COLUMN walkover.list_rows.name IS 'The name as listed.';
COMMENT ON COLUMN walkover.list_rows.federation IS 'FIDE''s three letters.';
COMMENT ON COLUMN walkover.list_rows.sex IS 'M or F.';
COMMENT ON COLUMN walkover.list_rows.title IS 'The highest title, as FIDE writes it today.';
COMMENT ON COLUMN walkover.list_rows.womens_title IS 'The highest women''s title.';
COMMENT ON COLUMN walkover.list_rows.other_titles IS 'Titles as an arbiter, trainer or organiser, with commas between.';

CREATE TABLE walkover.listed_players (
  fide_id integer PRIMARY KEY,
  player_id integer UNIQUE,
  name text NOT NULL
);
COMMENT ON TABLE walkover.listed_players IS 'Each FIDE id that some rating list has.';
COMMENT ON COLUMN walkover.listed_players.fide_id IS 'FIDE''s id.';
COMMENT ON COLUMN walkover.listed_players.player_id IS 'The player''s id; null while a row of walkover.players has this FIDE id.';
COMMENT ON COLUMN walkover.listed_players.name IS 'The name in the list of highest precedence.';

CREATE INDEX players_by_fide_id ON walkover.players (fide_id) WHERE fide_id IS NOT NULL;

-- With the condition outside the union, a join can use the indexes of both tables.
CREATE OR REPLACE VIEW chess.players AS
SELECT player_id, name, fide_id, national_id, has_events
FROM (SELECT player_id, name, fide_id, national_id, true AS has_events FROM walkover.players
      UNION ALL
      SELECT player_id, name, fide_id, NULL, false FROM walkover.listed_players) p
WHERE player_id IS NOT NULL;
COMMENT ON VIEW chess.players IS 'One row a player, across events and rating lists. Without has_events, only lists name them.';

CREATE VIEW walkover.list_ratings AS
SELECT r.fide_id, l.period, l.kind,
       CASE WHEN NOT l.combined OR l.kind = 'standard' THEN r.rating
            WHEN l.kind = 'rapid' THEN r.rapid_rating ELSE r.blitz_rating END::integer AS rating,
       CASE WHEN NOT l.combined OR l.kind = 'standard' THEN r.games
            WHEN l.kind = 'rapid' THEN r.rapid_games ELSE r.blitz_games END::integer AS games,
       CASE WHEN NOT l.combined OR l.kind = 'standard' THEN r.k
            WHEN l.kind = 'rapid' THEN r.rapid_k ELSE r.blitz_k END::integer AS k,
       r.name, r.federation, r.birth_year::integer, r.sex, r.title, r.womens_title, r.other_titles, r.inactive,
       r.source_id, r.line, l.combined,
       l.outranked_by IS NOT NULL AND EXISTS (SELECT FROM walkover.list_rows o
                                              WHERE o.source_id = ANY(l.outranked_by) AND o.fide_id = r.fide_id) AS outranked
FROM walkover.rating_lists l JOIN walkover.list_rows r USING (source_id);
COMMENT ON VIEW walkover.list_ratings IS 'What each list says of each player and kind, even where another list outranks it.';

CREATE VIEW chess.player_ratings AS
SELECT p.player_id, r.fide_id, r.period, r.kind::text, r.rating, r.games, r.k, r.name, r.federation, r.birth_year,
       r.sex, r.title, r.womens_title, r.other_titles, r.inactive, r.source_id, r.line
FROM walkover.list_ratings r JOIN chess.players p USING (fide_id)
WHERE NOT r.outranked AND (r.rating IS NOT NULL OR NOT r.combined OR r.kind = 'standard');
COMMENT ON VIEW chess.player_ratings IS 'One row a player, month and kind of rating. A listed player without a rating has a row too.';

CREATE VIEW chess.rating_lists AS SELECT source_id, period, kind::text, combined FROM walkover.rating_lists;
COMMENT ON VIEW chess.rating_lists IS 'One row a rating list and kind of rating.';
