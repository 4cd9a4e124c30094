-- The tables, in schema walkover, and the public views over them, in schema chess.
--
-- Tables with a row a game or a claim lead their keys with event_id, and there are no triggers, so that Citus can
-- distribute them by event. Foreign keys are checked at commit, because a load writes games before their events.

DO $$ BEGIN
  -- CREATE SCHEMA IF NOT EXISTS needs a right on the database that the schema's owner may lack.
  IF to_regnamespace('chess') IS NULL THEN CREATE SCHEMA chess; END IF;
END $$;

CREATE TYPE walkover.result AS ENUM ('*', '1-0', '0-1', '1/2-1/2', '+/-', '-/+', '-/-', '0-0', '1/2-0', '0-1/2');
CREATE TYPE walkover.rated AS ENUM ('yes', 'hold', 'no');
CREATE TYPE walkover.reason AS ENUM (
  'unspecified', 'checkmate', 'stalemate', 'dead_position', 'repetition', 'fifty_moves', 'resignation', 'agreement',
  'time', 'penalty', 'adjudication', 'abandoned', 'emergency', 'forfeit', 'double_forfeit', 'suspected_forfeit',
  'before_moves', 'unplayed', 'pending', 'disputed', 'cancelled', 'overturned');
CREATE TYPE walkover.cause AS ENUM (
  'absent', 'late', 'illness', 'withdrawal', 'ineligible', 'device', 'emergency', 'death', 'fair_play',
  'illegal_move', 'disconnection', 'excused');
CREATE TYPE walkover.status AS ENUM (
  'unknown', 'played', 'forfeit_win', 'forfeit_draw', 'forfeit_loss', 'allocated_bye', 'full_point_bye',
  'half_point_bye', 'zero_point_bye', 'rest', 'withdrawn', 'cancelled');
CREATE TYPE walkover.mark AS ENUM (
  'pending', 'unreadable', 'win', 'draw', 'loss', 'forfeit_win', 'forfeit_draw', 'forfeit_loss', 'unrated_win',
  'unrated_draw', 'unrated_loss', 'allocated_bye', 'full_point_bye', 'half_point_bye', 'zero_point_bye',
  'unplayed_win', 'not_paired', 'rest', 'withdrawn', 'bye');
CREATE TYPE walkover.ending AS ENUM (
  'normal', 'checkmate', 'stalemate', 'dead_position', 'repetition', 'fifty_moves', 'resignation', 'agreement', 'time',
  'penalty', 'adjudication', 'abandoned', 'emergency', 'unterminated', 'forfeit', 'before_moves', 'moves_lost');
CREATE TYPE walkover.points AS ENUM ('0', '0.5', '1');
CREATE TYPE walkover.replay AS ENUM ('illegal_move', 'king_signal', 'unreplayed');
CREATE TYPE walkover.final_position AS ENUM (
  'white_mates', 'black_mates', 'stalemate', 'dead_position', 'repetition', 'fifty_moves');
CREATE TYPE walkover.variant AS ENUM ('set_up', 'chess960', 'other');
CREATE TYPE walkover.severity AS ENUM ('advice', 'review');
CREATE TYPE walkover.matched_by AS ENUM ('name', 'national_id', 'fide_id', 'decision');

CREATE FUNCTION walkover.exact_day(day integer) RETURNS date LANGUAGE sql IMMUTABLE PARALLEL SAFE
  RETURN CASE WHEN day % 100 > 0 THEN make_date(day / 10000, day / 100 % 100, day % 100) END;
COMMENT ON FUNCTION walkover.exact_day IS 'The date of a YYYYMMDD number; null when its day is unknown (00).';

CREATE FUNCTION walkover.white_points(result walkover.result) RETURNS numeric LANGUAGE sql IMMUTABLE PARALLEL SAFE
  RETURN CASE WHEN result IN ('1-0', '+/-') THEN 1 WHEN result IN ('1/2-1/2', '1/2-0') THEN 0.5
              WHEN result <> '*' THEN 0 END;
CREATE FUNCTION walkover.black_points(result walkover.result) RETURNS numeric LANGUAGE sql IMMUTABLE PARALLEL SAFE
  RETURN CASE WHEN result IN ('0-1', '-/+') THEN 1 WHEN result IN ('1/2-1/2', '0-1/2') THEN 0.5
              WHEN result <> '*' THEN 0 END;

-- Runs and sources

CREATE TABLE walkover.rule_sets (
  rule_set_id integer PRIMARY KEY,
  name text NOT NULL,
  sha256 text NOT NULL UNIQUE,
  files text[] NOT NULL,
  texts text[] NOT NULL CHECK (cardinality(texts) = cardinality(files))
);
COMMENT ON TABLE walkover.rule_sets IS 'Each rule set that has decided games here.';
COMMENT ON COLUMN walkover.rule_sets.rule_set_id IS 'The rule set''s id.';
COMMENT ON COLUMN walkover.rule_sets.name IS 'Its name.';
COMMENT ON COLUMN walkover.rule_sets.sha256 IS 'The hash of all its files.';
COMMENT ON COLUMN walkover.rule_sets.files IS 'Built-in names or paths, the set that extends no other first.';
COMMENT ON COLUMN walkover.rule_sets.texts IS 'Each file''s text; empty for a built-in set.';

CREATE TABLE walkover.runs (
  run_id integer PRIMARY KEY,
  started_at timestamptz NOT NULL DEFAULT now(),
  finished_at timestamptz NOT NULL DEFAULT now(),
  command text NOT NULL,
  version text NOT NULL,
  rule_set_id integer NOT NULL REFERENCES walkover.rule_sets,
  new_records bigint NOT NULL DEFAULT 0,
  merged_records bigint NOT NULL DEFAULT 0,
  unchanged_records bigint NOT NULL DEFAULT 0,
  rejected_records bigint NOT NULL DEFAULT 0,
  new_files bigint NOT NULL DEFAULT 0,
  unchanged_files bigint NOT NULL DEFAULT 0,
  rejected_files bigint NOT NULL DEFAULT 0,
  first_game_id bigint NOT NULL,
  next_game_id bigint NOT NULL
);
COMMENT ON TABLE walkover.runs IS 'Each command that wrote. The latest run''s rule set is the database''s.';
COMMENT ON COLUMN walkover.runs.run_id IS 'The run''s id.';
COMMENT ON COLUMN walkover.runs.started_at IS 'When it began.';
COMMENT ON COLUMN walkover.runs.finished_at IS 'When it was committed.';
COMMENT ON COLUMN walkover.runs.command IS 'The command''s name.';
COMMENT ON COLUMN walkover.runs.version IS 'The program''s version.';
COMMENT ON COLUMN walkover.runs.rule_set_id IS 'The rules in force after it.';
COMMENT ON COLUMN walkover.runs.new_records IS 'Records that began a game or a bye.';
COMMENT ON COLUMN walkover.runs.merged_records IS 'Records that added evidence to one.';
COMMENT ON COLUMN walkover.runs.unchanged_records IS 'Records that were already stored.';
COMMENT ON COLUMN walkover.runs.rejected_records IS 'Records that could not be read.';
COMMENT ON COLUMN walkover.runs.new_files IS 'Files that became sources.';
COMMENT ON COLUMN walkover.runs.unchanged_files IS 'Files whose content was already stored.';
COMMENT ON COLUMN walkover.runs.rejected_files IS 'Files that could not be read at all.';
COMMENT ON COLUMN walkover.runs.first_game_id IS 'The games that it began have ids from here on.';
COMMENT ON COLUMN walkover.runs.next_game_id IS 'And below this.';

CREATE TABLE walkover.counters (
  name text PRIMARY KEY,
  next bigint NOT NULL DEFAULT 1
);
COMMENT ON TABLE walkover.counters IS 'The next free id of each kind. Writers take turns, so no sequence is needed.';
COMMENT ON COLUMN walkover.counters.name IS 'What the ids are for.';
COMMENT ON COLUMN walkover.counters.next IS 'The next free one.';
INSERT INTO walkover.counters (name)
  VALUES ('game'), ('event'), ('source'), ('heading'), ('person'), ('player'), ('note'), ('pin');

CREATE TABLE walkover.sources (
  source_id integer PRIMARY KEY,
  run_id integer NOT NULL REFERENCES walkover.runs,
  path text NOT NULL,
  sha256 text NOT NULL UNIQUE,
  bytes bigint NOT NULL,
  format text NOT NULL,
  encoding text NOT NULL,
  records bigint NOT NULL,
  results_only boolean NOT NULL,
  has_moves boolean NOT NULL DEFAULT false,
  grown_from_id integer REFERENCES walkover.sources DEFERRABLE INITIALLY DEFERRED
);
CREATE INDEX sources_by_path ON walkover.sources USING hash (path);
COMMENT ON TABLE walkover.sources IS 'One version of one file. Sources of one path are its versions, in the order of their ids.';
COMMENT ON COLUMN walkover.sources.source_id IS 'The source''s id.';
COMMENT ON COLUMN walkover.sources.run_id IS 'The run that imported it.';
COMMENT ON COLUMN walkover.sources.path IS 'Where it was; "-" for standard input.';
COMMENT ON COLUMN walkover.sources.sha256 IS 'The hash of its content, unpacked.';
COMMENT ON COLUMN walkover.sources.bytes IS 'Its size, unpacked.';
COMMENT ON COLUMN walkover.sources.format IS 'pgn, trf or a profile''s name.';
COMMENT ON COLUMN walkover.sources.encoding IS 'How its bytes were read.';
COMMENT ON COLUMN walkover.sources.records IS 'Its claims and rejects.';
COMMENT ON COLUMN walkover.sources.results_only IS 'It never has moves, so their absence says nothing.';
COMMENT ON COLUMN walkover.sources.has_moves IS 'Some record of it has a move.';
COMMENT ON COLUMN walkover.sources.grown_from_id IS 'For a PGN file that only grew, its shortest version, which has the claims, findings and rejects of all.';

CREATE TABLE walkover.rejects (
  reject_id bigint PRIMARY KEY,
  run_id integer NOT NULL REFERENCES walkover.runs,
  source_id integer REFERENCES walkover.sources ON DELETE CASCADE,
  path text NOT NULL,
  line integer,
  code text NOT NULL,
  message text NOT NULL,
  bytes bytea CHECK ((bytes IS NULL) = (source_id IS NULL))
);
CREATE INDEX rejects_by_path ON walkover.rejects USING hash (path);
COMMENT ON TABLE walkover.rejects IS 'Records and whole files that could not be read.';
COMMENT ON COLUMN walkover.rejects.reject_id IS 'The reject''s id.';
COMMENT ON COLUMN walkover.rejects.run_id IS 'The run that met it.';
COMMENT ON COLUMN walkover.rejects.source_id IS 'The record''s source; null for a whole file.';
COMMENT ON COLUMN walkover.rejects.path IS 'The file.';
COMMENT ON COLUMN walkover.rejects.line IS 'Where the fault is.';
COMMENT ON COLUMN walkover.rejects.code IS 'The kind of fault.';
COMMENT ON COLUMN walkover.rejects.message IS 'What is wrong, and what to do.';
COMMENT ON COLUMN walkover.rejects.bytes IS 'The record as it was; null for a whole file.';

CREATE TABLE walkover.source_findings (
  finding_id bigint PRIMARY KEY,
  source_id integer NOT NULL REFERENCES walkover.sources ON DELETE CASCADE,
  run_id integer NOT NULL REFERENCES walkover.runs,
  line integer,
  code text NOT NULL,
  severity walkover.severity NOT NULL,
  message text NOT NULL
);
CREATE INDEX source_findings_by_source ON walkover.source_findings (source_id);
COMMENT ON TABLE walkover.source_findings IS 'What a person should see about a file, and not about one game.';
COMMENT ON COLUMN walkover.source_findings.finding_id IS 'The finding''s id.';
COMMENT ON COLUMN walkover.source_findings.source_id IS 'The file.';
COMMENT ON COLUMN walkover.source_findings.run_id IS 'The run that raised it.';
COMMENT ON COLUMN walkover.source_findings.line IS 'Where in it.';
COMMENT ON COLUMN walkover.source_findings.code IS 'The kind of finding.';
COMMENT ON COLUMN walkover.source_findings.severity IS 'How much it matters.';
COMMENT ON COLUMN walkover.source_findings.message IS 'What is wrong, and what to do.';

CREATE TABLE walkover.acceptances (
  finding_id bigint PRIMARY KEY,
  accepted_at timestamptz NOT NULL DEFAULT now(),
  who text NOT NULL,
  why text NOT NULL
);
COMMENT ON TABLE walkover.acceptances IS 'Findings of either kind that a person has seen and closed.';
COMMENT ON COLUMN walkover.acceptances.finding_id IS 'The finding. Its id is never used again if it goes.';
COMMENT ON COLUMN walkover.acceptances.accepted_at IS 'When.';
COMMENT ON COLUMN walkover.acceptances.who IS 'By whom.';
COMMENT ON COLUMN walkover.acceptances.why IS 'For what reason.';

-- Events and people

CREATE TABLE walkover.events (
  event_id integer PRIMARY KEY,
  lead_event_id integer NOT NULL,
  first_day integer,
  last_day integer,
  pool boolean NOT NULL,
  name text NOT NULL,
  section text,
  site text
);
CREATE INDEX events_by_lead ON walkover.events (lead_event_id);
COMMENT ON TABLE walkover.events IS 'A tournament, or one section of it.';
COMMENT ON COLUMN walkover.events.event_id IS 'The event''s id.';
COMMENT ON COLUMN walkover.events.lead_event_id IS 'Its own id, or the first section''s when sections share a PGN file.';
COMMENT ON COLUMN walkover.events.first_day IS 'YYYYMMDD, with 00 for an unknown part.';
COMMENT ON COLUMN walkover.events.last_day IS 'YYYYMMDD, with 00 for an unknown part.';
COMMENT ON COLUMN walkover.events.pool IS 'A great many games without rounds, which are matched a pair at a time.';
COMMENT ON COLUMN walkover.events.name IS 'The best of its headings'' names.';
COMMENT ON COLUMN walkover.events.section IS 'The section, when a source names one.';
COMMENT ON COLUMN walkover.events.site IS 'The place, when a source names one.';

CREATE TABLE walkover.headings (
  name_key bigint NOT NULL,
  heading_id integer PRIMARY KEY,
  event_id integer REFERENCES walkover.events DEFERRABLE INITIALLY DEFERRED,
  source_id integer REFERENCES walkover.sources DEFERRABLE INITIALLY DEFERRED,
  first_day integer,
  last_day integer,
  pin integer,
  rounds integer,
  is_table boolean NOT NULL,
  round_robin boolean NOT NULL,
  teams boolean NOT NULL,
  name text,
  section text,
  site text,
  assigned text,
  file_name text,
  details text
);
CREATE INDEX headings_by_event ON walkover.headings (event_id);
CREATE INDEX headings_by_source ON walkover.headings (source_id) WHERE source_id IS NOT NULL;
CREATE INDEX headings_by_name ON walkover.headings (name_key);
COMMENT ON TABLE walkover.headings IS 'How sources name an event: a table''s section, or PGN''s Event, Site, Section and day.';
COMMENT ON COLUMN walkover.headings.name_key IS 'A hash of the assigned name, or else the name, as plain words.';
COMMENT ON COLUMN walkover.headings.heading_id IS 'The heading''s id.';
COMMENT ON COLUMN walkover.headings.event_id IS 'The event that it is matched to; null once its sources are removed.';
COMMENT ON COLUMN walkover.headings.source_id IS 'Its source; null for a PGN heading with a name, which sources share.';
COMMENT ON COLUMN walkover.headings.is_table IS 'It heads a table, not PGN records.';
COMMENT ON COLUMN walkover.headings.first_day IS 'YYYYMMDD, with 00 for an unknown part.';
COMMENT ON COLUMN walkover.headings.last_day IS 'YYYYMMDD, with 00 for an unknown part.';
COMMENT ON COLUMN walkover.headings.pin IS 'From events merge or split: equal pins are one event, different pins never.';
COMMENT ON COLUMN walkover.headings.rounds IS 'The rounds planned.';
COMMENT ON COLUMN walkover.headings.round_robin IS 'The source says that all play all.';
COMMENT ON COLUMN walkover.headings.teams IS 'The source says that it is a team event.';
COMMENT ON COLUMN walkover.headings.name IS 'The event''s name as written.';
COMMENT ON COLUMN walkover.headings.section IS 'The section as written.';
COMMENT ON COLUMN walkover.headings.site IS 'The place as written.';
COMMENT ON COLUMN walkover.headings.assigned IS 'The name given by --event.';
COMMENT ON COLUMN walkover.headings.file_name IS 'Its file''s name, which names the event when nothing else does.';
COMMENT ON COLUMN walkover.headings.details IS 'Whatever else the source says: a line each, with a tab after the label.';

CREATE TABLE walkover.event_aliases (
  alias text PRIMARY KEY,
  name text NOT NULL
);
COMMENT ON TABLE walkover.event_aliases IS 'Other names of events, as a person gave them.';
COMMENT ON COLUMN walkover.event_aliases.alias IS 'The other name, as plain words.';
COMMENT ON COLUMN walkover.event_aliases.name IS 'The name that it stands for.';

CREATE TABLE walkover.players (
  player_id integer PRIMARY KEY,
  fide_id integer,
  name text NOT NULL,
  national_id text
);
COMMENT ON TABLE walkover.players IS 'One human being or engine, across events.';
COMMENT ON COLUMN walkover.players.player_id IS 'The player''s id.';
COMMENT ON COLUMN walkover.players.fide_id IS 'FIDE''s id.';
COMMENT ON COLUMN walkover.players.name IS 'The fullest spelling.';
COMMENT ON COLUMN walkover.players.national_id IS 'A federation''s id, as FED:id.';

CREATE TABLE walkover.persons (
  identity bigint NOT NULL,
  first_key bigint NOT NULL,
  last_key bigint NOT NULL,
  person_id integer PRIMARY KEY,
  player_id integer REFERENCES walkover.players DEFERRABLE INITIALLY DEFERRED,
  matched_by walkover.matched_by CHECK ((matched_by IS NULL) = (player_id IS NULL)),
  fide_id integer,
  pin integer,
  stem smallint NOT NULL,
  unknown boolean NOT NULL CHECK (NOT unknown OR player_id IS NULL),
  name text NOT NULL,
  national_id text,
  namesake text
);
CREATE INDEX persons_by_identity ON walkover.persons (identity);
CREATE INDEX persons_by_first_key ON walkover.persons (first_key, stem);
CREATE INDEX persons_by_last_key ON walkover.persons (last_key, stem);
CREATE INDEX persons_by_player ON walkover.persons (player_id);
CREATE INDEX persons_by_fide_id ON walkover.persons (fide_id) WHERE fide_id IS NOT NULL;
CREATE INDEX persons_by_national_id ON walkover.persons (national_id) WHERE national_id IS NOT NULL;
CREATE INDEX persons_by_pin ON walkover.persons (pin) WHERE pin IS NOT NULL;
COMMENT ON TABLE walkover.persons IS 'A name with its ids as some source spells them. Games point here, so merging players touches no game.';
COMMENT ON COLUMN walkover.persons.identity IS 'A hash that is equal for names differing only in case and punctuation.';
COMMENT ON COLUMN walkover.persons.first_key IS 'A coarse hash of surname and initial, with the surname read first.';
COMMENT ON COLUMN walkover.persons.last_key IS 'The same, with the surname read last.';
COMMENT ON COLUMN walkover.persons.stem IS 'A hash of the first letters of a one-word surname, which narrows a search by key; else 0.';
COMMENT ON COLUMN walkover.persons.person_id IS 'The person''s id.';
COMMENT ON COLUMN walkover.persons.player_id IS 'The player, while this spelling stands for someone in an event.';
COMMENT ON COLUMN walkover.persons.matched_by IS 'What makes it that player.';
COMMENT ON COLUMN walkover.persons.fide_id IS 'FIDE''s id.';
COMMENT ON COLUMN walkover.persons.pin IS 'From players merge or split: equal pins are one player, different pins never.';
COMMENT ON COLUMN walkover.persons.unknown IS 'A placeholder such as ? or NN, which is no player.';
COMMENT ON COLUMN walkover.persons.name IS 'The name as written.';
COMMENT ON COLUMN walkover.persons.national_id IS 'A federation''s id, as FED:id.';
COMMENT ON COLUMN walkover.persons.namesake IS 'Tells apart rows of one table that are otherwise equal.';

CREATE TABLE walkover.entries (
  event_id integer NOT NULL REFERENCES walkover.events DEFERRABLE INITIALLY DEFERRED,
  heading_id integer NOT NULL REFERENCES walkover.headings DEFERRABLE INITIALLY DEFERRED,
  ordinal integer NOT NULL,
  person_id integer NOT NULL REFERENCES walkover.persons DEFERRABLE INITIALLY DEFERRED,
  participant_id integer NOT NULL REFERENCES walkover.persons DEFERRABLE INITIALLY DEFERRED,
  line integer,
  number integer,
  rating integer,
  birth_year integer,
  federation text,
  title text,
  team text,
  total text,
  details text,
  PRIMARY KEY (event_id, heading_id, ordinal)
);
CREATE INDEX entries_by_participant ON walkover.entries (participant_id);
COMMENT ON TABLE walkover.entries IS 'One line of a table''s list of players.';
COMMENT ON COLUMN walkover.entries.event_id IS 'The event.';
COMMENT ON COLUMN walkover.entries.heading_id IS 'The table''s section.';
COMMENT ON COLUMN walkover.entries.ordinal IS 'Its place in that list.';
COMMENT ON COLUMN walkover.entries.person_id IS 'The player as this table spells them.';
COMMENT ON COLUMN walkover.entries.participant_id IS 'The spelling that stands for them throughout the event.';
COMMENT ON COLUMN walkover.entries.line IS 'Where in the file.';
COMMENT ON COLUMN walkover.entries.number IS 'The number by which the table names this row.';
COMMENT ON COLUMN walkover.entries.rating IS 'The rating at the time.';
COMMENT ON COLUMN walkover.entries.birth_year IS 'The year of birth.';
COMMENT ON COLUMN walkover.entries.federation IS 'The federation as written.';
COMMENT ON COLUMN walkover.entries.title IS 'The title.';
COMMENT ON COLUMN walkover.entries.team IS 'The team or club.';
COMMENT ON COLUMN walkover.entries.total IS 'The declared score, on the event''s own scale.';
COMMENT ON COLUMN walkover.entries.details IS 'Whatever else the row says: a line each, with a tab after the label.';

-- Games

CREATE TABLE walkover.reasons (
  reason walkover.reason PRIMARY KEY,
  description text NOT NULL
);
COMMENT ON TABLE walkover.reasons IS 'Why games have their results.';
COMMENT ON COLUMN walkover.reasons.reason IS 'The word.';
COMMENT ON COLUMN walkover.reasons.description IS 'What it means.';
INSERT INTO walkover.reasons VALUES
  ('unspecified', 'No source says how the game ended.'),
  ('checkmate', 'The game ended in mate.'),
  ('stalemate', 'The game ended in stalemate.'),
  ('dead_position', 'Neither player could mate.'),
  ('repetition', 'Drawn with a position standing for the third time or more.'),
  ('fifty_moves', 'Drawn after fifty moves or more without a capture or a pawn move.'),
  ('resignation', 'A source says that the loser resigned.'),
  ('agreement', 'A source says that the draw was agreed.'),
  ('time', 'A flag fell after both had moved.'),
  ('penalty', 'The arbiter set the score after both had moved.'),
  ('adjudication', 'A third party decided the unfinished game.'),
  ('abandoned', 'A player left after both had moved.'),
  ('emergency', 'An emergency ended the game.'),
  ('forfeit', 'One player wins a game that was not played.'),
  ('double_forfeit', 'Both players lose a game that was not played.'),
  ('suspected_forfeit', 'A plain result is recorded, but the evidence suggests that the game was not played.'),
  ('before_moves', 'Decided at the board before both had moved, as by a penalty.'),
  ('unplayed', 'Not played, with a draw, part of a point or no result.'),
  ('pending', 'There is no result yet.'),
  ('disputed', 'The sources contradict each other or the board.'),
  ('cancelled', 'The pairing was replaced or annulled.'),
  ('overturned', 'The result for the standings is not the one reached on the board.');

CREATE TABLE walkover.pairings (
  game_id bigint NOT NULL,
  event_id integer NOT NULL REFERENCES walkover.events DEFERRABLE INITIALLY DEFERRED,
  white_id integer NOT NULL REFERENCES walkover.persons DEFERRABLE INITIALLY DEFERRED,
  black_id integer REFERENCES walkover.persons DEFERRABLE INITIALLY DEFERRED,
  round integer,
  day integer,
  record_source_id integer,
  record_ordinal integer,
  result walkover.result,
  rating_result walkover.result,
  rated walkover.rated NOT NULL,
  reason walkover.reason,
  cause walkover.cause,
  status walkover.status,
  points walkover.points,
  board smallint,
  white_rating smallint,
  black_rating smallint,
  colours_known boolean NOT NULL,
  played boolean,
  retired boolean NOT NULL,
  rule text NOT NULL,
  PRIMARY KEY (event_id, game_id),
  CONSTRAINT game_or_bye CHECK (
    CASE WHEN black_id IS NULL THEN status IS NOT NULL AND result IS NULL AND reason IS NULL AND rated = 'no'
         ELSE status IS NULL AND points IS NULL AND result IS NOT NULL AND reason IS NOT NULL END),
  CONSTRAINT only_played_games_are_rated CHECK (
    (rated <> 'yes' OR (played IS TRUE AND result <> '*')) AND
    (rating_result IS NULL OR (played IS TRUE AND rating_result NOT IN ('*', '+/-', '-/+', '-/-')))),
  CONSTRAINT reason_fits_result CHECK (
    CASE WHEN result IN ('+/-', '-/+') THEN reason = 'forfeit' AND played IS FALSE
         WHEN result = '-/-' THEN reason = 'double_forfeit' AND played IS FALSE
         WHEN reason = 'unspecified' THEN result <> '*'
         WHEN reason IN ('forfeit', 'double_forfeit') THEN false
         WHEN reason IN ('checkmate', 'resignation') THEN result IN ('1-0', '0-1')
         WHEN reason IN ('stalemate', 'dead_position', 'repetition', 'fifty_moves', 'agreement') THEN result = '1/2-1/2'
         WHEN reason IN ('pending', 'cancelled') THEN result = '*'
         ELSE result <> '*' OR reason IN ('disputed', 'unplayed') END)
);
CREATE INDEX pairings_by_id ON walkover.pairings (game_id);
CREATE INDEX pairings_by_white ON walkover.pairings (white_id, black_id);
CREATE INDEX pairings_by_black ON walkover.pairings (black_id);
COMMENT ON TABLE walkover.pairings IS 'A game, or one player''s round with no opponent, with its verdict.';
COMMENT ON COLUMN walkover.pairings.game_id IS 'Unique across events, and kept for life.';
COMMENT ON COLUMN walkover.pairings.event_id IS 'The event.';
COMMENT ON COLUMN walkover.pairings.white_id IS 'White; the first named when colours are unknown; the only player of a bye.';
COMMENT ON COLUMN walkover.pairings.black_id IS 'Black; null for a round with no opponent.';
COMMENT ON COLUMN walkover.pairings.round IS 'The round.';
COMMENT ON COLUMN walkover.pairings.day IS 'YYYYMMDD, with 00 for an unknown part.';
COMMENT ON COLUMN walkover.pairings.record_source_id IS 'With record_ordinal, the claim whose moves are shown.';
COMMENT ON COLUMN walkover.pairings.record_ordinal IS 'See record_source_id.';
COMMENT ON COLUMN walkover.pairings.result IS 'The result for the standings.';
COMMENT ON COLUMN walkover.pairings.rating_result IS 'The result for rating, only when it differs.';
COMMENT ON COLUMN walkover.pairings.rated IS 'Whether it counts for rating.';
COMMENT ON COLUMN walkover.pairings.reason IS 'Why it has that result.';
COMMENT ON COLUMN walkover.pairings.cause IS 'What lay behind that, when stated.';
COMMENT ON COLUMN walkover.pairings.status IS 'What a round with no opponent was.';
COMMENT ON COLUMN walkover.pairings.points IS 'What a round with no opponent scores.';
COMMENT ON COLUMN walkover.pairings.board IS 'The board.';
COMMENT ON COLUMN walkover.pairings.white_rating IS 'White''s rating at the time.';
COMMENT ON COLUMN walkover.pairings.black_rating IS 'Black''s rating at the time.';
COMMENT ON COLUMN walkover.pairings.colours_known IS 'A source says who had White.';
COMMENT ON COLUMN walkover.pairings.played IS 'Both players moved; null when the evidence cannot tell.';
COMMENT ON COLUMN walkover.pairings.retired IS 'Later versions of its sources no longer have it, so no view shows it.';
COMMENT ON COLUMN walkover.pairings.rule IS 'The id of the rule that decided, or "ruling".';

CREATE TABLE walkover.claims (
  game_id bigint NOT NULL,
  event_id integer NOT NULL,
  source_id integer NOT NULL REFERENCES walkover.sources DEFERRABLE INITIALLY DEFERRED,
  ordinal integer NOT NULL,
  line integer NOT NULL,
  heading_id integer NOT NULL REFERENCES walkover.headings DEFERRABLE INITIALLY DEFERRED,
  person_id integer NOT NULL REFERENCES walkover.persons DEFERRABLE INITIALLY DEFERRED,
  opponent_id integer REFERENCES walkover.persons DEFERRABLE INITIALLY DEFERRED,
  round integer,
  day integer,
  stamp integer,
  mark walkover.mark NOT NULL,
  opponent_mark walkover.mark,
  award walkover.points,
  ending walkover.ending,
  cause walkover.cause,
  replay walkover.replay,
  final_position walkover.final_position,
  variant walkover.variant,
  plies integer,
  written_plies integer,
  board smallint,
  rating smallint,
  opponent_rating smallint,
  meeting smallint,
  flags smallint,
  has_white boolean,
  reversed boolean NOT NULL,
  superseded boolean NOT NULL,
  digest bytea,
  exported text,
  tags text,
  moves text,
  raw text,
  PRIMARY KEY (event_id, game_id, source_id, ordinal),
  FOREIGN KEY (event_id, game_id) REFERENCES walkover.pairings DEFERRABLE INITIALLY DEFERRED
);
ALTER TABLE walkover.claims ALTER tags SET STORAGE MAIN, ALTER moves SET STORAGE MAIN, ALTER raw SET STORAGE MAIN,
  ALTER digest SET STATISTICS 0, ALTER tags SET STATISTICS 0, ALTER moves SET STATISTICS 0, ALTER raw SET STATISTICS 0;
-- LZ4 halves a game's annotations at no cost in time. The other method would take longer than the rest of the load, so
-- on a server without LZ4 a row stays as it is while it fits a page.
DO $$ BEGIN
  ALTER TABLE walkover.claims ALTER tags SET COMPRESSION lz4, ALTER moves SET COMPRESSION lz4,
    ALTER raw SET COMPRESSION lz4;
EXCEPTION WHEN feature_not_supported THEN
  ALTER TABLE walkover.claims SET (toast_tuple_target = 8160);
END $$;
COMMENT ON TABLE walkover.claims IS 'What one source says of one pairing or round. Only game_id, event_id, reversed and superseded ever change.';
COMMENT ON COLUMN walkover.claims.game_id IS 'The pairing that it is matched to.';
COMMENT ON COLUMN walkover.claims.event_id IS 'That pairing''s event.';
COMMENT ON COLUMN walkover.claims.source_id IS 'The source.';
COMMENT ON COLUMN walkover.claims.ordinal IS 'Its number within the source, from 1.';
COMMENT ON COLUMN walkover.claims.line IS 'The line or row where it begins.';
COMMENT ON COLUMN walkover.claims.heading_id IS 'How the source names the event.';
COMMENT ON COLUMN walkover.claims.person_id IS 'The row''s own player; White in a PGN record.';
COMMENT ON COLUMN walkover.claims.opponent_id IS 'The opponent, if one is named.';
COMMENT ON COLUMN walkover.claims.round IS 'The round as stated.';
COMMENT ON COLUMN walkover.claims.day IS 'YYYYMMDD, with 00 for an unknown part.';
COMMENT ON COLUMN walkover.claims.stamp IS 'A hash of the game''s address or start time.';
COMMENT ON COLUMN walkover.claims.mark IS 'What it says of the player.';
COMMENT ON COLUMN walkover.claims.opponent_mark IS 'What it says of the opponent; null for a crosstable''s cell.';
COMMENT ON COLUMN walkover.claims.award IS 'A bye''s points, where the event departs from the default.';
COMMENT ON COLUMN walkover.claims.ending IS 'How a tag, comment or column says that the game ended.';
COMMENT ON COLUMN walkover.claims.cause IS 'What it gives as the cause.';
COMMENT ON COLUMN walkover.claims.replay IS 'Why the moves were not all replayed; null when they were.';
COMMENT ON COLUMN walkover.claims.final_position IS 'What the last legal position shows, if anything.';
COMMENT ON COLUMN walkover.claims.variant IS 'Null for standard chess from the usual position.';
COMMENT ON COLUMN walkover.claims.plies IS 'Legal plies of the main line; null for a table.';
COMMENT ON COLUMN walkover.claims.written_plies IS 'Plies as written, when that differs.';
COMMENT ON COLUMN walkover.claims.board IS 'The board as stated.';
COMMENT ON COLUMN walkover.claims.rating IS 'The player''s rating as stated.';
COMMENT ON COLUMN walkover.claims.opponent_rating IS 'The opponent''s rating as stated.';
COMMENT ON COLUMN walkover.claims.meeting IS 'Counts the games that share one cell or one round.';
COMMENT ON COLUMN walkover.claims.flags IS 'A sum of: 1 tag and marker differ; 2 the opponent''s row does not name the player; 4 the reader had doubts; 8 White cannot mate; 16 Black cannot.';
COMMENT ON COLUMN walkover.claims.has_white IS 'The player has White; null when not stated.';
COMMENT ON COLUMN walkover.claims.reversed IS 'The player is the pairing''s Black.';
COMMENT ON COLUMN walkover.claims.superseded IS 'A later version of the source replaces it.';
COMMENT ON COLUMN walkover.claims.digest IS 'Hashes of the main line at fixed plies, which tell whether two lines are one game.';
COMMENT ON COLUMN walkover.claims.exported IS 'The verdict in an exported record''s tags, as four words: played, rated, reason and the result for rating.';
COMMENT ON COLUMN walkover.claims.tags IS 'The tags that no other column gives back: a line each, with a tab after the name.';
COMMENT ON COLUMN walkover.claims.moves IS 'The legal main line in SAN.';
COMMENT ON COLUMN walkover.claims.raw IS 'The cell or row as written; the movetext, when it holds more than moves does.';

CREATE TABLE walkover.game_findings (
  finding_id bigint NOT NULL,
  game_id bigint NOT NULL,
  event_id integer NOT NULL,
  run_id integer NOT NULL REFERENCES walkover.runs,
  source_id integer NOT NULL,
  ordinal integer NOT NULL,
  line integer,
  severity walkover.severity NOT NULL,
  by_rule boolean NOT NULL,
  code text NOT NULL,
  message text NOT NULL,
  PRIMARY KEY (event_id, game_id, finding_id),
  FOREIGN KEY (event_id, game_id) REFERENCES walkover.pairings DEFERRABLE INITIALLY DEFERRED
);
COMMENT ON TABLE walkover.game_findings IS 'What a person should see about one pairing.';
COMMENT ON COLUMN walkover.game_findings.finding_id IS 'The finding''s id.';
COMMENT ON COLUMN walkover.game_findings.game_id IS 'The pairing.';
COMMENT ON COLUMN walkover.game_findings.event_id IS 'Its event.';
COMMENT ON COLUMN walkover.game_findings.run_id IS 'The run that raised it.';
COMMENT ON COLUMN walkover.game_findings.source_id IS 'With ordinal, the claim that it points to.';
COMMENT ON COLUMN walkover.game_findings.ordinal IS 'See source_id.';
COMMENT ON COLUMN walkover.game_findings.line IS 'Where in that source.';
COMMENT ON COLUMN walkover.game_findings.severity IS 'A review finding holds the game out of rating.';
COMMENT ON COLUMN walkover.game_findings.by_rule IS 'A rule raised it, and it goes when the rule no longer fits; otherwise a reader did.';
COMMENT ON COLUMN walkover.game_findings.code IS 'The kind of finding.';
COMMENT ON COLUMN walkover.game_findings.message IS 'What is wrong, and what to do.';

CREATE TABLE walkover.rulings (
  ruling_id bigint NOT NULL,
  game_id bigint NOT NULL,
  event_id integer NOT NULL,
  decided_at timestamptz NOT NULL DEFAULT now(),
  who text NOT NULL,
  why text NOT NULL,
  result walkover.result,
  rating_result walkover.result,
  played text CHECK (played IN ('yes', 'no', 'unknown')),
  rated walkover.rated,
  reason walkover.reason,
  cause walkover.cause,
  evidence bigint,
  withdrawn_at timestamptz,
  withdrawn_by text CHECK ((withdrawn_by IS NULL) = (withdrawn_at IS NULL)),
  withdrawn_why text,
  PRIMARY KEY (event_id, game_id, ruling_id),
  FOREIGN KEY (event_id, game_id) REFERENCES walkover.pairings DEFERRABLE INITIALLY DEFERRED
);
COMMENT ON TABLE walkover.rulings IS 'People''s decisions. A game''s latest that is not withdrawn outranks every source.';
COMMENT ON COLUMN walkover.rulings.ruling_id IS 'The ruling''s id.';
COMMENT ON COLUMN walkover.rulings.game_id IS 'The game.';
COMMENT ON COLUMN walkover.rulings.event_id IS 'Its event.';
COMMENT ON COLUMN walkover.rulings.decided_at IS 'When it was recorded.';
COMMENT ON COLUMN walkover.rulings.who IS 'Who decided.';
COMMENT ON COLUMN walkover.rulings.why IS 'For what reason.';
COMMENT ON COLUMN walkover.rulings.result IS 'The result for the standings, if it sets one. It turns round when the game''s colours do.';
COMMENT ON COLUMN walkover.rulings.rating_result IS 'The result for rating, if it sets one.';
COMMENT ON COLUMN walkover.rulings.played IS 'Whether the game was played, if it says.';
COMMENT ON COLUMN walkover.rulings.rated IS 'Whether the game is rated, if it says.';
COMMENT ON COLUMN walkover.rulings.reason IS 'The reason, if it gives one.';
COMMENT ON COLUMN walkover.rulings.cause IS 'The cause, if it gives one.';
COMMENT ON COLUMN walkover.rulings.evidence IS 'A hash of what the sources said at the time.';
COMMENT ON COLUMN walkover.rulings.withdrawn_at IS 'When it was withdrawn or replaced.';
COMMENT ON COLUMN walkover.rulings.withdrawn_by IS 'By whom.';
COMMENT ON COLUMN walkover.rulings.withdrawn_why IS 'For what reason.';

CREATE TABLE walkover.changes (
  change_id bigint NOT NULL,
  game_id bigint NOT NULL,
  event_id integer NOT NULL,
  run_id integer NOT NULL REFERENCES walkover.runs,
  merged_game_id bigint,
  verdict_before text NOT NULL,
  verdict_after text NOT NULL,
  PRIMARY KEY (event_id, game_id, change_id)
);
CREATE INDEX changes_by_run ON walkover.changes (run_id);
CREATE INDEX changes_by_merged_game ON walkover.changes (merged_game_id) WHERE merged_game_id IS NOT NULL;
COMMENT ON TABLE walkover.changes IS 'Each time that a stored game''s verdict became another. It outlives the game.';
COMMENT ON COLUMN walkover.changes.change_id IS 'The change''s id.';
COMMENT ON COLUMN walkover.changes.game_id IS 'The game.';
COMMENT ON COLUMN walkover.changes.event_id IS 'Its event.';
COMMENT ON COLUMN walkover.changes.run_id IS 'The run that changed it.';
COMMENT ON COLUMN walkover.changes.merged_game_id IS 'A game that turned out to be this one; verdict_before is then that game''s.';
COMMENT ON COLUMN walkover.changes.verdict_before IS 'The verdict and its rule, in words.';
COMMENT ON COLUMN walkover.changes.verdict_after IS 'The same afterwards.';

-- The public views

CREATE VIEW chess.events AS
SELECT event_id, name, section, site, walkover.exact_day(first_day) AS starts_on,
       walkover.exact_day(last_day) AS ends_on, first_day / 10000 AS year
FROM walkover.events;
COMMENT ON VIEW chess.events IS 'One row a tournament or section.';

CREATE VIEW chess.players AS
SELECT player_id, name, fide_id, national_id FROM walkover.players;
COMMENT ON VIEW chess.players IS 'One row a player, across events.';

CREATE VIEW chess.player_names AS
SELECT person_id AS name_id, player_id, name, fide_id, national_id, namesake, matched_by::text
FROM walkover.persons WHERE player_id IS NOT NULL;
COMMENT ON VIEW chess.player_names IS 'The spellings under which a player takes part in events, and what ties each to the player.';

CREATE VIEW chess.sources AS
SELECT s.source_id, s.path, s.format, s.sha256, s.records, s.bytes, s.encoding, s.results_only, s.run_id,
       r.started_at AS imported_at,
       (SELECT min(later.source_id) FROM walkover.sources later
        WHERE later.path = s.path AND later.source_id > s.source_id AND later.grown_from_id IS NULL AND s.path <> '-')
         AS next_version_id,
       s.grown_from_id
FROM walkover.sources s LEFT JOIN walkover.runs r USING (run_id);
COMMENT ON VIEW chess.sources IS 'One row a version of a file. A next version corrects it; one that has only grown does not.';

CREATE VIEW chess.reasons AS SELECT reason::text, description FROM walkover.reasons;
COMMENT ON VIEW chess.reasons IS 'What each value of chess.games.reason means.';

CREATE VIEW chess.games AS
SELECT g.game_id, g.event_id, e.name AS event, g.round, g.board::integer, walkover.exact_day(g.day) AS played_on,
       w.player_id AS white_id, coalesce(wp.name, w.name) AS white, g.white_rating::integer,
       b.player_id AS black_id, coalesce(bp.name, b.name) AS black, g.black_rating::integer, g.colours_known,
       walkover.white_points(g.result) AS white_points, walkover.black_points(g.result) AS black_points,
       g.result::text,
       CASE WHEN g.result IN ('1-0', '+/-', '1/2-0') THEN '1-0' WHEN g.result IN ('0-1', '-/+', '0-1/2') THEN '0-1'
            WHEN g.result = '1/2-1/2' THEN '1/2-1/2' ELSE '*' END AS pgn_result,
       g.played, g.rated::text, g.reason::text, g.cause::text, g.rule, c.plies,
       CASE WHEN c.plies IS NOT NULL THEN coalesce(c.moves, '') END AS moves,
       CASE WHEN g.played THEN coalesce(g.rating_result, g.result)::text END AS rating_result,
       g.day / 10000 AS year, coalesce(c.variant::text, 'standard') AS variant
FROM walkover.pairings g
LEFT JOIN walkover.events e USING (event_id)
LEFT JOIN walkover.persons w ON w.person_id = g.white_id
LEFT JOIN walkover.players wp ON wp.player_id = w.player_id
LEFT JOIN walkover.persons b ON b.person_id = g.black_id
LEFT JOIN walkover.players bp ON bp.player_id = b.player_id
LEFT JOIN walkover.claims c
  ON (c.event_id, c.game_id, c.source_id, c.ordinal) = (g.event_id, g.game_id, g.record_source_id, g.record_ordinal)
WHERE g.black_id IS NOT NULL AND NOT g.retired;
COMMENT ON VIEW chess.games IS 'One row a pairing of two players, played or not.';

-- A bye's empty side falls out at the join. A condition inside the union would keep the planner from its index.
CREATE VIEW chess.player_rounds AS
WITH sides AS NOT MATERIALIZED (
  SELECT *, white_id AS person_id, black_id AS opponent, 'white' AS side, white_rating AS rating,
         walkover.white_points(result) AS score
  FROM walkover.pairings
  UNION ALL
  SELECT *, black_id, white_id, 'black', black_rating, walkover.black_points(result)
  FROM walkover.pairings)
SELECT s.event_id, s.round, p.player_id, coalesce(pp.name, p.name) AS player, o.player_id AS opponent_id,
       CASE WHEN s.opponent IS NOT NULL THEN s.game_id END AS game_id,
       CASE WHEN s.colours_known THEN s.side END AS colour,
       coalesce(s.score, s.points::text::numeric) AS points,
       CASE WHEN s.status IS NOT NULL THEN s.status::text
            WHEN s.played THEN 'played'
            WHEN s.reason IN ('forfeit', 'double_forfeit') THEN CASE s.score WHEN 1 THEN 'forfeit_win' ELSE 'forfeit_loss' END
            WHEN NOT s.played THEN 'unplayed'
            ELSE 'unknown' END AS status,
       s.rating::integer, s.cause::text, s.rule, s.game_id AS pairing_id
FROM sides s
LEFT JOIN walkover.persons p ON p.person_id = s.person_id
LEFT JOIN walkover.players pp ON pp.player_id = p.player_id
LEFT JOIN walkover.persons o ON o.person_id = s.opponent
WHERE NOT s.retired AND s.reason IS DISTINCT FROM 'cancelled' AND s.status IS DISTINCT FROM 'cancelled'
  AND p.player_id IS NOT NULL;
COMMENT ON VIEW chess.player_rounds IS 'One row a player and round. Byes, and forfeits that name no opponent, appear only here.';

CREATE VIEW chess.entries AS
SELECT n.event_id, p.player_id, written.name, h.source_id, n.line, n.number, n.rating, n.birth_year, n.federation,
       n.title, n.team, n.total
FROM walkover.entries n
JOIN walkover.headings h USING (heading_id)
JOIN walkover.persons p ON p.person_id = n.participant_id
JOIN walkover.persons written ON written.person_id = n.person_id;
COMMENT ON VIEW chess.entries IS 'One row a line of a table''s list of players.';

CREATE VIEW chess.claims AS
SELECT c.game_id, c.event_id, c.source_id, c.ordinal, c.line, c.superseded, h.name AS event, h.site, h.section,
       c.day, c.round, c.board::integer, p.name AS player, p.fide_id, c.rating::integer, o.name AS opponent,
       o.fide_id AS opponent_fide_id, c.opponent_rating::integer,
       CASE c.has_white WHEN true THEN 'white' WHEN false THEN 'black' END AS colour, c.mark::text,
       c.opponent_mark::text, c.ending::text, c.cause::text, c.plies, c.moves, c.raw, c.tags
FROM walkover.claims c
LEFT JOIN walkover.headings h USING (heading_id)
LEFT JOIN walkover.persons p ON p.person_id = c.person_id
LEFT JOIN walkover.persons o ON o.person_id = c.opponent_id;
COMMENT ON VIEW chess.claims IS 'What each source says of each pairing, in its own spelling. raw has the annotations.';

CREATE VIEW chess.tags AS
SELECT c.game_id, c.event_id, c.source_id, c.line, split_part(tag, E'\t', 1) AS name,
       substr(tag, strpos(tag, E'\t') + 1) AS value
FROM walkover.claims c, string_to_table(rtrim(c.tags, E'\n'), E'\n') tag;
COMMENT ON VIEW chess.tags IS 'Each record''s tags, but for those that columns of chess.claims give back as written.';

CREATE VIEW chess.rulings AS
SELECT ruling_id, game_id, event_id, decided_at, who, why, result::text, rating_result::text, played, rated::text,
       reason::text, cause::text, withdrawn_at, withdrawn_by, withdrawn_why
FROM walkover.rulings;
COMMENT ON VIEW chess.rulings IS 'People''s decisions, withdrawn ones too.';

CREATE VIEW chess.findings AS
SELECT f.code, f.severity::text, f.message, CASE WHEN g.black_id IS NOT NULL THEN f.game_id END AS game_id,
       f.source_id, f.line, f.finding_id, f.event_id, f.run_id,
       a.finding_id IS NULL AND (f.by_rule OR g.rule <> 'ruling') AS open, a.who AS accepted_by,
       f.game_id AS pairing_id
FROM walkover.game_findings f
JOIN walkover.pairings g USING (event_id, game_id)
JOIN walkover.claims c USING (event_id, game_id, source_id, ordinal)
LEFT JOIN walkover.acceptances a USING (finding_id)
WHERE NOT c.superseded
UNION ALL
SELECT f.code, f.severity::text, f.message, NULL, f.source_id, f.line, f.finding_id, NULL, f.run_id,
       a.finding_id IS NULL AND s.next_version_id IS NULL, a.who, NULL
FROM (SELECT finding_id, source_id, run_id, line, code, severity, message FROM walkover.source_findings
      UNION ALL
      SELECT reject_id, source_id, run_id, line, code, 'review', message FROM walkover.rejects) f
JOIN chess.sources s USING (source_id)
LEFT JOIN walkover.acceptances a USING (finding_id);
COMMENT ON VIEW chess.findings IS 'What a person should see. It is open until accepted, ruled on or outdated by a later version.';

CREATE VIEW chess.rejects AS
SELECT r.reject_id, r.run_id, r.source_id, r.path, r.line, r.code, r.message, r.bytes,
       a.finding_id IS NULL AND s.next_version_id IS NULL AS open
FROM walkover.rejects r
LEFT JOIN chess.sources s USING (source_id)
LEFT JOIN walkover.acceptances a ON a.finding_id = r.reject_id;
COMMENT ON VIEW chess.rejects IS 'Records, with their bytes, and whole files that could not be read.';

CREATE VIEW chess.runs AS
SELECT r.run_id, r.started_at, r.command, r.version, s.name AS rules, s.sha256 AS rules_sha256, r.new_records,
       r.merged_records, r.unchanged_records, r.rejected_records, r.new_files, r.unchanged_files, r.rejected_files,
       r.finished_at
FROM walkover.runs r JOIN walkover.rule_sets s USING (rule_set_id);
COMMENT ON VIEW chess.runs IS 'Each command that wrote.';

CREATE VIEW chess.changes AS
SELECT c.change_id, c.run_id, r.finished_at AS changed_at, r.command, c.event_id, c.game_id, c.merged_game_id,
       c.verdict_before, c.verdict_after
FROM walkover.changes c JOIN walkover.runs r USING (run_id);
COMMENT ON VIEW chess.changes IS 'Each time that a stored game''s verdict became another.';
