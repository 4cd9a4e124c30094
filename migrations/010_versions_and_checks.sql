-- What a place holds now is what counts, a source can be read again, and the last checks have keys of their own.

-- A file may return to an earlier content, and the same bytes may be read again, so a hash no longer names one source.
ALTER TABLE walkover.sources
  DROP CONSTRAINT sources_sha256_key,
  ADD named boolean NOT NULL DEFAULT true,
  ADD reread_of_id integer,
  ADD settings text,
  ADD readers text,
  ADD digest bigint;
CREATE INDEX sources_by_content ON walkover.sources USING hash (sha256);
COMMENT ON COLUMN walkover.sources.named IS 'The user asked for this very file, and it was not merely found in a folder.';
COMMENT ON COLUMN walkover.sources.reread_of_id IS 'The source whose bytes it reads again, with other readers or options.';
COMMENT ON COLUMN walkover.sources.settings IS 'The options that it was read with: a line each, with a tab after the name.';
COMMENT ON COLUMN walkover.sources.readers IS
  'A hash of the version, profiles, vocabulary and options that read it; null if an earlier release did.';
COMMENT ON COLUMN walkover.sources.digest IS 'A hash of all that was read from it; null if an earlier release read it.';

-- Schema 3 kept no options, so they are taken from what they left behind.
UPDATE walkover.sources s SET settings = concat(
  E'event\t' || substring(options FROM '^event ''(.*?)''(?:, profile ''|, encoding ''|, results only$|$)') || E'\n',
  E'profile\t' || substring(options FROM '(?:^|, )profile ''([^'']*)''') || E'\n',
  E'encoding\t' || substring(options FROM '(?:^|, )encoding ''([^'']*)''') || E'\n',
  CASE WHEN options ~ '(^|, )results only$' OR (options IS NULL AND results_only) THEN E'results_only\tyes\n' END);

CREATE TABLE walkover.source_files (
  source_id integer PRIMARY KEY REFERENCES walkover.sources ON DELETE CASCADE,
  content bytea NOT NULL
);
ALTER TABLE walkover.source_files ALTER content SET STORAGE EXTERNAL;
COMMENT ON TABLE walkover.source_files IS 'The present versions of tables and uploads, so that they can be read again.';
COMMENT ON COLUMN walkover.source_files.source_id IS 'The source.';
COMMENT ON COLUMN walkover.source_files.content IS 'Its bytes, compressed with Zstandard.';

-- The earlier rows lack the address that their validators belong to, so each file is fetched whole once more.
DELETE FROM walkover.downloads;
ALTER TABLE walkover.downloads
  ADD readers text NOT NULL,
  ADD final_url text NOT NULL,
  ADD file_name text NOT NULL,
  ADD charset text NOT NULL,
  ADD results bigint NOT NULL,
  ADD pairings bigint NOT NULL,
  ADD event bigint NOT NULL,
  ADD changed_on date NOT NULL;
COMMENT ON COLUMN walkover.downloads.lines IS 'A page''s links, one a line. That of a frame starts with the word frame.';
COMMENT ON COLUMN walkover.downloads.readers IS 'As in sources. Under other readers, the file is fetched whole again.';
COMMENT ON COLUMN walkover.downloads.final_url IS 'The address after redirects, to which the ETag and Last-Modified belong.';
COMMENT ON COLUMN walkover.downloads.file_name IS 'The name in the Content-Disposition header; may be empty.';
COMMENT ON COLUMN walkover.downloads.charset IS 'The encoding in the Content-Type header; may be empty.';
COMMENT ON COLUMN walkover.downloads.results IS 'A hash of all that was read from it; 0 if it has no results.';
COMMENT ON COLUMN walkover.downloads.pairings IS 'A hash of its games without their rounds, by which a series knows a repeated page.';
COMMENT ON COLUMN walkover.downloads.event IS 'A hash that the files of one event of one source share.';
COMMENT ON COLUMN walkover.downloads.changed_on IS 'The day on which its results last changed.';

ALTER TABLE walkover.removed_sources ADD url text, ADD digest bigint;
COMMENT ON COLUMN walkover.removed_sources.url IS 'The address that it came from; null unless it was downloaded.';
COMMENT ON COLUMN walkover.removed_sources.digest IS 'As in sources. A page that shows the time is known by this, and not by its bytes.';

-- PGN files that gave one name, place and day used to share a heading. The first file keeps it, and each of the others
-- gets a copy, with the decisions that were taken about it.
CREATE TEMPORARY TABLE own_headings (shared_id integer, source_id integer, heading_id integer) ON COMMIT DROP;
INSERT INTO own_headings
SELECT DISTINCT c.heading_id, c.source_id, c.heading_id
FROM walkover.claims c JOIN walkover.headings h USING (heading_id) WHERE h.source_id IS NULL;
UPDATE own_headings o SET heading_id = n.heading_id
FROM (SELECT shared_id, source_id, next - 1 + row_number() OVER (ORDER BY shared_id, source_id) AS heading_id
      FROM (SELECT *, min(source_id) OVER (PARTITION BY shared_id) AS first_id FROM own_headings) sharing, walkover.counters
      WHERE source_id > first_id AND name = 'heading') n
WHERE (o.shared_id, o.source_id) = (n.shared_id, n.source_id);
UPDATE walkover.counters SET next = greatest(next, (SELECT max(heading_id) + 1 FROM own_headings)) WHERE name = 'heading';
UPDATE walkover.headings h SET source_id = o.source_id FROM own_headings o WHERE o.heading_id = h.heading_id;
DELETE FROM own_headings WHERE heading_id = shared_id;
ANALYZE own_headings;

INSERT INTO walkover.headings (heading_id, source_id, name_key, event_id, first_day, last_day, manual_group, rounds, is_table,
                               round_robin, teams, name, section, site, assigned, file_name, details)
SELECT o.heading_id, o.source_id, name_key, event_id, first_day, last_day, manual_group, rounds, is_table, round_robin, teams,
       name, section, site, assigned, file_name, details
FROM own_headings o JOIN walkover.headings h ON h.heading_id = shared_id;
UPDATE walkover.claims c SET heading_id = o.heading_id FROM own_headings o
WHERE (c.heading_id, c.source_id) = (o.shared_id, o.source_id);
INSERT INTO walkover.namesakes (heading_id, name_id, label)
SELECT o.heading_id, name_id, label FROM own_headings o JOIN walkover.namesakes n ON n.heading_id = shared_id;
INSERT INTO walkover.event_decisions (heading_id, run_id, name, first_day, last_day, kind, period, excluded, who, why)
SELECT o.heading_id, run_id, name, first_day, last_day, kind, period, excluded, who, why
FROM own_headings o JOIN walkover.event_decisions d ON d.heading_id = shared_id;
INSERT INTO walkover.decision_steps (run_id, subject, id, heading_id, before, after)
SELECT run_id, subject, o.heading_id, 0, before, after
FROM own_headings o JOIN walkover.decision_steps s ON (s.subject, s.id) = ('heading_group', shared_id)
UNION ALL
SELECT run_id, subject, id, o.heading_id, before, after
FROM own_headings o JOIN walkover.decision_steps s ON (s.subject, s.heading_id) = ('namesake', shared_id);
UPDATE walkover.headings SET event_id = NULL WHERE source_id IS NULL AND event_id IS NOT NULL;
COMMENT ON COLUMN walkover.headings.source_id IS 'Its source; null once that is removed.';
COMMENT ON COLUMN walkover.headings.file_name IS 'The name of its file or folder, which names the event when nothing else does.';

UPDATE walkover.sources s SET settings = E'event\t' || h.assigned || E'\n' || settings
FROM (SELECT source_id, min(assigned) AS assigned FROM walkover.headings WHERE assigned IS NOT NULL GROUP BY 1) h
WHERE h.source_id = coalesce(s.grown_from_id, s.source_id) AND s.options IS NULL;

-- The first command that writes makes the keys again.
TRUNCATE walkover.match_keys;
ALTER TABLE walkover.match_keys DROP heading_id, DROP games, DROP opening, ALTER source_id DROP NOT NULL, ADD holders bytea NOT NULL;
ALTER TABLE walkover.match_keys ALTER holders SET STORAGE EXTERNAL, ALTER holders SET STATISTICS 0;
DROP INDEX walkover.match_keys_by_source;
COMMENT ON COLUMN walkover.match_keys.key IS
  'A hash of an event''s name, a pair of players or a long game''s moves; or for a large import, the first 16 bits of many such hashes.';
COMMENT ON COLUMN walkover.match_keys.source_id IS 'The source of all the holders; null if they are of several.';
COMMENT ON COLUMN walkover.match_keys.holders IS
  'For each heading that has the key, 16 bytes: the whole hash, the heading''s id, its number of games, and a hash of the game''s opening or address.';
DELETE FROM walkover.event_links WHERE outcome = 'crowded';

COMMENT ON COLUMN walkover.event_links.outcome IS
  'same; doubtful; namesakes (they have two people of one name); or corrected (one replaces claims of the other).';

-- Each index and each CHECK costs a large load a few percent. A name's games are found through its player, and
-- `walkover db verify` asks what these CHECKs did.
DROP INDEX walkover.pairings_by_white, walkover.pairings_by_black, walkover.pairings_by_white_player;
CREATE INDEX pairings_by_white_player ON walkover.pairings (white_id, black_id);
ALTER TABLE walkover.pairings DROP CONSTRAINT game_or_bye, DROP CONSTRAINT reason_fits_result, DROP CONSTRAINT pairings_check;

ALTER TABLE walkover.events ADD hidden boolean NOT NULL DEFAULT false, ADD season smallint;
COMMENT ON COLUMN walkover.events.season IS 'The season that its name gives, from 1 for spring to 4 for winter; null if it gives none.';
COMMENT ON COLUMN walkover.events.hidden IS 'It is only a list of entrants that was found in a folder, and waits for its games.';
CREATE INDEX events_by_day ON walkover.events (first_day DESC NULLS LAST, event_id DESC);
ALTER TABLE walkover.player_names ADD entrant boolean NOT NULL DEFAULT false;
COMMENT ON COLUMN walkover.player_names.entrant IS 'It is from an event that has a list of entrants and no games.';

CREATE INDEX player_names_of_placeholders ON walkover.player_names (name_id) WHERE unknown;

-- The first command that writes fills these in.
ALTER TABLE walkover.players ADD surname_key integer, ADD other_surname_key integer;
CREATE INDEX players_by_surname ON walkover.players (surname_key);
CREATE INDEX players_by_other_surname ON walkover.players (other_surname_key) WHERE other_surname_key IS NOT NULL;
COMMENT ON COLUMN walkover.players.surname_key IS
  'For the check against rating a game twice: a hash of the surname''s sound, and in the lowest ten bits the sounds that the initial may have.';
COMMENT ON COLUMN walkover.players.other_surname_key IS 'The same for another word that may be the surname.';

ALTER TABLE walkover.rulings ADD white_name_id integer, ADD black_name_id integer;
UPDATE walkover.rulings r SET (white_name_id, black_name_id) = (g.white_name_id, g.black_name_id)
FROM walkover.pairings g WHERE (g.event_id, g.game_id) = (r.event_id, r.game_id);
COMMENT ON COLUMN walkover.rulings.white_name_id IS 'One of the players whose game was ruled on. The ruling holds for no others.';
COMMENT ON COLUMN walkover.rulings.black_name_id IS 'The other player; null for a round with no opponent.';

CREATE FUNCTION chess.surnames_fit(one integer, other integer) RETURNS boolean LANGUAGE sql IMMUTABLE PARALLEL SAFE
  RETURN one >> 10 = other >> 10 AND one & other & 1023 <> 0;
COMMENT ON FUNCTION chess.surnames_fit(integer, integer) IS
  'Whether two surnames of chess.audit_copy_keys have the same sound, and no initials that differ.';

-- The first command that writes fills these in.
ALTER TABLE walkover.pairings ADD kind walkover.rating_kind, ADD moves_key integer;
COMMENT ON COLUMN walkover.pairings.moves_key IS
  'A hash of the moves, by which a copy is found; 0 for a game under 20 plies. Null if an earlier release wrote the row.';
COMMENT ON COLUMN walkover.pairings.kind IS 'By FIDE''s limits; null when no source tells.';

ALTER TABLE walkover.pairings ADD in_table boolean NOT NULL DEFAULT false;
UPDATE walkover.pairings SET in_table = true
WHERE (event_id, game_id) IN (SELECT event_id, game_id FROM walkover.claims WHERE plies IS NULL AND NOT superseded);
COMMENT ON COLUMN walkover.pairings.in_table IS 'The present version of a table has it.';

-- The queue also has the games that wait for a result.
DROP INDEX walkover.pairings_event_id_idx;
CREATE INDEX pairings_on_hold ON walkover.pairings (event_id) WHERE rated = 'hold';

ALTER TABLE walkover.list_openings ADD peak integer, ADD floor integer;
COMMENT ON COLUMN walkover.list_openings.peak IS 'The highest established rating so far.';
COMMENT ON COLUMN walkover.list_openings.floor IS 'The rating below which the player cannot fall.';
ALTER TABLE walkover.list_events ADD too_late integer NOT NULL DEFAULT 0;
COMMENT ON COLUMN walkover.list_events.too_late IS 'The games of that period that came after the last list that could take them.';

CREATE TABLE walkover.source_removals (
  source_id integer PRIMARY KEY,
  run_id integer NOT NULL REFERENCES walkover.runs,
  path text NOT NULL,
  sha256 text NOT NULL,
  format text NOT NULL,
  named boolean NOT NULL,
  settings text,
  content bytea,
  headings integer[] NOT NULL,
  rulings jsonb NOT NULL
);
COMMENT ON TABLE walkover.source_removals IS 'What is needed to read a removed source again, if its removal is undone.';
COMMENT ON COLUMN walkover.source_removals.source_id IS 'The id that it had.';
COMMENT ON COLUMN walkover.source_removals.run_id IS 'The run that removed it.';
COMMENT ON COLUMN walkover.source_removals.path IS 'As in sources.';
COMMENT ON COLUMN walkover.source_removals.sha256 IS 'As in sources.';
COMMENT ON COLUMN walkover.source_removals.format IS 'As in sources.';
COMMENT ON COLUMN walkover.source_removals.named IS 'As in sources.';
COMMENT ON COLUMN walkover.source_removals.settings IS 'As in sources.';
COMMENT ON COLUMN walkover.source_removals.content IS 'As in source_files; null if its bytes were not kept.';
COMMENT ON COLUMN walkover.source_removals.headings IS 'The headings of all its versions, which carry the decisions about its events.';
COMMENT ON COLUMN walkover.source_removals.rulings IS
  'The rulings on its games, each as its row of rulings with the ordinal of a claim of its game.';

ALTER TABLE walkover.source_findings ADD key text;
COMMENT ON COLUMN walkover.source_findings.key IS
  'Set if later files may give the same finding again. Findings with one key have one cause, and one acceptance covers them.';
CREATE INDEX ON walkover.source_findings (key) WHERE key IS NOT NULL;

ALTER TABLE walkover.acceptances ADD key text;
COMMENT ON COLUMN walkover.acceptances.key IS 'The key of the finding, if it has one. Later findings with this key are accepted too.';

-- Team matches follow from the verdicts, and are written again with their event. The first command that writes fills them in.
CREATE TABLE walkover.matches (
  event_id integer NOT NULL,
  match_id bigint NOT NULL,
  round integer,
  day integer,
  is_bye boolean NOT NULL,
  boards integer NOT NULL,
  home text NOT NULL,
  away text,
  home_points double precision NOT NULL,
  away_points double precision NOT NULL,
  home_defaults integer NOT NULL,
  away_defaults integer NOT NULL,
  home_defaulted boolean NOT NULL,
  away_defaulted boolean NOT NULL,
  home_match_points double precision,
  away_match_points double precision,
  home_stated double precision,
  away_stated double precision,
  PRIMARY KEY (event_id, match_id)
);
COMMENT ON TABLE walkover.matches IS 'One row a team match, or a team''s bye.';
COMMENT ON COLUMN walkover.matches.event_id IS 'The event.';
COMMENT ON COLUMN walkover.matches.match_id IS 'The lowest id among its pairings.';
COMMENT ON COLUMN walkover.matches.round IS 'The round; null when unknown.';
COMMENT ON COLUMN walkover.matches.day IS 'The day of its first game, as YYYYMMDD.';
COMMENT ON COLUMN walkover.matches.is_bye IS 'The home team had no opponent.';
COMMENT ON COLUMN walkover.matches.boards IS 'The number of boards, empty ones included.';
COMMENT ON COLUMN walkover.matches.home IS 'The home team.';
COMMENT ON COLUMN walkover.matches.away IS 'The other team; null for a bye, and if no source names it.';
COMMENT ON COLUMN walkover.matches.home_points IS 'The home team''s board points.';
COMMENT ON COLUMN walkover.matches.away_points IS 'The away team''s board points.';
COMMENT ON COLUMN walkover.matches.home_defaults IS 'The boards that the home team defaulted.';
COMMENT ON COLUMN walkover.matches.away_defaults IS 'The boards that the away team defaulted.';
COMMENT ON COLUMN walkover.matches.home_defaulted IS 'The home team defaulted the whole match.';
COMMENT ON COLUMN walkover.matches.away_defaulted IS 'The away team defaulted the whole match.';
COMMENT ON COLUMN walkover.matches.home_match_points IS 'The home team''s match points; null until every board has a result.';
COMMENT ON COLUMN walkover.matches.away_match_points IS 'The away team''s match points; null until every board has a result.';
COMMENT ON COLUMN walkover.matches.home_stated IS 'The board points that a source states for the home team.';
COMMENT ON COLUMN walkover.matches.away_stated IS 'The board points that a source states for the away team.';

CREATE TABLE walkover.team_boards (
  event_id integer NOT NULL,
  match_id bigint NOT NULL,
  place integer NOT NULL,
  at_home boolean NOT NULL,
  board integer,
  game_id bigint,
  is_white boolean NOT NULL,
  other_game_id bigint,
  points double precision,
  defaulted boolean NOT NULL,
  other_defaulted boolean NOT NULL,
  PRIMARY KEY (event_id, match_id, place, at_home)
);
CREATE UNIQUE INDEX team_boards_by_game ON walkover.team_boards (event_id, game_id, is_white);
COMMENT ON TABLE walkover.team_boards IS 'One row a team''s side of a board.';
COMMENT ON COLUMN walkover.team_boards.event_id IS 'The event.';
COMMENT ON COLUMN walkover.team_boards.match_id IS 'The match.';
COMMENT ON COLUMN walkover.team_boards.place IS 'The board''s place in the match, from 1.';
COMMENT ON COLUMN walkover.team_boards.at_home IS 'It is the home team''s side.';
COMMENT ON COLUMN walkover.team_boards.board IS 'The board''s number; null if no source gives one.';
COMMENT ON COLUMN walkover.team_boards.game_id IS 'The pairing that has this side; null if the team left the board empty.';
COMMENT ON COLUMN walkover.team_boards.is_white IS 'This side is that pairing''s White, or its only player.';
COMMENT ON COLUMN walkover.team_boards.other_game_id IS 'The pairing that has the other side.';
COMMENT ON COLUMN walkover.team_boards.points IS 'Its points; null while there is no result.';
COMMENT ON COLUMN walkover.team_boards.defaulted IS 'The team defaulted this board.';
COMMENT ON COLUMN walkover.team_boards.other_defaulted IS 'The other team defaulted it.';

CREATE TABLE walkover.team_standings (
  event_id integer NOT NULL,
  team text NOT NULL,
  place integer NOT NULL,
  won integer NOT NULL,
  drawn integer NOT NULL,
  lost integer NOT NULL,
  byes integer NOT NULL,
  unfinished integer NOT NULL,
  match_points double precision NOT NULL,
  board_points double precision NOT NULL,
  defaults integer NOT NULL,
  defaulted_matches integer NOT NULL,
  match_penalty double precision NOT NULL,
  board_penalty double precision NOT NULL,
  PRIMARY KEY (event_id, team)
);
COMMENT ON TABLE walkover.team_standings IS 'One row a team of an event.';
COMMENT ON COLUMN walkover.team_standings.event_id IS 'The event.';
COMMENT ON COLUMN walkover.team_standings.team IS 'The team''s name.';
COMMENT ON COLUMN walkover.team_standings.place IS 'Its place. Teams that are level in both kinds of points share one.';
COMMENT ON COLUMN walkover.team_standings.won IS 'The matches that it won.';
COMMENT ON COLUMN walkover.team_standings.drawn IS 'The matches that it drew.';
COMMENT ON COLUMN walkover.team_standings.lost IS 'The matches that it lost or defaulted.';
COMMENT ON COLUMN walkover.team_standings.byes IS 'Its rounds without an opponent.';
COMMENT ON COLUMN walkover.team_standings.unfinished IS 'Its matches in which a board has no result yet. They give no match points so far.';
COMMENT ON COLUMN walkover.team_standings.match_points IS 'Its match points, less the penalty.';
COMMENT ON COLUMN walkover.team_standings.board_points IS 'Its board points, less the penalty.';
COMMENT ON COLUMN walkover.team_standings.defaults IS 'The boards that it defaulted.';
COMMENT ON COLUMN walkover.team_standings.defaulted_matches IS 'The whole matches that it defaulted.';
COMMENT ON COLUMN walkover.team_standings.match_penalty IS 'The match points that the rule set takes for its defaults.';
COMMENT ON COLUMN walkover.team_standings.board_penalty IS 'The board points that the rule set takes for its defaults.';

-- A database that is spread over a Citus cluster has these tables there too, as schema/citus.sql would have put them.
DO $$
BEGIN
  IF to_regclass('pg_dist_partition') IS NOT NULL THEN
    IF EXISTS (SELECT FROM pg_dist_partition WHERE logicalrelid = 'walkover.pairings'::regclass) THEN
      PERFORM create_distributed_table(('walkover.' || name)::regclass, 'event_id', colocate_with => 'walkover.pairings')
      FROM unnest(ARRAY['matches', 'team_boards', 'team_standings']) name;
    END IF;
  END IF;
END $$;
