-- The register, users' decisions about events and byes, and the rating lists that walkover keeps. No verdict changes.
--
-- A period is stored as the number of its last month, counted from January of the year 0. The tables with a row for each
-- player and period have no foreign keys, which would take longer to check than the ratings take to work out.

CREATE TABLE walkover.members (
  member_id text PRIMARY KEY,
  name text NOT NULL,
  other_names text,
  former_names text,
  birth integer,
  joined integer,
  sex text,
  club text,
  federation text,
  fide_id integer
);
COMMENT ON TABLE walkover.members IS 'The register of a club or a federation.';
COMMENT ON COLUMN walkover.members.member_id IS 'The id, as the register first wrote it.';
COMMENT ON COLUMN walkover.members.name IS 'The name.';
COMMENT ON COLUMN walkover.members.other_names IS 'Other spellings, a line each.';
COMMENT ON COLUMN walkover.members.former_names IS 'The names in earlier registers, a line each.';
COMMENT ON COLUMN walkover.members.birth IS 'YYYYMMDD, with 00 for an unknown part.';
COMMENT ON COLUMN walkover.members.joined IS 'YYYYMMDD, with 00 for an unknown part.';
COMMENT ON COLUMN walkover.members.sex IS 'M or F.';
COMMENT ON COLUMN walkover.members.club IS 'The club.';
COMMENT ON COLUMN walkover.members.federation IS 'The federation as written.';
COMMENT ON COLUMN walkover.members.fide_id IS 'FIDE''s id.';

CREATE TABLE walkover.member_changes (
  member_id text NOT NULL,
  run_id integer NOT NULL REFERENCES walkover.runs,
  field text NOT NULL,
  before text,
  after text,
  PRIMARY KEY (member_id, run_id, field)
);
COMMENT ON TABLE walkover.member_changes IS 'The history of the register.';
COMMENT ON COLUMN walkover.member_changes.member_id IS 'The member.';
COMMENT ON COLUMN walkover.member_changes.run_id IS 'The run that imported the change.';
COMMENT ON COLUMN walkover.member_changes.field IS 'What changed; "member" for a new one.';
COMMENT ON COLUMN walkover.member_changes.before IS 'The old value.';
COMMENT ON COLUMN walkover.member_changes.after IS 'The new value.';

CREATE TABLE walkover.assignments (
  name_id integer PRIMARY KEY,
  member_id text,
  run_id integer NOT NULL REFERENCES walkover.runs
);
COMMENT ON TABLE walkover.assignments IS
  'Users'' decisions that a name is a member''s. Those for one event are labels in namesakes.';
COMMENT ON COLUMN walkover.assignments.name_id IS 'The name.';
COMMENT ON COLUMN walkover.assignments.member_id IS 'The member; null for a name that is no member''s.';
COMMENT ON COLUMN walkover.assignments.run_id IS 'The run that recorded it.';

ALTER TABLE walkover.player_names ADD member_id text;
CREATE INDEX player_names_by_member ON walkover.player_names (member_id) WHERE member_id IS NOT NULL;
COMMENT ON COLUMN walkover.player_names.member_id IS 'The member whom the register or an assignment ties the name to.';
ALTER TABLE walkover.players ADD member_id text;
CREATE INDEX players_by_member ON walkover.players (member_id) WHERE member_id IS NOT NULL;
COMMENT ON COLUMN walkover.players.member_id IS 'The member who is this player.';

ALTER TABLE walkover.rulings ADD status walkover.status, ADD points walkover.points;
COMMENT ON COLUMN walkover.rulings.status IS 'For a round with no opponent, what it was.';
COMMENT ON COLUMN walkover.rulings.points IS 'For a round with no opponent, what it scores.';

CREATE TABLE walkover.event_decisions (
  heading_id integer NOT NULL,
  run_id integer NOT NULL REFERENCES walkover.runs,
  name text,
  first_day integer,
  last_day integer,
  kind walkover.rating_kind,
  period integer,
  excluded boolean NOT NULL,
  who text NOT NULL,
  why text NOT NULL,
  PRIMARY KEY (heading_id, run_id)
);
COMMENT ON TABLE walkover.event_decisions IS
  'What users have said of events. It is kept for each heading, since those outlast merges and splits.';
COMMENT ON COLUMN walkover.event_decisions.heading_id IS 'A heading of the event.';
COMMENT ON COLUMN walkover.event_decisions.run_id IS
  'The run that recorded it. The latest stands, and repeats what it does not change.';
COMMENT ON COLUMN walkover.event_decisions.name IS 'The name.';
COMMENT ON COLUMN walkover.event_decisions.first_day IS 'YYYYMMDD, with 00 for an unknown part.';
COMMENT ON COLUMN walkover.event_decisions.last_day IS 'YYYYMMDD, with 00 for an unknown part.';
COMMENT ON COLUMN walkover.event_decisions.kind IS 'The kind of rating, whatever the time control.';
COMMENT ON COLUMN walkover.event_decisions.period IS 'The month in which it is rated, as YYYYMM00.';
COMMENT ON COLUMN walkover.event_decisions.excluded IS 'None of its games is rated.';
COMMENT ON COLUMN walkover.event_decisions.who IS 'Who decided.';
COMMENT ON COLUMN walkover.event_decisions.why IS 'For what reason; may be empty.';

CREATE TABLE walkover.touched_events (
  event_id integer PRIMARY KEY,
  run_id integer NOT NULL
);
CREATE INDEX touched_events_by_run ON walkover.touched_events (run_id);
COMMENT ON TABLE walkover.touched_events IS
  'The events that may have changed, from which a list learns what to rate again. It is empty while there is no list.';
COMMENT ON COLUMN walkover.touched_events.event_id IS 'The event, which may since have gone.';
COMMENT ON COLUMN walkover.touched_events.run_id IS 'The last run that touched it.';

CREATE TABLE walkover.lists (
  list_id integer PRIMARY KEY,
  name text NOT NULL UNIQUE,
  system text NOT NULL,
  kind walkover.rating_kind,
  categories text NOT NULL,
  first_month integer NOT NULL,
  months integer NOT NULL CHECK (months IN (1, 3)),
  members_only boolean NOT NULL,
  parameters_file text NOT NULL,
  parameters text NOT NULL,
  most_deviation double precision NOT NULL DEFAULT 0,
  provisional_deviation double precision NOT NULL DEFAULT 0,
  rated_run_id integer NOT NULL DEFAULT 0,
  rated_sha256 text NOT NULL DEFAULT ''
);
COMMENT ON TABLE walkover.lists IS 'The rating lists that walkover keeps.';
COMMENT ON COLUMN walkover.lists.list_id IS 'The list''s id.';
COMMENT ON COLUMN walkover.lists.name IS 'Its name.';
COMMENT ON COLUMN walkover.lists.system IS 'elo, fide, icu, uschess or glicko2.';
COMMENT ON COLUMN walkover.lists.kind IS 'The games that it takes; null for all speeds.';
COMMENT ON COLUMN walkover.lists.categories IS 'The categories that it takes, with spaces between.';
COMMENT ON COLUMN walkover.lists.first_month IS 'The first month of play.';
COMMENT ON COLUMN walkover.lists.months IS 'The length of a period.';
COMMENT ON COLUMN walkover.lists.members_only IS 'Only games between members count.';
COMMENT ON COLUMN walkover.lists.parameters_file IS 'The path given to --parameters, or empty.';
COMMENT ON COLUMN walkover.lists.parameters IS 'That file''s text.';
COMMENT ON COLUMN walkover.lists.most_deviation IS 'The most to which a deviation grows without games; 0 where there is none.';
COMMENT ON COLUMN walkover.lists.provisional_deviation IS 'A rating is provisional above it.';
COMMENT ON COLUMN walkover.lists.rated_run_id IS 'The ratings follow the games as this run left them; 0 has all rated afresh.';
COMMENT ON COLUMN walkover.lists.rated_sha256 IS 'A hash of the parameters by which they were worked out.';

CREATE TABLE walkover.list_openings (
  list_id integer NOT NULL,
  line integer NOT NULL,
  member_id text,
  name text,
  rating double precision NOT NULL,
  games integer,
  k integer,
  deviation double precision,
  volatility double precision,
  PRIMARY KEY (list_id, line)
);
COMMENT ON TABLE walkover.list_openings IS 'The rows of the file with which a list opened.';
COMMENT ON COLUMN walkover.list_openings.list_id IS 'The list.';
COMMENT ON COLUMN walkover.list_openings.line IS 'Where in the file.';
COMMENT ON COLUMN walkover.list_openings.member_id IS 'The member, if the row has an id.';
COMMENT ON COLUMN walkover.list_openings.name IS 'The name, if it has one.';
COMMENT ON COLUMN walkover.list_openings.rating IS 'The rating.';
COMMENT ON COLUMN walkover.list_openings.games IS 'The games that it rests on.';
COMMENT ON COLUMN walkover.list_openings.k IS 'The K factor.';
COMMENT ON COLUMN walkover.list_openings.deviation IS 'Glicko''s deviation.';
COMMENT ON COLUMN walkover.list_openings.volatility IS 'Glicko''s volatility.';

CREATE TABLE walkover.list_players (
  list_id integer NOT NULL,
  list_player_id integer NOT NULL,
  player_id integer,
  member_id text,
  name text NOT NULL,
  opening_line integer,
  birth integer,
  joined integer,
  PRIMARY KEY (list_id, list_player_id)
);
CREATE INDEX list_players_by_player ON walkover.list_players (player_id);
COMMENT ON TABLE walkover.list_players IS
  'Somebody in a list. The row outlasts merges, so that published figures keep their owner.';
COMMENT ON COLUMN walkover.list_players.list_id IS 'The list.';
COMMENT ON COLUMN walkover.list_players.list_player_id IS 'Counts from 0.';
COMMENT ON COLUMN walkover.list_players.player_id IS 'The player; null for one who has no game, or who was merged into another.';
COMMENT ON COLUMN walkover.list_players.member_id IS 'The member.';
COMMENT ON COLUMN walkover.list_players.name IS 'The register''s name, or else the player''s.';
COMMENT ON COLUMN walkover.list_players.opening_line IS 'The row of list_openings.';
COMMENT ON COLUMN walkover.list_players.birth IS 'YYYYMMDD, with 00 for an unknown part. Only where the system needs it.';
COMMENT ON COLUMN walkover.list_players.joined IS 'Likewise.';

CREATE TABLE walkover.list_standings (
  list_id integer NOT NULL,
  list_player_id integer NOT NULL,
  period integer NOT NULL,
  games integer NOT NULL,
  period_games integer NOT NULL,
  k integer,
  rating double precision,
  deviation double precision,
  volatility double precision,
  provisional boolean NOT NULL,
  memory bytea,
  PRIMARY KEY (list_id, list_player_id, period)
);
CREATE INDEX list_standings_by_period ON walkover.list_standings (list_id, period);
COMMENT ON TABLE walkover.list_standings IS
  'A player''s revised figures after a period in which they had a game. Opening ratings are in the period before the first.';
COMMENT ON COLUMN walkover.list_standings.list_id IS 'The list.';
COMMENT ON COLUMN walkover.list_standings.list_player_id IS 'The player, in list_players.';
COMMENT ON COLUMN walkover.list_standings.period IS 'The period.';
COMMENT ON COLUMN walkover.list_standings.games IS 'All that have counted so far.';
COMMENT ON COLUMN walkover.list_standings.period_games IS 'Those of this period.';
COMMENT ON COLUMN walkover.list_standings.k IS 'The K factor, where the system has one.';
COMMENT ON COLUMN walkover.list_standings.rating IS 'Unrounded; null while the player is unrated.';
COMMENT ON COLUMN walkover.list_standings.deviation IS 'Glicko''s deviation.';
COMMENT ON COLUMN walkover.list_standings.volatility IS 'Glicko''s volatility.';
COMMENT ON COLUMN walkover.list_standings.provisional IS 'The rating rests on few games.';
COMMENT ON COLUMN walkover.list_standings.memory IS
  'Whatever else the system keeps, as 32-bit numbers with the highest byte first.';

CREATE TABLE walkover.list_events (
  list_id integer NOT NULL,
  event_id integer NOT NULL,
  period integer NOT NULL,
  games integer NOT NULL,
  held integer NOT NULL,
  digest bigint NOT NULL,
  PRIMARY KEY (list_id, event_id, period)
);
CREATE INDEX list_events_by_period ON walkover.list_events (list_id, period);
COMMENT ON TABLE walkover.list_events IS 'What each event gave each period when the list was last rated.';
COMMENT ON COLUMN walkover.list_events.list_id IS 'The list.';
COMMENT ON COLUMN walkover.list_events.event_id IS 'The event.';
COMMENT ON COLUMN walkover.list_events.period IS 'The period; 0 for games that have no month.';
COMMENT ON COLUMN walkover.list_events.games IS 'The games that count, or in period 0 that would.';
COMMENT ON COLUMN walkover.list_events.held IS 'The games on hold.';
COMMENT ON COLUMN walkover.list_events.digest IS 'A hash of the games that count, by which a change is noticed.';

CREATE TABLE walkover.list_periods (
  list_id integer NOT NULL,
  period integer NOT NULL,
  games integer NOT NULL DEFAULT 0,
  counted bytea NOT NULL DEFAULT '',
  published_run_id integer REFERENCES walkover.runs,
  published_counted bytea,
  held_left_out integer,
  who text,
  why text,
  PRIMARY KEY (list_id, period)
);
ALTER TABLE walkover.list_periods ALTER counted SET STORAGE EXTERNAL, ALTER published_counted SET STORAGE EXTERNAL;
COMMENT ON TABLE walkover.list_periods IS 'A list''s periods, from the first to the last that has a game or is published.';
COMMENT ON COLUMN walkover.list_periods.list_id IS 'The list.';
COMMENT ON COLUMN walkover.list_periods.period IS 'The period.';
COMMENT ON COLUMN walkover.list_periods.games IS 'How many games count in it.';
COMMENT ON COLUMN walkover.list_periods.counted IS
  'Those games, as five 32-bit numbers each: the id''s two halves, White, Black, and 16 x White''s half points + Black''s.';
COMMENT ON COLUMN walkover.list_periods.published_run_id IS 'The run that published it.';
COMMENT ON COLUMN walkover.list_periods.published_counted IS 'The games that counted then.';
COMMENT ON COLUMN walkover.list_periods.held_left_out IS 'The games that were on hold then.';
COMMENT ON COLUMN walkover.list_periods.who IS 'Who published it.';
COMMENT ON COLUMN walkover.list_periods.why IS 'For what reason.';

CREATE TABLE walkover.list_publications (
  list_id integer NOT NULL,
  period integer NOT NULL,
  list_player_id integer NOT NULL,
  rating integer NOT NULL,
  change integer,
  games integer NOT NULL,
  k integer,
  deviation integer,
  provisional boolean NOT NULL,
  member_id text,
  name text NOT NULL,
  PRIMARY KEY (list_id, period, list_player_id)
);
COMMENT ON TABLE walkover.list_publications IS 'The published lists. A row never changes.';
COMMENT ON COLUMN walkover.list_publications.list_id IS 'The list.';
COMMENT ON COLUMN walkover.list_publications.period IS 'The period.';
COMMENT ON COLUMN walkover.list_publications.list_player_id IS 'The player, in list_players.';
COMMENT ON COLUMN walkover.list_publications.rating IS 'The rating.';
COMMENT ON COLUMN walkover.list_publications.change IS 'Since the list before; null for a first rating.';
COMMENT ON COLUMN walkover.list_publications.games IS 'The games of the period.';
COMMENT ON COLUMN walkover.list_publications.k IS 'The K factor.';
COMMENT ON COLUMN walkover.list_publications.deviation IS 'Glicko''s deviation.';
COMMENT ON COLUMN walkover.list_publications.provisional IS 'The rating rests on few games.';
COMMENT ON COLUMN walkover.list_publications.member_id IS 'The member, as it was then.';
COMMENT ON COLUMN walkover.list_publications.name IS 'The name, as it was then.';

CREATE TABLE walkover.list_changes (
  list_id integer NOT NULL,
  list_player_id integer NOT NULL,
  period integer NOT NULL,
  run_id integer NOT NULL,
  game_id bigint NOT NULL,
  opponent_id integer NOT NULL,
  half_points smallint NOT NULL,
  added boolean NOT NULL,
  PRIMARY KEY (list_id, list_player_id, period, run_id, game_id, added)
);
COMMENT ON TABLE walkover.list_changes IS
  'The games that have come into a published period or gone out of it, for each of their players.';
COMMENT ON COLUMN walkover.list_changes.list_id IS 'The list.';
COMMENT ON COLUMN walkover.list_changes.list_player_id IS 'The player, in list_players.';
COMMENT ON COLUMN walkover.list_changes.period IS 'The period.';
COMMENT ON COLUMN walkover.list_changes.run_id IS 'The run that rated the change.';
COMMENT ON COLUMN walkover.list_changes.game_id IS 'The game.';
COMMENT ON COLUMN walkover.list_changes.opponent_id IS 'The opponent, in list_players.';
COMMENT ON COLUMN walkover.list_changes.half_points IS 'The player''s score, doubled.';
COMMENT ON COLUMN walkover.list_changes.added IS 'It came; otherwise it went. A corrected result does both.';

CREATE FUNCTION walkover.month_date(month integer) RETURNS date LANGUAGE sql IMMUTABLE PARALLEL SAFE
  RETURN make_date(month / 12, month % 12 + 1, 1);
COMMENT ON FUNCTION walkover.month_date IS 'The first day of a month that is counted from January of the year 0.';

CREATE FUNCTION walkover.day_text(day integer) RETURNS text LANGUAGE sql STABLE PARALLEL SAFE
  RETURN regexp_replace(to_char(day, 'FM0000"-"00"-"00'), '(-00)+$', '');
COMMENT ON FUNCTION walkover.day_text IS 'A YYYYMMDD number as 2026-03-31, 2026-03 or 2026.';

-- Roles that may read or write the games may do the same with the new tables.
DO $$
DECLARE old record;
BEGIN
  FOR old IN SELECT CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END AS role, privilege_type, name
             FROM pg_class, aclexplode(relacl), unnest(ARRAY[
              'members', 'member_changes', 'assignments', 'event_decisions', 'touched_events', 'lists',
              'list_openings', 'list_players', 'list_standings', 'list_events', 'list_periods', 'list_publications',
              'list_changes']) name
             WHERE oid = 'walkover.pairings'::regclass AND grantee <> relowner LOOP
    EXECUTE format('GRANT %s ON walkover.%I TO %s', old.privilege_type, old.name, old.role);
  END LOOP;
END $$;
