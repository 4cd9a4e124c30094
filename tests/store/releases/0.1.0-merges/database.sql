SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA chess;
CREATE SCHEMA walkover;
CREATE TYPE walkover.cause AS ENUM (
    'absent',
    'late',
    'illness',
    'withdrawal',
    'ineligible',
    'device',
    'emergency',
    'death',
    'fair_play',
    'illegal_move',
    'disconnection',
    'excused'
);
CREATE TYPE walkover.ending AS ENUM (
    'normal',
    'checkmate',
    'stalemate',
    'dead_position',
    'repetition',
    'fifty_moves',
    'resignation',
    'agreement',
    'time',
    'penalty',
    'adjudication',
    'abandoned',
    'emergency',
    'unterminated',
    'forfeit',
    'before_moves',
    'moves_lost'
);
CREATE TYPE walkover.final_position AS ENUM (
    'white_mates',
    'black_mates',
    'stalemate',
    'dead_position',
    'repetition',
    'fifty_moves'
);
CREATE TYPE walkover.mark AS ENUM (
    'pending',
    'unreadable',
    'win',
    'draw',
    'loss',
    'forfeit_win',
    'forfeit_draw',
    'forfeit_loss',
    'unrated_win',
    'unrated_draw',
    'unrated_loss',
    'allocated_bye',
    'full_point_bye',
    'half_point_bye',
    'zero_point_bye',
    'unplayed_win',
    'not_paired',
    'rest',
    'withdrawn',
    'bye'
);
CREATE TYPE walkover.matched_by AS ENUM (
    'name',
    'national_id',
    'fide_id',
    'decision'
);
CREATE TYPE walkover.points AS ENUM (
    '0',
    '0.5',
    '1'
);
CREATE TYPE walkover.rated AS ENUM (
    'yes',
    'hold',
    'no'
);
CREATE TYPE walkover.rating_kind AS ENUM (
    'standard',
    'rapid',
    'blitz'
);
COMMENT ON TYPE walkover.rating_kind IS 'The three ratings that FIDE keeps.';
CREATE TYPE walkover.reason AS ENUM (
    'unspecified',
    'checkmate',
    'stalemate',
    'dead_position',
    'repetition',
    'fifty_moves',
    'resignation',
    'agreement',
    'time',
    'penalty',
    'adjudication',
    'abandoned',
    'emergency',
    'forfeit',
    'double_forfeit',
    'suspected_forfeit',
    'before_moves',
    'unplayed',
    'pending',
    'disputed',
    'cancelled',
    'overturned'
);
CREATE TYPE walkover.replay AS ENUM (
    'illegal_move',
    'king_signal',
    'unreplayed'
);
CREATE TYPE walkover.result AS ENUM (
    '*',
    '1-0',
    '0-1',
    '1/2-1/2',
    '+/-',
    '-/+',
    '-/-',
    '0-0',
    '1/2-0',
    '0-1/2'
);
CREATE TYPE walkover.severity AS ENUM (
    'advice',
    'review'
);
CREATE TYPE walkover.status AS ENUM (
    'unknown',
    'played',
    'forfeit_win',
    'forfeit_draw',
    'forfeit_loss',
    'allocated_bye',
    'full_point_bye',
    'half_point_bye',
    'zero_point_bye',
    'rest',
    'withdrawn',
    'cancelled'
);
CREATE TYPE walkover.variant AS ENUM (
    'set_up',
    'chess960',
    'other'
);
CREATE FUNCTION chess.rate(part bigint, whole bigint) RETURNS TABLE(percent numeric, low numeric, high numeric)
    LANGUAGE sql IMMUTABLE ROWS 1 PARALLEL SAFE
    BEGIN ATOMIC
 SELECT round(((100.0 * (rate.part)::numeric) / (NULLIF(rate.whole, 0))::numeric), 2) AS round,
     round(((((100)::double precision * (((rate.part)::double precision + ((normal.z * normal.z) / (2)::double precision)) - wilson.spread)) / ((rate.whole)::double precision + (normal.z * normal.z))))::numeric, 2) AS round,
     round(((((100)::double precision * (((rate.part)::double precision + ((normal.z * normal.z) / (2)::double precision)) + wilson.spread)) / ((rate.whole)::double precision + (normal.z * normal.z))))::numeric, 2) AS round
    FROM ( SELECT (1.959964)::double precision AS float8) normal(z),
     LATERAL ( SELECT (normal.z * sqrt(((((rate.part)::double precision * ((rate.whole - rate.part))::double precision) / (NULLIF(rate.whole, 0))::double precision) + ((normal.z * normal.z) / (4)::double precision)))) AS "?column?") wilson(spread);
END;
COMMENT ON FUNCTION chess.rate(part bigint, whole bigint) IS 'A share in percent, with its 95% Wilson score interval; null when the whole is 0.';
CREATE FUNCTION chess.pairing_figures(outcomes text[]) RETURNS TABLE(forfeits bigint, pairings bigint, percent numeric, low numeric, high numeric, double_forfeits bigint, other_unplayed bigint, suspected bigint, held bigint, pending bigint, lone_forfeits bigint, byes bigint)
    LANGUAGE sql IMMUTABLE ROWS 1 PARALLEL SAFE
    BEGIN ATOMIC
 SELECT n.forfeits,
     n.pairings,
     rate.percent,
     rate.low,
     rate.high,
     n.doubles,
     n.other,
     n.suspected,
     n.held,
     n.pending,
     n.lone,
     n.byes
    FROM ( SELECT count(*) FILTER (WHERE (o.o = ANY (ARRAY['forfeit'::text, 'double_forfeit'::text]))) AS forfeits,
             (cardinality(pairing_figures.outcomes) - count(*) FILTER (WHERE (o.o = ANY (ARRAY['lone_forfeit'::text, 'bye'::text, 'no_opponent'::text])))) AS pairings,
             count(*) FILTER (WHERE (o.o = 'double_forfeit'::text)) AS doubles,
             count(*) FILTER (WHERE (o.o = 'other_unplayed'::text)) AS other,
             count(*) FILTER (WHERE (o.o = 'suspected'::text)) AS suspected,
             count(*) FILTER (WHERE (o.o = 'held'::text)) AS held,
             count(*) FILTER (WHERE (o.o = 'pending'::text)) AS pending,
             count(*) FILTER (WHERE (o.o = 'lone_forfeit'::text)) AS lone,
             count(*) FILTER (WHERE (o.o = 'bye'::text)) AS byes
            FROM unnest(array_remove(pairing_figures.outcomes, 'played'::text)) o(o)) n,
     LATERAL chess.rate(n.forfeits, n.pairings) rate(percent, low, high);
END;
COMMENT ON FUNCTION chess.pairing_figures(outcomes text[]) IS 'The forfeit rate, and what is counted apart, of array_agg(outcome) over chess.audit_pairings.';
CREATE FUNCTION chess.round_figures(outcomes text[]) RETURNS TABLE(no_shows bigint, paired bigint, percent numeric, low numeric, high numeric, excused bigint, forfeit_wins bigint, suspected bigint, held bigint, pending bigint, byes bigint)
    LANGUAGE sql IMMUTABLE ROWS 1 PARALLEL SAFE
    BEGIN ATOMIC
 SELECT n.no_shows,
     n.paired,
     rate.percent,
     rate.low,
     rate.high,
     n.excused,
     n.wins,
     n.suspected,
     n.held,
     n.pending,
     n.byes
    FROM ( SELECT count(*) FILTER (WHERE (o.o = ANY (ARRAY['no_show'::text, 'excused_no_show'::text]))) AS no_shows,
             (cardinality(round_figures.outcomes) - count(*) FILTER (WHERE (o.o = ANY (ARRAY['allocated_bye'::text, 'full_point_bye'::text, 'half_point_bye'::text, 'zero_point_bye'::text, 'rest'::text, 'withdrawn'::text, 'unknown'::text])))) AS paired,
             count(*) FILTER (WHERE (o.o = 'excused_no_show'::text)) AS excused,
             count(*) FILTER (WHERE (o.o = 'forfeit_win'::text)) AS wins,
             count(*) FILTER (WHERE (o.o = 'suspected'::text)) AS suspected,
             count(*) FILTER (WHERE (o.o = 'held'::text)) AS held,
             count(*) FILTER (WHERE (o.o = 'pending'::text)) AS pending,
             count(*) FILTER (WHERE (o.o = ANY (ARRAY['allocated_bye'::text, 'full_point_bye'::text, 'half_point_bye'::text]))) AS byes
            FROM unnest(array_remove(round_figures.outcomes, 'played'::text)) o(o)) n,
     LATERAL chess.rate(n.no_shows, n.paired) rate(percent, low, high);
END;
COMMENT ON FUNCTION chess.round_figures(outcomes text[]) IS 'The no-show rate, and what is counted apart, of array_agg(outcome) over chess.audit_rounds.';
CREATE FUNCTION walkover.black_points(result walkover.result) RETURNS numeric
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN (result = ANY (ARRAY['0-1'::walkover.result, '-/+'::walkover.result])) THEN (1)::numeric WHEN (result = ANY (ARRAY['1/2-1/2'::walkover.result, '0-1/2'::walkover.result])) THEN 0.5 WHEN (result <> '*'::walkover.result) THEN (0)::numeric ELSE NULL::numeric END;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE walkover.events (
    event_id integer NOT NULL,
    lead_event_id integer NOT NULL,
    first_day integer,
    last_day integer,
    pool boolean NOT NULL,
    name text NOT NULL,
    section text,
    site text
);
COMMENT ON TABLE walkover.events IS 'A tournament, or one section of it.';
COMMENT ON COLUMN walkover.events.event_id IS 'The event''s id.';
COMMENT ON COLUMN walkover.events.lead_event_id IS 'Its own id, or the first section''s when sections share a PGN file.';
COMMENT ON COLUMN walkover.events.first_day IS 'YYYYMMDD, with 00 for an unknown part.';
COMMENT ON COLUMN walkover.events.last_day IS 'YYYYMMDD, with 00 for an unknown part.';
COMMENT ON COLUMN walkover.events.pool IS 'A great many games without rounds, which are matched a pair at a time.';
COMMENT ON COLUMN walkover.events.name IS 'The best of its headings'' names.';
COMMENT ON COLUMN walkover.events.section IS 'The section, when a source names one.';
COMMENT ON COLUMN walkover.events.site IS 'The place, when a source names one.';
CREATE FUNCTION walkover.counted_day(day integer, event walkover.events) RETURNS integer
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN (((day % 100) > 0) OR (event).pool) THEN day WHEN ((day IS NULL) OR (day = ANY (ARRAY[((COALESCE((event).last_day, (event).first_day) / 100) * 100), ((COALESCE((event).last_day, (event).first_day) / 10000) * 10000)]))) THEN COALESCE((event).last_day, (event).first_day) ELSE day END;
COMMENT ON FUNCTION walkover.counted_day(day integer, event walkover.events) IS 'The YYYYMMDD under which a pairing is counted: its own, or its event''s last where that says more and agrees.';
CREATE FUNCTION walkover.detail(details text, label text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN NULLIF(split_part(split_part(('
'::text || details), (('
'::text || label) || '	'::text), 2), '
'::text, 1), ''::text);
COMMENT ON FUNCTION walkover.detail(details text, label text) IS 'One value out of a column of details or tags.';
CREATE FUNCTION walkover.exact_day(day integer) RETURNS date
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN ((day % 100) > 0) THEN make_date((day / 10000), ((day / 100) % 100), (day % 100)) ELSE NULL::date END;
COMMENT ON FUNCTION walkover.exact_day(day integer) IS 'The date of a YYYYMMDD number; null when its day is unknown (00).';
CREATE FUNCTION walkover.first_date(day integer) RETURNS date
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN make_date((day / 10000), GREATEST(((day / 100) % 100), 1), GREATEST((day % 100), 1));
COMMENT ON FUNCTION walkover.first_date(day integer) IS 'The earliest date that a YYYYMMDD number can stand for.';
CREATE FUNCTION walkover.latest_day(day integer) RETURNS integer
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN (day + CASE WHEN ((day % 10000) = 0) THEN 1231 WHEN ((day % 100) = 0) THEN 31 ELSE 0 END);
COMMENT ON FUNCTION walkover.latest_day(day integer) IS 'A YYYYMMDD number that no day of a partial date is after.';
CREATE FUNCTION walkover.white_points(result walkover.result) RETURNS numeric
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN (result = ANY (ARRAY['1-0'::walkover.result, '+/-'::walkover.result])) THEN (1)::numeric WHEN (result = ANY (ARRAY['1/2-1/2'::walkover.result, '1/2-0'::walkover.result])) THEN 0.5 WHEN (result <> '*'::walkover.result) THEN (0)::numeric ELSE NULL::numeric END;
CREATE TABLE walkover.claims (
    game_id bigint NOT NULL,
    event_id integer NOT NULL,
    source_id integer NOT NULL,
    ordinal integer NOT NULL,
    line integer NOT NULL,
    heading_id integer NOT NULL,
    person_id integer NOT NULL,
    opponent_id integer,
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
    raw text
);
ALTER TABLE ONLY walkover.claims ALTER COLUMN digest SET STATISTICS 0;
ALTER TABLE ONLY walkover.claims ALTER COLUMN tags SET STATISTICS 0;
ALTER TABLE ONLY walkover.claims ALTER COLUMN tags SET STORAGE MAIN;
ALTER TABLE ONLY walkover.claims ALTER COLUMN tags SET COMPRESSION lz4;
ALTER TABLE ONLY walkover.claims ALTER COLUMN moves SET STATISTICS 0;
ALTER TABLE ONLY walkover.claims ALTER COLUMN moves SET STORAGE MAIN;
ALTER TABLE ONLY walkover.claims ALTER COLUMN moves SET COMPRESSION lz4;
ALTER TABLE ONLY walkover.claims ALTER COLUMN raw SET STATISTICS 0;
ALTER TABLE ONLY walkover.claims ALTER COLUMN raw SET STORAGE MAIN;
ALTER TABLE ONLY walkover.claims ALTER COLUMN raw SET COMPRESSION lz4;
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
CREATE VIEW chess.audit_claims AS
 SELECT claims.event_id,
    claims.game_id,
    claims.source_id,
    claims.line,
    claims.superseded,
    claims.plies,
    ((claims.mark = ANY (ARRAY['forfeit_win'::walkover.mark, 'forfeit_draw'::walkover.mark, 'forfeit_loss'::walkover.mark])) OR (NOT (claims.ending IS DISTINCT FROM 'forfeit'::walkover.ending))) AS says_forfeit,
    ((claims.mark = ANY (ARRAY['win'::walkover.mark, 'draw'::walkover.mark, 'loss'::walkover.mark])) AND (claims.cause IS NULL) AND ((claims.ending = ANY (ARRAY['forfeit'::walkover.ending, 'before_moves'::walkover.ending, 'time'::walkover.ending, 'abandoned'::walkover.ending, 'penalty'::walkover.ending])) IS NOT TRUE)) AS says_played
   FROM walkover.claims;
COMMENT ON VIEW chess.audit_claims IS 'Whether each record or cell calls its game a forfeit, or gives a result with no hint of one.';
CREATE TABLE walkover.headings (
    name_key bigint NOT NULL,
    heading_id integer NOT NULL,
    event_id integer,
    source_id integer,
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
COMMENT ON TABLE walkover.headings IS 'How sources name an event: a table''s section, or PGN''s Event, Site, Section and day.';
COMMENT ON COLUMN walkover.headings.name_key IS 'A hash of the assigned name, or else the name, as plain words.';
COMMENT ON COLUMN walkover.headings.heading_id IS 'The heading''s id.';
COMMENT ON COLUMN walkover.headings.event_id IS 'The event that it is matched to; null once its sources are removed.';
COMMENT ON COLUMN walkover.headings.source_id IS 'Its source; null for a PGN heading with a name, which sources share.';
COMMENT ON COLUMN walkover.headings.first_day IS 'YYYYMMDD, with 00 for an unknown part.';
COMMENT ON COLUMN walkover.headings.last_day IS 'YYYYMMDD, with 00 for an unknown part.';
COMMENT ON COLUMN walkover.headings.pin IS 'From events merge or split: equal pins are one event, different pins never.';
COMMENT ON COLUMN walkover.headings.rounds IS 'The rounds planned.';
COMMENT ON COLUMN walkover.headings.is_table IS 'It heads a table, not PGN records.';
COMMENT ON COLUMN walkover.headings.round_robin IS 'The source says that all play all.';
COMMENT ON COLUMN walkover.headings.teams IS 'The source says that it is a team event.';
COMMENT ON COLUMN walkover.headings.name IS 'The event''s name as written.';
COMMENT ON COLUMN walkover.headings.section IS 'The section as written.';
COMMENT ON COLUMN walkover.headings.site IS 'The place as written.';
COMMENT ON COLUMN walkover.headings.assigned IS 'The name given by --event.';
COMMENT ON COLUMN walkover.headings.file_name IS 'Its file''s name, which names the event when nothing else does.';
COMMENT ON COLUMN walkover.headings.details IS 'Whatever else the source says: a line each, with a tab after the label.';
CREATE VIEW chess.audit_events AS
 SELECT e.event_id,
    concat_ws(', '::text, e.name,
        CASE
            WHEN (strpos(e.name, e.section) = 0) THEN e.section
            ELSE NULL::text
        END) AS event,
    walkover.exact_day(e.last_day) AS ends_on,
    h.planned_rounds,
    COALESCE(h.round_robin, false) AS round_robin,
    COALESCE(h.teams, false) AS teams,
    h.arbiter,
    h.time_control
   FROM (walkover.events e
     LEFT JOIN ( SELECT headings.event_id,
            max(headings.rounds) AS planned_rounds,
            bool_or(headings.round_robin) AS round_robin,
            bool_or(headings.teams) AS teams,
            (array_remove(array_agg(walkover.detail(headings.details, 'arbiter'::text) ORDER BY headings.heading_id DESC), NULL::text))[1] AS arbiter,
            (array_remove(array_agg(walkover.detail(headings.details, 'time_control'::text) ORDER BY headings.heading_id DESC), NULL::text))[1] AS time_control
           FROM walkover.headings
          WHERE headings.is_table
          GROUP BY headings.event_id) h USING (event_id));
COMMENT ON VIEW chess.audit_events IS 'One row an event, with what its tables say of it.';
CREATE TABLE walkover.entries (
    event_id integer NOT NULL,
    heading_id integer NOT NULL,
    ordinal integer NOT NULL,
    person_id integer NOT NULL,
    participant_id integer NOT NULL,
    line integer,
    number integer,
    rating integer,
    birth_year integer,
    federation text,
    title text,
    team text,
    total text,
    details text
);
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
    other_titles text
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
CREATE TABLE walkover.pairings (
    game_id bigint NOT NULL,
    event_id integer NOT NULL,
    white_id integer NOT NULL,
    black_id integer,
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
    CONSTRAINT game_or_bye CHECK (
CASE
    WHEN (black_id IS NULL) THEN ((status IS NOT NULL) AND (result IS NULL) AND (reason IS NULL) AND (rated = 'no'::walkover.rated))
    ELSE ((status IS NULL) AND (points IS NULL) AND (result IS NOT NULL) AND (reason IS NOT NULL))
END),
    CONSTRAINT only_played_games_are_rated CHECK ((((rated <> 'yes'::walkover.rated) OR ((played IS TRUE) AND (result <> '*'::walkover.result))) AND ((rating_result IS NULL) OR ((played IS TRUE) AND (rating_result <> ALL (ARRAY['*'::walkover.result, '+/-'::walkover.result, '-/+'::walkover.result, '-/-'::walkover.result])))))),
    CONSTRAINT reason_fits_result CHECK (
CASE
    WHEN (result = ANY (ARRAY['+/-'::walkover.result, '-/+'::walkover.result])) THEN ((reason = 'forfeit'::walkover.reason) AND (played IS FALSE))
    WHEN (result = '-/-'::walkover.result) THEN ((reason = 'double_forfeit'::walkover.reason) AND (played IS FALSE))
    WHEN (reason = 'unspecified'::walkover.reason) THEN (result <> '*'::walkover.result)
    WHEN (reason = ANY (ARRAY['forfeit'::walkover.reason, 'double_forfeit'::walkover.reason])) THEN false
    WHEN (reason = ANY (ARRAY['checkmate'::walkover.reason, 'resignation'::walkover.reason])) THEN (result = ANY (ARRAY['1-0'::walkover.result, '0-1'::walkover.result]))
    WHEN (reason = ANY (ARRAY['stalemate'::walkover.reason, 'dead_position'::walkover.reason, 'repetition'::walkover.reason, 'fifty_moves'::walkover.reason, 'agreement'::walkover.reason])) THEN (result = '1/2-1/2'::walkover.result)
    WHEN (reason = ANY (ARRAY['pending'::walkover.reason, 'cancelled'::walkover.reason])) THEN (result = '*'::walkover.result)
    ELSE ((result <> '*'::walkover.result) OR (reason = ANY (ARRAY['disputed'::walkover.reason, 'unplayed'::walkover.reason])))
END)
);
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
CREATE TABLE walkover.persons (
    identity bigint NOT NULL,
    first_key bigint NOT NULL,
    last_key bigint NOT NULL,
    person_id integer NOT NULL,
    player_id integer,
    matched_by walkover.matched_by,
    fide_id integer,
    pin integer,
    stem smallint NOT NULL,
    unknown boolean NOT NULL,
    name text NOT NULL,
    national_id text,
    namesake text,
    CONSTRAINT persons_check CHECK (((matched_by IS NULL) = (player_id IS NULL))),
    CONSTRAINT persons_check1 CHECK (((NOT unknown) OR (player_id IS NULL)))
);
COMMENT ON TABLE walkover.persons IS 'A name with its ids as some source spells them. Games point here, so merging players touches no game.';
COMMENT ON COLUMN walkover.persons.identity IS 'A hash that is equal for names differing only in case and punctuation.';
COMMENT ON COLUMN walkover.persons.first_key IS 'A coarse hash of surname and initial, with the surname read first.';
COMMENT ON COLUMN walkover.persons.last_key IS 'The same, with the surname read last.';
COMMENT ON COLUMN walkover.persons.person_id IS 'The person''s id.';
COMMENT ON COLUMN walkover.persons.player_id IS 'The player, while this spelling stands for someone in an event.';
COMMENT ON COLUMN walkover.persons.matched_by IS 'What makes it that player.';
COMMENT ON COLUMN walkover.persons.fide_id IS 'FIDE''s id.';
COMMENT ON COLUMN walkover.persons.pin IS 'From players merge or split: equal pins are one player, different pins never.';
COMMENT ON COLUMN walkover.persons.stem IS 'A hash of the first letters of a one-word surname, which narrows a search by key; else 0.';
COMMENT ON COLUMN walkover.persons.unknown IS 'A placeholder such as ? or NN, which is no player.';
COMMENT ON COLUMN walkover.persons.name IS 'The name as written.';
COMMENT ON COLUMN walkover.persons.national_id IS 'A federation''s id, as FED:id.';
COMMENT ON COLUMN walkover.persons.namesake IS 'Tells apart rows of one table that are otherwise equal.';
CREATE TABLE walkover.players (
    player_id integer NOT NULL,
    fide_id integer,
    name text NOT NULL,
    national_id text
);
COMMENT ON TABLE walkover.players IS 'One human being or engine, across events.';
COMMENT ON COLUMN walkover.players.player_id IS 'The player''s id.';
COMMENT ON COLUMN walkover.players.fide_id IS 'FIDE''s id.';
COMMENT ON COLUMN walkover.players.name IS 'The fullest spelling.';
COMMENT ON COLUMN walkover.players.national_id IS 'A federation''s id, as FED:id.';
CREATE TABLE walkover.rating_lists (
    source_id integer NOT NULL,
    kind walkover.rating_kind,
    period date,
    combined boolean NOT NULL,
    precedence integer DEFAULT 0 NOT NULL,
    outranked_by integer[],
    CONSTRAINT rating_lists_check CHECK (((NOT combined) OR (kind IS NOT NULL))),
    CONSTRAINT rating_lists_period_check CHECK ((EXTRACT(day FROM period) = (1)::numeric))
);
COMMENT ON TABLE walkover.rating_lists IS 'One kind of rating in one source. A combined list has three rows.';
COMMENT ON COLUMN walkover.rating_lists.source_id IS 'The source.';
COMMENT ON COLUMN walkover.rating_lists.kind IS 'Null when nothing tells.';
COMMENT ON COLUMN walkover.rating_lists.period IS 'The first day of the list''s month; null when nothing tells.';
COMMENT ON COLUMN walkover.rating_lists.combined IS 'The source has all three kinds.';
COMMENT ON COLUMN walkover.rating_lists.precedence IS 'Rises with the month; then from combined to single, by path and by version.';
COMMENT ON COLUMN walkover.rating_lists.outranked_by IS 'The sources of the same month and kind with a higher precedence; null if none.';
CREATE VIEW walkover.listed_participants AS
 WITH seats AS (
         SELECT pairings.event_id,
            pairings.white_id AS person_id
           FROM walkover.pairings
        UNION
         SELECT pairings.event_id,
            pairings.black_id
           FROM walkover.pairings
        ), in_force AS MATERIALIZED (
         SELECT e.event_id,
            ARRAY( SELECT rating_lists.source_id
                   FROM walkover.rating_lists
                  ORDER BY (rating_lists.period > e.starts_on), (abs((rating_lists.period - e.starts_on))), rating_lists.period DESC NULLS LAST
                 FETCH FIRST (1) ROWS WITH TIES) AS lists
           FROM ( SELECT events.event_id,
                    walkover.first_date(events.first_day) AS starts_on
                   FROM walkover.events) e
        ), found AS MATERIALIZED (
         SELECT seats.event_id,
            seats.person_id,
            ( SELECT r.*::walkover.list_rows AS r
                   FROM walkover.list_rows r
                  WHERE ((r.source_id = ANY (in_force.lists)) AND (r.fide_id = p.fide_id))
                  ORDER BY r.source_id DESC
                 LIMIT 1) AS listed
           FROM (((seats
             JOIN in_force USING (event_id))
             JOIN walkover.persons USING (person_id))
             JOIN walkover.players p USING (player_id))
          WHERE ((p.fide_id IS NOT NULL) AND (EXISTS ( SELECT
                   FROM walkover.rating_lists)) AND (NOT (EXISTS ( SELECT
                   FROM walkover.entries n
                  WHERE (((n.event_id = seats.event_id) AND (n.participant_id = seats.person_id)) AND (n.federation IS NOT NULL) AND (n.birth_year IS NOT NULL))))))
        )
 SELECT found.event_id,
    found.person_id,
    (found.listed).federation AS federation,
    ((found.listed).birth_year)::integer AS birth_year
   FROM found;
COMMENT ON VIEW walkover.listed_participants IS 'An event''s players in the latest rating list before it, or else the first after it, unless a table says it all.';
CREATE VIEW walkover.outcomes AS
 SELECT g.event_id,
    g.game_id,
    g.white_id,
    g.black_id,
    g.round,
    (g.board)::integer AS board,
    walkover.counted_day(g.day, e.*) AS day,
    ((g.record_source_id IS NULL) OR (t.game_id IS NOT NULL)) AS in_table,
        CASE
            WHEN (g.reason = 'suspected_forfeit'::walkover.reason) THEN 'suspected'::text
            WHEN (g.reason = 'pending'::walkover.reason) THEN 'pending'::text
            WHEN (g.rated = 'hold'::walkover.rated) THEN 'held'::text
            WHEN (g.black_id IS NULL) THEN NULL::text
            WHEN g.played THEN 'played'::text
            WHEN (g.reason = 'forfeit'::walkover.reason) THEN 'forfeit'::text
            WHEN (g.reason = 'double_forfeit'::walkover.reason) THEN 'double_forfeit'::text
            WHEN (NOT g.played) THEN 'other_unplayed'::text
            ELSE 'held'::text
        END AS outcome,
    ((g.rated <> 'hold'::walkover.rated) AND ((g.reason = ANY (ARRAY['forfeit'::walkover.reason, 'double_forfeit'::walkover.reason])) OR (g.status = ANY (ARRAY['forfeit_win'::walkover.status, 'forfeit_draw'::walkover.status, 'forfeit_loss'::walkover.status])))) AS forfeited,
    g.result,
    g.reason,
    g.cause,
    g.status,
    g.points,
    (g.white_rating)::integer AS white_rating,
    (g.black_rating)::integer AS black_rating,
    g.colours_known,
    g.rule,
    c.tags,
    c.reversed
   FROM (((walkover.pairings g
     LEFT JOIN walkover.events e USING (event_id))
     LEFT JOIN ( SELECT DISTINCT claims.game_id
           FROM walkover.claims
          WHERE ((claims.plies IS NULL) AND (NOT claims.superseded) AND (claims.event_id = ANY (ARRAY( SELECT DISTINCT pairings.event_id
                   FROM walkover.pairings
                  WHERE ((pairings.record_source_id IS NOT NULL) AND (pairings.event_id = ANY (ARRAY( SELECT DISTINCT headings.event_id
                           FROM walkover.headings
                          WHERE headings.is_table))))))))) t USING (game_id))
     LEFT JOIN walkover.claims c ON ((((c.event_id = g.event_id) AND (c.game_id = g.game_id) AND (c.source_id = g.record_source_id) AND (c.ordinal = g.record_ordinal)) AND ((c.tags ~~ '%Team%'::text) OR (c.tags ~~ '%TimeControl%'::text)))))
  WHERE ((NOT g.retired) AND (g.reason IS DISTINCT FROM 'cancelled'::walkover.reason) AND (g.status IS DISTINCT FROM 'cancelled'::walkover.status));
COMMENT ON VIEW walkover.outcomes IS 'The pairings that stand, each in one class; the outcome is null with no opponent.';
CREATE VIEW walkover.participants AS
 SELECT known.event_id,
    known.person_id,
    upper(COALESCE(max(known.federation) FILTER (WHERE known.entered), max(known.federation))) AS federation,
    COALESCE(max(known.birth_year) FILTER (WHERE known.entered), max(known.birth_year)) AS birth_year
   FROM ( SELECT entries.event_id,
            entries.participant_id AS person_id,
            entries.federation,
            entries.birth_year,
            true AS entered
           FROM walkover.entries
        UNION ALL
         SELECT listed_participants.event_id,
            listed_participants.person_id,
            listed_participants.federation,
            listed_participants.birth_year,
            false
           FROM walkover.listed_participants) known
  GROUP BY known.event_id, known.person_id;
COMMENT ON VIEW walkover.participants IS 'A player at the time of an event: as its table says, or else a rating list.';
CREATE VIEW chess.audit_pairings AS
 SELECT g.event_id,
    g.game_id AS pairing_id,
    g.round,
    g.board,
    g.day,
    g.in_table,
        CASE
            WHEN (g.black_id IS NOT NULL) THEN g.outcome
            WHEN (g.status = ANY (ARRAY['forfeit_win'::walkover.status, 'forfeit_draw'::walkover.status, 'forfeit_loss'::walkover.status])) THEN 'lone_forfeit'::text
            WHEN (g.status = ANY (ARRAY['allocated_bye'::walkover.status, 'full_point_bye'::walkover.status, 'half_point_bye'::walkover.status])) THEN 'bye'::text
            ELSE 'no_opponent'::text
        END AS outcome,
    (g.black_id IS NOT NULL) AS two_players,
    (g.forfeited IS TRUE) AS forfeited,
    (g.reason)::text AS reason,
    (g.cause)::text AS cause,
    w.player_id AS white_id,
    b.player_id AS black_id,
    wn.federation AS white_federation,
    bn.federation AS black_federation,
    COALESCE(e.time_control, NULLIF(walkover.detail(g.tags, 'TimeControl'::text), '?'::text)) AS time_control
   FROM (((((walkover.outcomes g
     LEFT JOIN chess.audit_events e USING (event_id))
     LEFT JOIN walkover.persons w ON ((w.person_id = g.white_id)))
     LEFT JOIN walkover.persons b ON ((b.person_id = g.black_id)))
     LEFT JOIN walkover.participants wn ON (((wn.event_id = g.event_id) AND (wn.person_id = g.white_id))))
     LEFT JOIN walkover.participants bn ON (((bn.event_id = g.event_id) AND (bn.person_id = g.black_id))));
COMMENT ON VIEW chess.audit_pairings IS 'One row a pairing, or a round with no opponent, with the class that audit counts it in.';
CREATE VIEW chess.audit_rounds AS
 SELECT g.event_id,
    g.game_id AS pairing_id,
    g.round,
    g.board,
    g.day,
    g.in_table,
        CASE
            WHEN ((g.outcome = 'played'::text) OR (g.status = 'played'::walkover.status)) THEN 'played'::text
            WHEN ((g.status = 'forfeit_win'::walkover.status) OR ((g.outcome = 'forfeit'::text) AND ((g.result = '+/-'::walkover.result) = s.white))) THEN 'forfeit_win'::text
            WHEN ((g.status = 'forfeit_loss'::walkover.status) OR (g.outcome = ANY (ARRAY['forfeit'::text, 'double_forfeit'::text]))) THEN
            CASE g.cause
                WHEN 'excused'::walkover.cause THEN 'excused_no_show'::text
                ELSE 'no_show'::text
            END
            WHEN (g.outcome = 'suspected'::text) THEN
            CASE
                WHEN ((g.result = ANY (ARRAY['1-0'::walkover.result, '0-1'::walkover.result])) AND ((g.result = '1-0'::walkover.result) = s.white)) THEN 'held'::text
                ELSE 'suspected'::text
            END
            WHEN (g.status = 'forfeit_draw'::walkover.status) THEN 'other_unplayed'::text
            ELSE COALESCE(g.outcome, (g.status)::text)
        END AS outcome,
    (g.forfeited IS TRUE) AS forfeited,
    (g.cause)::text AS cause,
    g.rule,
    p.player_id,
    o.player_id AS opponent_id,
        CASE
            WHEN (g.colours_known AND (g.black_id IS NOT NULL)) THEN
            CASE
                WHEN s.white THEN 'white'::text
                ELSE 'black'::text
            END
            ELSE NULL::text
        END AS colour,
        CASE
            WHEN (g.black_id IS NULL) THEN ((g.points)::text)::numeric
            WHEN s.white THEN walkover.white_points(g.result)
            ELSE walkover.black_points(g.result)
        END AS points,
        CASE
            WHEN s.white THEN g.white_rating
            ELSE g.black_rating
        END AS rating,
        CASE
            WHEN s.white THEN g.black_rating
            ELSE g.white_rating
        END AS opponent_rating,
    n.federation,
    n.birth_year,
    t.title,
    COALESCE(t.team, walkover.detail(g.tags,
        CASE
            WHEN (s.white <> g.reversed) THEN 'WhiteTeam'::text
            ELSE 'BlackTeam'::text
        END)) AS team
   FROM (((((walkover.outcomes g
     JOIN ( VALUES (true,true), (true,false), (false,true)) s(paired, white) ON ((s.paired = (g.black_id IS NOT NULL))))
     LEFT JOIN walkover.persons p ON ((p.person_id =
        CASE
            WHEN s.white THEN g.white_id
            ELSE g.black_id
        END)))
     LEFT JOIN walkover.persons o ON ((o.person_id =
        CASE
            WHEN s.white THEN g.black_id
            ELSE g.white_id
        END)))
     LEFT JOIN walkover.participants n ON (((n.event_id = g.event_id) AND (n.person_id =
        CASE
            WHEN s.white THEN g.white_id
            ELSE g.black_id
        END))))
     LEFT JOIN ( SELECT entries.event_id,
            entries.participant_id,
            max(entries.team) AS team,
            max(entries.title) AS title
           FROM walkover.entries
          GROUP BY entries.event_id, entries.participant_id) t ON (((t.event_id = g.event_id) AND (t.participant_id =
        CASE
            WHEN s.white THEN g.white_id
            ELSE g.black_id
        END))));
COMMENT ON VIEW chess.audit_rounds IS 'One row a player and round, with the class that audit counts it in and the player as they were then.';
CREATE TABLE walkover.changes (
    change_id bigint NOT NULL,
    game_id bigint NOT NULL,
    event_id integer NOT NULL,
    run_id integer NOT NULL,
    merged_game_id bigint,
    verdict_before text NOT NULL,
    verdict_after text NOT NULL
);
COMMENT ON TABLE walkover.changes IS 'Each time that a stored game''s verdict became another. It outlives the game.';
COMMENT ON COLUMN walkover.changes.change_id IS 'The change''s id.';
COMMENT ON COLUMN walkover.changes.game_id IS 'The game.';
COMMENT ON COLUMN walkover.changes.event_id IS 'Its event.';
COMMENT ON COLUMN walkover.changes.run_id IS 'The run that changed it.';
COMMENT ON COLUMN walkover.changes.merged_game_id IS 'A game that turned out to be this one; verdict_before is then that game''s.';
COMMENT ON COLUMN walkover.changes.verdict_before IS 'The verdict and its rule, in words.';
COMMENT ON COLUMN walkover.changes.verdict_after IS 'The same afterwards.';
CREATE TABLE walkover.runs (
    run_id integer NOT NULL,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    finished_at timestamp with time zone DEFAULT now() NOT NULL,
    command text NOT NULL,
    version text NOT NULL,
    rule_set_id integer NOT NULL,
    new_records bigint DEFAULT 0 NOT NULL,
    merged_records bigint DEFAULT 0 NOT NULL,
    unchanged_records bigint DEFAULT 0 NOT NULL,
    rejected_records bigint DEFAULT 0 NOT NULL,
    new_files bigint DEFAULT 0 NOT NULL,
    unchanged_files bigint DEFAULT 0 NOT NULL,
    rejected_files bigint DEFAULT 0 NOT NULL,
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
CREATE VIEW chess.changes AS
 SELECT c.change_id,
    c.run_id,
    r.finished_at AS changed_at,
    r.command,
    c.event_id,
    c.game_id,
    c.merged_game_id,
    c.verdict_before,
    c.verdict_after
   FROM (walkover.changes c
     JOIN walkover.runs r USING (run_id));
COMMENT ON VIEW chess.changes IS 'Each time that a stored game''s verdict became another.';
CREATE VIEW chess.claims AS
 SELECT c.game_id,
    c.event_id,
    c.source_id,
    c.ordinal,
    c.line,
    c.superseded,
    h.name AS event,
    h.site,
    h.section,
    c.day,
    c.round,
    (c.board)::integer AS board,
    p.name AS player,
    p.fide_id,
    (c.rating)::integer AS rating,
    o.name AS opponent,
    o.fide_id AS opponent_fide_id,
    (c.opponent_rating)::integer AS opponent_rating,
        CASE c.has_white
            WHEN true THEN 'white'::text
            WHEN false THEN 'black'::text
            ELSE NULL::text
        END AS colour,
    (c.mark)::text AS mark,
    (c.opponent_mark)::text AS opponent_mark,
    (c.ending)::text AS ending,
    (c.cause)::text AS cause,
    c.plies,
    c.moves,
    c.raw,
    c.tags
   FROM (((walkover.claims c
     LEFT JOIN walkover.headings h USING (heading_id))
     LEFT JOIN walkover.persons p ON ((p.person_id = c.person_id)))
     LEFT JOIN walkover.persons o ON ((o.person_id = c.opponent_id)));
COMMENT ON VIEW chess.claims IS 'What each source says of each pairing, in its own spelling. raw has the annotations.';
CREATE VIEW chess.entries AS
 SELECT n.event_id,
    p.player_id,
    written.name,
    h.source_id,
    n.line,
    n.number,
    n.rating,
    n.birth_year,
    n.federation,
    n.title,
    n.team,
    n.total
   FROM (((walkover.entries n
     JOIN walkover.headings h USING (heading_id))
     JOIN walkover.persons p ON ((p.person_id = n.participant_id)))
     JOIN walkover.persons written ON ((written.person_id = n.person_id)));
COMMENT ON VIEW chess.entries IS 'One row a line of a table''s list of players.';
CREATE VIEW chess.events AS
 SELECT events.event_id,
    events.name,
    events.section,
    events.site,
    walkover.exact_day(events.first_day) AS starts_on,
    walkover.exact_day(events.last_day) AS ends_on,
    (events.first_day / 10000) AS year
   FROM walkover.events;
COMMENT ON VIEW chess.events IS 'One row a tournament or section.';
CREATE TABLE walkover.sources (
    source_id integer NOT NULL,
    run_id integer NOT NULL,
    path text NOT NULL,
    sha256 text NOT NULL,
    bytes bigint NOT NULL,
    format text NOT NULL,
    encoding text NOT NULL,
    records bigint NOT NULL,
    results_only boolean NOT NULL,
    has_moves boolean DEFAULT false NOT NULL,
    grown_from_id integer
);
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
CREATE VIEW chess.sources AS
 SELECT s.source_id,
    s.path,
    s.format,
    s.sha256,
    s.records,
    s.bytes,
    s.encoding,
    s.results_only,
    s.run_id,
    r.started_at AS imported_at,
    ( SELECT min(later.source_id) AS min
           FROM walkover.sources later
          WHERE ((later.path = s.path) AND (later.source_id > s.source_id) AND (later.grown_from_id IS NULL) AND (s.path <> '-'::text))) AS next_version_id,
    s.grown_from_id
   FROM (walkover.sources s
     LEFT JOIN walkover.runs r USING (run_id));
COMMENT ON VIEW chess.sources IS 'One row a version of a file. A next version corrects it; one that has only grown does not.';
CREATE TABLE walkover.acceptances (
    finding_id bigint NOT NULL,
    accepted_at timestamp with time zone DEFAULT now() NOT NULL,
    who text NOT NULL,
    why text NOT NULL
);
COMMENT ON TABLE walkover.acceptances IS 'Findings of either kind that a person has seen and closed.';
COMMENT ON COLUMN walkover.acceptances.finding_id IS 'The finding. Its id is never used again if it goes.';
COMMENT ON COLUMN walkover.acceptances.accepted_at IS 'When.';
COMMENT ON COLUMN walkover.acceptances.who IS 'By whom.';
COMMENT ON COLUMN walkover.acceptances.why IS 'For what reason.';
CREATE TABLE walkover.game_findings (
    finding_id bigint NOT NULL,
    game_id bigint NOT NULL,
    event_id integer NOT NULL,
    run_id integer NOT NULL,
    source_id integer NOT NULL,
    ordinal integer NOT NULL,
    line integer,
    severity walkover.severity NOT NULL,
    by_rule boolean NOT NULL,
    code text NOT NULL,
    message text NOT NULL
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
CREATE TABLE walkover.rejects (
    reject_id bigint NOT NULL,
    run_id integer NOT NULL,
    source_id integer,
    path text NOT NULL,
    line integer,
    code text NOT NULL,
    message text NOT NULL,
    bytes bytea,
    CONSTRAINT rejects_check CHECK (((bytes IS NULL) = (source_id IS NULL)))
);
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
    finding_id bigint NOT NULL,
    source_id integer NOT NULL,
    run_id integer NOT NULL,
    line integer,
    code text NOT NULL,
    severity walkover.severity NOT NULL,
    message text NOT NULL
);
COMMENT ON TABLE walkover.source_findings IS 'What a person should see about a file, and not about one game.';
COMMENT ON COLUMN walkover.source_findings.finding_id IS 'The finding''s id.';
COMMENT ON COLUMN walkover.source_findings.source_id IS 'The file.';
COMMENT ON COLUMN walkover.source_findings.run_id IS 'The run that raised it.';
COMMENT ON COLUMN walkover.source_findings.line IS 'Where in it.';
COMMENT ON COLUMN walkover.source_findings.code IS 'The kind of finding.';
COMMENT ON COLUMN walkover.source_findings.severity IS 'How much it matters.';
COMMENT ON COLUMN walkover.source_findings.message IS 'What is wrong, and what to do.';
CREATE VIEW chess.findings AS
 SELECT f.code,
    (f.severity)::text AS severity,
    f.message,
        CASE
            WHEN (g.black_id IS NOT NULL) THEN f.game_id
            ELSE NULL::bigint
        END AS game_id,
    f.source_id,
    f.line,
    f.finding_id,
    f.event_id,
    f.run_id,
    ((a.finding_id IS NULL) AND (f.by_rule OR (g.rule <> 'ruling'::text))) AS open,
    a.who AS accepted_by,
    f.game_id AS pairing_id
   FROM (((walkover.game_findings f
     JOIN walkover.pairings g USING (event_id, game_id))
     JOIN walkover.claims c USING (event_id, game_id, source_id, ordinal))
     LEFT JOIN walkover.acceptances a USING (finding_id))
  WHERE (NOT c.superseded)
UNION ALL
 SELECT f.code,
    (f.severity)::text AS severity,
    f.message,
    NULL::bigint AS game_id,
    f.source_id,
    f.line,
    f.finding_id,
    NULL::integer AS event_id,
    f.run_id,
    ((a.finding_id IS NULL) AND (s.next_version_id IS NULL)) AS open,
    a.who AS accepted_by,
    NULL::bigint AS pairing_id
   FROM ((( SELECT source_findings.finding_id,
            source_findings.source_id,
            source_findings.run_id,
            source_findings.line,
            source_findings.code,
            source_findings.severity,
            source_findings.message
           FROM walkover.source_findings
        UNION ALL
         SELECT rejects.reject_id,
            rejects.source_id,
            rejects.run_id,
            rejects.line,
            rejects.code,
            'review'::walkover.severity,
            rejects.message
           FROM walkover.rejects) f
     JOIN chess.sources s USING (source_id))
     LEFT JOIN walkover.acceptances a USING (finding_id));
COMMENT ON VIEW chess.findings IS 'What a person should see. It is open until accepted, ruled on or outdated by a later version.';
CREATE VIEW chess.games AS
 SELECT g.game_id,
    g.event_id,
    e.name AS event,
    g.round,
    (g.board)::integer AS board,
    walkover.exact_day(g.day) AS played_on,
    w.player_id AS white_id,
    COALESCE(wp.name, w.name) AS white,
    (g.white_rating)::integer AS white_rating,
    b.player_id AS black_id,
    COALESCE(bp.name, b.name) AS black,
    (g.black_rating)::integer AS black_rating,
    g.colours_known,
    walkover.white_points(g.result) AS white_points,
    walkover.black_points(g.result) AS black_points,
    (g.result)::text AS result,
        CASE
            WHEN (g.result = ANY (ARRAY['1-0'::walkover.result, '+/-'::walkover.result, '1/2-0'::walkover.result])) THEN '1-0'::text
            WHEN (g.result = ANY (ARRAY['0-1'::walkover.result, '-/+'::walkover.result, '0-1/2'::walkover.result])) THEN '0-1'::text
            WHEN (g.result = '1/2-1/2'::walkover.result) THEN '1/2-1/2'::text
            ELSE '*'::text
        END AS pgn_result,
    g.played,
    (g.rated)::text AS rated,
    (g.reason)::text AS reason,
    (g.cause)::text AS cause,
    g.rule,
    c.plies,
        CASE
            WHEN (c.plies IS NOT NULL) THEN COALESCE(c.moves, ''::text)
            ELSE NULL::text
        END AS moves,
        CASE
            WHEN g.played THEN (COALESCE(g.rating_result, g.result))::text
            ELSE NULL::text
        END AS rating_result,
    (g.day / 10000) AS year,
    COALESCE((c.variant)::text, 'standard'::text) AS variant
   FROM ((((((walkover.pairings g
     LEFT JOIN walkover.events e USING (event_id))
     LEFT JOIN walkover.persons w ON ((w.person_id = g.white_id)))
     LEFT JOIN walkover.players wp ON ((wp.player_id = w.player_id)))
     LEFT JOIN walkover.persons b ON ((b.person_id = g.black_id)))
     LEFT JOIN walkover.players bp ON ((bp.player_id = b.player_id)))
     LEFT JOIN walkover.claims c ON (((c.event_id = g.event_id) AND (c.game_id = g.game_id) AND (c.source_id = g.record_source_id) AND (c.ordinal = g.record_ordinal))))
  WHERE ((g.black_id IS NOT NULL) AND (NOT g.retired));
COMMENT ON VIEW chess.games IS 'One row a pairing of two players, played or not.';
CREATE VIEW chess.player_names AS
 SELECT persons.person_id AS name_id,
    persons.player_id,
    persons.name,
    persons.fide_id,
    persons.national_id,
    persons.namesake,
    (persons.matched_by)::text AS matched_by
   FROM walkover.persons
  WHERE (persons.player_id IS NOT NULL);
COMMENT ON VIEW chess.player_names IS 'The spellings under which a player takes part in events, and what ties each to the player.';
CREATE TABLE walkover.listed_players (
    fide_id integer NOT NULL,
    player_id integer,
    name text NOT NULL
);
COMMENT ON TABLE walkover.listed_players IS 'Each FIDE id that some rating list has.';
COMMENT ON COLUMN walkover.listed_players.fide_id IS 'FIDE''s id.';
COMMENT ON COLUMN walkover.listed_players.player_id IS 'The player''s id; null while a row of walkover.players has this FIDE id.';
COMMENT ON COLUMN walkover.listed_players.name IS 'The name in the list of highest precedence.';
CREATE VIEW chess.players AS
 SELECT p.player_id,
    p.name,
    p.fide_id,
    p.national_id,
    p.has_events
   FROM ( SELECT players.player_id,
            players.name,
            players.fide_id,
            players.national_id,
            true AS has_events
           FROM walkover.players
        UNION ALL
         SELECT listed_players.player_id,
            listed_players.name,
            listed_players.fide_id,
            NULL::text,
            false
           FROM walkover.listed_players) p
  WHERE (p.player_id IS NOT NULL);
COMMENT ON VIEW chess.players IS 'One row a player, across events and rating lists. Without has_events, only lists name them.';
CREATE VIEW walkover.list_ratings AS
 SELECT r.fide_id,
    l.period,
    l.kind,
    (
        CASE
            WHEN ((NOT l.combined) OR (l.kind = 'standard'::walkover.rating_kind)) THEN r.rating
            WHEN (l.kind = 'rapid'::walkover.rating_kind) THEN r.rapid_rating
            ELSE r.blitz_rating
        END)::integer AS rating,
    (
        CASE
            WHEN ((NOT l.combined) OR (l.kind = 'standard'::walkover.rating_kind)) THEN r.games
            WHEN (l.kind = 'rapid'::walkover.rating_kind) THEN r.rapid_games
            ELSE r.blitz_games
        END)::integer AS games,
    (
        CASE
            WHEN ((NOT l.combined) OR (l.kind = 'standard'::walkover.rating_kind)) THEN r.k
            WHEN (l.kind = 'rapid'::walkover.rating_kind) THEN r.rapid_k
            ELSE r.blitz_k
        END)::integer AS k,
    r.name,
    r.federation,
    (r.birth_year)::integer AS birth_year,
    r.sex,
    r.title,
    r.womens_title,
    r.other_titles,
    r.inactive,
    r.source_id,
    r.line,
    l.combined,
    ((l.outranked_by IS NOT NULL) AND (EXISTS ( SELECT
           FROM walkover.list_rows o
          WHERE ((o.source_id = ANY (l.outranked_by)) AND (o.fide_id = r.fide_id))))) AS outranked
   FROM (walkover.rating_lists l
     JOIN walkover.list_rows r USING (source_id));
COMMENT ON VIEW walkover.list_ratings IS 'What each list says of each player and kind, even where another list outranks it.';
CREATE VIEW chess.player_ratings AS
 SELECT p.player_id,
    r.fide_id,
    r.period,
    (r.kind)::text AS kind,
    r.rating,
    r.games,
    r.k,
    r.name,
    r.federation,
    r.birth_year,
    r.sex,
    r.title,
    r.womens_title,
    r.other_titles,
    r.inactive,
    r.source_id,
    r.line
   FROM (walkover.list_ratings r
     JOIN chess.players p USING (fide_id))
  WHERE ((NOT r.outranked) AND ((r.rating IS NOT NULL) OR (NOT r.combined) OR (r.kind = 'standard'::walkover.rating_kind)));
COMMENT ON VIEW chess.player_ratings IS 'One row a player, month and kind of rating. A listed player without a rating has a row too.';
CREATE VIEW chess.player_rounds AS
 WITH sides AS NOT MATERIALIZED (
         SELECT pairings.game_id,
            pairings.event_id,
            pairings.white_id,
            pairings.black_id,
            pairings.round,
            pairings.day,
            pairings.record_source_id,
            pairings.record_ordinal,
            pairings.result,
            pairings.rating_result,
            pairings.rated,
            pairings.reason,
            pairings.cause,
            pairings.status,
            pairings.points,
            pairings.board,
            pairings.white_rating,
            pairings.black_rating,
            pairings.colours_known,
            pairings.played,
            pairings.retired,
            pairings.rule,
            pairings.white_id AS person_id,
            pairings.black_id AS opponent,
            'white'::text AS side,
            pairings.white_rating AS rating,
            walkover.white_points(pairings.result) AS score
           FROM walkover.pairings
        UNION ALL
         SELECT pairings.game_id,
            pairings.event_id,
            pairings.white_id,
            pairings.black_id,
            pairings.round,
            pairings.day,
            pairings.record_source_id,
            pairings.record_ordinal,
            pairings.result,
            pairings.rating_result,
            pairings.rated,
            pairings.reason,
            pairings.cause,
            pairings.status,
            pairings.points,
            pairings.board,
            pairings.white_rating,
            pairings.black_rating,
            pairings.colours_known,
            pairings.played,
            pairings.retired,
            pairings.rule,
            pairings.black_id,
            pairings.white_id,
            'black'::text,
            pairings.black_rating,
            walkover.black_points(pairings.result) AS black_points
           FROM walkover.pairings
        )
 SELECT s.event_id,
    s.round,
    p.player_id,
    COALESCE(pp.name, p.name) AS player,
    o.player_id AS opponent_id,
        CASE
            WHEN (s.opponent IS NOT NULL) THEN s.game_id
            ELSE NULL::bigint
        END AS game_id,
        CASE
            WHEN s.colours_known THEN s.side
            ELSE NULL::text
        END AS colour,
    COALESCE(s.score, ((s.points)::text)::numeric) AS points,
        CASE
            WHEN (s.status IS NOT NULL) THEN (s.status)::text
            WHEN s.played THEN 'played'::text
            WHEN (s.reason = ANY (ARRAY['forfeit'::walkover.reason, 'double_forfeit'::walkover.reason])) THEN
            CASE s.score
                WHEN 1 THEN 'forfeit_win'::text
                ELSE 'forfeit_loss'::text
            END
            WHEN (NOT s.played) THEN 'unplayed'::text
            ELSE 'unknown'::text
        END AS status,
    (s.rating)::integer AS rating,
    (s.cause)::text AS cause,
    s.rule,
    s.game_id AS pairing_id
   FROM (((sides s
     LEFT JOIN walkover.persons p ON ((p.person_id = s.person_id)))
     LEFT JOIN walkover.players pp ON ((pp.player_id = p.player_id)))
     LEFT JOIN walkover.persons o ON ((o.person_id = s.opponent)))
  WHERE ((NOT s.retired) AND (s.reason IS DISTINCT FROM 'cancelled'::walkover.reason) AND (s.status IS DISTINCT FROM 'cancelled'::walkover.status) AND (p.player_id IS NOT NULL));
COMMENT ON VIEW chess.player_rounds IS 'One row a player and round. Byes, and forfeits that name no opponent, appear only here.';
CREATE VIEW chess.rating_lists AS
 SELECT rating_lists.source_id,
    rating_lists.period,
    (rating_lists.kind)::text AS kind,
    rating_lists.combined
   FROM walkover.rating_lists;
COMMENT ON VIEW chess.rating_lists IS 'One row a rating list and kind of rating.';
CREATE TABLE walkover.reasons (
    reason walkover.reason NOT NULL,
    description text NOT NULL
);
COMMENT ON TABLE walkover.reasons IS 'Why games have their results.';
COMMENT ON COLUMN walkover.reasons.reason IS 'The word.';
COMMENT ON COLUMN walkover.reasons.description IS 'What it means.';
CREATE VIEW chess.reasons AS
 SELECT (reasons.reason)::text AS reason,
    reasons.description
   FROM walkover.reasons;
COMMENT ON VIEW chess.reasons IS 'What each value of chess.games.reason means.';
CREATE VIEW chess.rejects AS
 SELECT r.reject_id,
    r.run_id,
    r.source_id,
    r.path,
    r.line,
    r.code,
    r.message,
    r.bytes,
    ((a.finding_id IS NULL) AND (s.next_version_id IS NULL)) AS open
   FROM ((walkover.rejects r
     LEFT JOIN chess.sources s USING (source_id))
     LEFT JOIN walkover.acceptances a ON ((a.finding_id = r.reject_id)));
COMMENT ON VIEW chess.rejects IS 'Records, with their bytes, and whole files that could not be read.';
CREATE TABLE walkover.rulings (
    ruling_id bigint NOT NULL,
    game_id bigint NOT NULL,
    event_id integer NOT NULL,
    decided_at timestamp with time zone DEFAULT now() NOT NULL,
    who text NOT NULL,
    why text NOT NULL,
    result walkover.result,
    rating_result walkover.result,
    played text,
    rated walkover.rated,
    reason walkover.reason,
    cause walkover.cause,
    evidence bigint,
    withdrawn_at timestamp with time zone,
    withdrawn_by text,
    withdrawn_why text,
    CONSTRAINT rulings_check CHECK (((withdrawn_by IS NULL) = (withdrawn_at IS NULL))),
    CONSTRAINT rulings_played_check CHECK ((played = ANY (ARRAY['yes'::text, 'no'::text, 'unknown'::text])))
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
CREATE VIEW chess.rulings AS
 SELECT rulings.ruling_id,
    rulings.game_id,
    rulings.event_id,
    rulings.decided_at,
    rulings.who,
    rulings.why,
    (rulings.result)::text AS result,
    (rulings.rating_result)::text AS rating_result,
    rulings.played,
    (rulings.rated)::text AS rated,
    (rulings.reason)::text AS reason,
    (rulings.cause)::text AS cause,
    rulings.withdrawn_at,
    rulings.withdrawn_by,
    rulings.withdrawn_why
   FROM walkover.rulings;
COMMENT ON VIEW chess.rulings IS 'People''s decisions, withdrawn ones too.';
CREATE TABLE walkover.rule_sets (
    rule_set_id integer NOT NULL,
    name text NOT NULL,
    sha256 text NOT NULL,
    files text[] NOT NULL,
    texts text[] NOT NULL,
    CONSTRAINT rule_sets_check CHECK ((cardinality(texts) = cardinality(files)))
);
COMMENT ON TABLE walkover.rule_sets IS 'Each rule set that has decided games here.';
COMMENT ON COLUMN walkover.rule_sets.rule_set_id IS 'The rule set''s id.';
COMMENT ON COLUMN walkover.rule_sets.name IS 'Its name.';
COMMENT ON COLUMN walkover.rule_sets.sha256 IS 'The hash of all its files.';
COMMENT ON COLUMN walkover.rule_sets.files IS 'Built-in names or paths, the set that extends no other first.';
COMMENT ON COLUMN walkover.rule_sets.texts IS 'Each file''s text; empty for a built-in set.';
CREATE VIEW chess.runs AS
 SELECT r.run_id,
    r.started_at,
    r.command,
    r.version,
    s.name AS rules,
    s.sha256 AS rules_sha256,
    r.new_records,
    r.merged_records,
    r.unchanged_records,
    r.rejected_records,
    r.new_files,
    r.unchanged_files,
    r.rejected_files,
    r.finished_at
   FROM (walkover.runs r
     JOIN walkover.rule_sets s USING (rule_set_id));
COMMENT ON VIEW chess.runs IS 'Each command that wrote.';
CREATE VIEW chess.tags AS
 SELECT c.game_id,
    c.event_id,
    c.source_id,
    c.line,
    split_part(tag.tag, '	'::text, 1) AS name,
    substr(tag.tag, (strpos(tag.tag, '	'::text) + 1)) AS value
   FROM walkover.claims c,
    LATERAL string_to_table(rtrim(c.tags, '
'::text), '
'::text) tag(tag);
COMMENT ON VIEW chess.tags IS 'Each record''s tags, but for those that columns of chess.claims give back as written.';
CREATE TABLE walkover.counters (
    name text NOT NULL,
    next bigint DEFAULT 1 NOT NULL
);
COMMENT ON TABLE walkover.counters IS 'The next free id of each kind. Writers take turns, so no sequence is needed.';
COMMENT ON COLUMN walkover.counters.name IS 'What the ids are for.';
COMMENT ON COLUMN walkover.counters.next IS 'The next free one.';
CREATE TABLE walkover.event_aliases (
    alias text NOT NULL,
    name text NOT NULL
);
COMMENT ON TABLE walkover.event_aliases IS 'Other names of events, as a person gave them.';
COMMENT ON COLUMN walkover.event_aliases.alias IS 'The other name, as plain words.';
COMMENT ON COLUMN walkover.event_aliases.name IS 'The name that it stands for.';
CREATE TABLE walkover.migrations (
    number integer NOT NULL,
    name text NOT NULL,
    sha256 text NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT migrations_number_check CHECK ((number > 0)),
    CONSTRAINT migrations_sha256_check CHECK ((sha256 ~ '^[0-9a-f]{64}$'::text))
);
COMMENT ON TABLE walkover.migrations IS 'The migrations that built this schema, each committed with its row here.';
COMMENT ON COLUMN walkover.migrations.number IS 'Its place in the order, from 1.';
COMMENT ON COLUMN walkover.migrations.name IS 'The name of its file.';
COMMENT ON COLUMN walkover.migrations.sha256 IS 'The SHA-256 of that file in hex, by which an edit is noticed.';
COMMENT ON COLUMN walkover.migrations.applied_at IS 'When it was applied.';
INSERT INTO walkover.changes VALUES (5, 11, 4, 2, NULL, '0-1, played, on hold, disputed [result-contradicts-board]', '1-0, played, rated, unspecified [ruling]');
INSERT INTO walkover.claims VALUES (1, 1, 1, 1, 1, 1, 1, 2, NULL, 20260402, NULL, 'win', 'loss', NULL, NULL, NULL, NULL, NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, true, false, false, '\x35000000000000000000000060ea36b2', NULL, NULL, 'd4', NULL);
INSERT INTO walkover.claims VALUES (2, 2, 2, 1, 1, 2, 1, 3, 1, 20260507, NULL, 'win', 'loss', NULL, NULL, NULL, NULL, NULL, NULL, 6, NULL, NULL, NULL, NULL, NULL, NULL, true, false, false, '\x0c2cc7000000000000000000d064e209', NULL, NULL, 'e4 e5 Nf3 Nc6 Bb5 a6', NULL);
INSERT INTO walkover.claims VALUES (4, 4, 4, 1, 1, 5, 14, 15, 1, 20260306, NULL, 'win', 'loss', NULL, NULL, NULL, NULL, 'white_mates', NULL, 13, NULL, 1, NULL, NULL, NULL, NULL, true, false, false, '\x0c2ca4085400000000000000be705ca2', NULL, NULL, 'e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1 Bxf7+ Ke7 Nd5#', NULL);
INSERT INTO walkover.claims VALUES (4, 4, 5, 1, 12, 4, 5, 6, 1, 20260306, NULL, 'win', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2310, 1990, NULL, NULL, true, false, false, NULL, NULL, NULL, NULL, '5 w 1');
INSERT INTO walkover.claims VALUES (4, 4, 5, 13, 16, 4, 6, 5, 1, 20260306, NULL, 'loss', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1990, 2310, NULL, NULL, false, true, false, NULL, NULL, NULL, NULL, '1 b 0');
INSERT INTO walkover.claims VALUES (5, 4, 4, 2, 11, 5, 16, 17, 1, 20260306, NULL, 'loss', 'win', NULL, 'time', NULL, NULL, NULL, NULL, 20, NULL, 2, NULL, NULL, NULL, NULL, true, false, false, '\x35c019a3d388000000000000eacd12d2', NULL, 'Termination	time forfeit
', 'd4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 O-O Nf3 h6 Bh4 b6 cxd5 Nxd5 Bxe7 Qxe7 Nxd5 exd5', NULL);
INSERT INTO walkover.claims VALUES (5, 4, 5, 4, 13, 4, 8, 7, 1, 20260306, NULL, 'win', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2205, 1915, NULL, NULL, false, true, false, NULL, NULL, NULL, NULL, '6 b 1');
INSERT INTO walkover.claims VALUES (5, 4, 5, 16, 17, 4, 7, 8, 1, 20260306, NULL, 'loss', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1915, 2205, NULL, NULL, true, false, false, NULL, NULL, NULL, NULL, '2 w 0');
INSERT INTO walkover.claims VALUES (6, 4, 4, 3, 23, 5, 18, 19, 1, 20260306, NULL, 'win', 'loss', NULL, NULL, NULL, NULL, NULL, NULL, 1, NULL, 3, NULL, NULL, NULL, NULL, true, false, false, '\x0c00000000000000000000001043d0e6', NULL, NULL, 'e4', NULL);
INSERT INTO walkover.claims VALUES (6, 4, 5, 7, 14, 4, 9, 10, 1, 20260306, NULL, 'forfeit_win', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2140, 1820, NULL, NULL, true, false, false, NULL, NULL, NULL, NULL, '7 w +');
INSERT INTO walkover.claims VALUES (6, 4, 5, 19, 18, 4, 10, 9, 1, 20260306, NULL, 'forfeit_loss', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1820, 2140, NULL, NULL, false, true, false, NULL, NULL, NULL, NULL, '3 b -');
INSERT INTO walkover.claims VALUES (7, 4, 4, 4, 33, 5, 20, 21, 1, 20260306, NULL, 'draw', 'draw', NULL, NULL, NULL, NULL, NULL, NULL, 14, NULL, 4, NULL, NULL, NULL, NULL, true, false, false, '\x0cfdebc80600000000000000eedb17e6', NULL, NULL, 'e4 e6 d4 d5 exd5 exd5 Nf3 Nf6 Bd3 Bd6 O-O O-O Bg5 Bg4', NULL);
INSERT INTO walkover.claims VALUES (7, 4, 5, 10, 15, 4, 12, 11, 1, 20260306, NULL, 'draw', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2075, 1745, NULL, NULL, false, true, false, NULL, NULL, NULL, NULL, '8 b =');
INSERT INTO walkover.claims VALUES (7, 4, 5, 22, 19, 4, 11, 12, 1, 20260306, NULL, 'draw', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1745, 2075, NULL, NULL, true, false, false, NULL, NULL, NULL, NULL, '4 w =');
INSERT INTO walkover.claims VALUES (8, 4, 4, 5, 43, 6, 17, 14, 2, 20260307, NULL, 'draw', 'draw', NULL, NULL, NULL, NULL, 'repetition', NULL, 14, NULL, 1, NULL, NULL, NULL, NULL, true, false, false, '\xad7b13c72400000000000000e90f660f', NULL, NULL, 'Nf3 Nf6 c4 c5 Nc3 Nc6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6', NULL);
INSERT INTO walkover.claims VALUES (8, 4, 5, 2, 12, 4, 5, 8, 2, 20260307, NULL, 'draw', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2310, 2205, NULL, NULL, false, true, false, NULL, NULL, NULL, NULL, '2 b =');
INSERT INTO walkover.claims VALUES (8, 4, 5, 5, 13, 4, 8, 5, 2, 20260307, NULL, 'draw', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2205, 2310, NULL, NULL, true, false, false, NULL, NULL, NULL, NULL, '1 w =');
INSERT INTO walkover.claims VALUES (9, 4, 4, 6, 53, 6, 22, 18, 2, 20260307, NULL, 'loss', 'win', NULL, NULL, NULL, NULL, NULL, NULL, 8, NULL, 2, NULL, NULL, NULL, NULL, true, false, false, '\x352328d700000000000000009bbb7d02', NULL, NULL, 'd4 Nf6 Nd2 e5 dxe5 Ng4 h3 Ne3', '1. d4 Nf6 2. Nd2 e5 3. dxe5 Ng4 4. h3 Ne3 {The queen is lost.} 0-1');
INSERT INTO walkover.claims VALUES (9, 4, 5, 8, 14, 4, 9, 13, 2, 20260307, NULL, 'win', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2140, 1610, NULL, NULL, false, true, false, NULL, NULL, NULL, NULL, '9 b 1');
INSERT INTO walkover.claims VALUES (9, 4, 5, 26, 20, 4, 13, 9, 2, 20260307, NULL, 'loss', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1610, 2140, NULL, NULL, true, false, false, NULL, NULL, NULL, NULL, '3 w 0');
INSERT INTO walkover.claims VALUES (10, 4, 4, 7, 63, 6, 21, 16, 2, 20260307, NULL, 'win', 'loss', NULL, NULL, NULL, NULL, NULL, NULL, 11, NULL, 3, NULL, NULL, NULL, NULL, true, false, false, '\x0c2c39350000000000000000a39779db', NULL, NULL, 'e4 e5 Nf3 f6 Nxe5 fxe5 Qh5+ g6 Qxe5+ Qe7 Qxh8', '1. e4 e5 2. Nf3 f6 +/- 3. Nxe5 fxe5 4. Qh5+ g6 5. Qxe5+ Qe7 6. Qxh8 1-0');
INSERT INTO walkover.claims VALUES (10, 4, 5, 11, 15, 4, 12, 7, 2, 20260307, NULL, 'win', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2075, 1915, NULL, NULL, true, false, false, NULL, NULL, NULL, NULL, '6 w 1');
INSERT INTO walkover.claims VALUES (10, 4, 5, 17, 17, 4, 7, 12, 2, 20260307, NULL, 'loss', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1915, 2075, NULL, NULL, false, true, false, NULL, NULL, NULL, NULL, '4 b 0');
INSERT INTO walkover.claims VALUES (11, 4, 4, 8, 73, 7, 14, 18, 3, 20260308, NULL, 'win', 'loss', NULL, NULL, NULL, NULL, 'white_mates', NULL, 11, NULL, 1, NULL, NULL, NULL, NULL, true, false, false, '\x0c4048f300000000000000009e6a772f', NULL, NULL, 'e4 c6 d4 d5 Nc3 dxe4 Nxe4 Nd7 Qe2 Ngf6 Nd6#', NULL);
INSERT INTO walkover.claims VALUES (11, 4, 5, 3, 12, 4, 5, 9, 3, 20260308, NULL, 'loss', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2310, 2140, NULL, NULL, true, false, false, NULL, NULL, NULL, NULL, '3 w 0');
INSERT INTO walkover.claims VALUES (11, 4, 5, 9, 14, 4, 9, 5, 3, 20260308, NULL, 'win', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2140, 2310, NULL, NULL, false, true, false, NULL, NULL, NULL, NULL, '1 b 1');
INSERT INTO walkover.claims VALUES (12, 4, 4, 9, 83, 7, 21, 17, 3, 20260308, NULL, 'loss', 'win', NULL, NULL, NULL, NULL, NULL, NULL, 16, NULL, 2, NULL, NULL, NULL, NULL, true, false, false, '\x35c0460783310000000000005b811241', NULL, NULL, 'd4 d5 c4 e5 dxe5 d4 e3 Bb4+ Bd2 dxe3 Bxb4 exf2+ Ke2 fxg1=N+ Rxg1 Bg4+', NULL);
INSERT INTO walkover.claims VALUES (12, 4, 5, 6, 13, 4, 8, 12, 3, 20260308, NULL, 'win', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2205, 2075, NULL, NULL, false, true, false, NULL, NULL, NULL, NULL, '4 b 1');
INSERT INTO walkover.claims VALUES (12, 4, 5, 12, 15, 4, 12, 8, 3, 20260308, NULL, 'loss', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2075, 2205, NULL, NULL, true, false, false, NULL, NULL, NULL, NULL, '2 w 0');
INSERT INTO walkover.claims VALUES (13, 4, 4, 10, 94, 7, 19, 20, 3, 20260308, NULL, 'pending', 'pending', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, 4, NULL, NULL, NULL, NULL, true, false, false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.claims VALUES (13, 4, 5, 21, 18, 4, 10, 11, 3, 20260308, NULL, 'forfeit_loss', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1820, 1745, NULL, NULL, true, false, false, NULL, NULL, NULL, NULL, '8 w -');
INSERT INTO walkover.claims VALUES (13, 4, 5, 24, 19, 4, 11, 10, 3, 20260308, NULL, 'forfeit_loss', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1745, 1820, NULL, NULL, false, true, false, NULL, NULL, NULL, NULL, '7 b -');
INSERT INTO walkover.claims VALUES (27, 4, 5, 14, 16, 4, 6, 11, 2, 20260307, NULL, 'win', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1990, 1745, NULL, NULL, true, false, false, NULL, NULL, NULL, NULL, '8 w 1');
INSERT INTO walkover.claims VALUES (27, 4, 5, 23, 19, 4, 11, 6, 2, 20260307, NULL, 'loss', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1745, 1990, NULL, NULL, false, true, false, NULL, NULL, NULL, NULL, '5 b 0');
INSERT INTO walkover.claims VALUES (28, 4, 5, 15, 16, 4, 6, 13, 3, 20260308, NULL, 'win', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1990, 1610, NULL, NULL, true, false, false, NULL, NULL, NULL, NULL, '9 w 1');
INSERT INTO walkover.claims VALUES (28, 4, 5, 27, 20, 4, 13, 6, 3, 20260308, NULL, 'loss', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1610, 1990, NULL, NULL, false, true, false, NULL, NULL, NULL, NULL, '5 b 0');
INSERT INTO walkover.claims VALUES (31, 4, 5, 18, 17, 4, 7, NULL, 3, 20260308, NULL, 'allocated_bye', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1915, NULL, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, '0000 - U');
INSERT INTO walkover.claims VALUES (33, 4, 5, 20, 18, 4, 10, NULL, 2, 20260307, NULL, 'half_point_bye', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1820, NULL, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, '0000 - H');
INSERT INTO walkover.claims VALUES (38, 4, 5, 25, 20, 4, 13, NULL, 1, 20260306, NULL, 'allocated_bye', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1610, NULL, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, '0000 - U');
INSERT INTO walkover.claims VALUES (3, 2, 3, 1, 1, 3, 4, 2, 2, 20260514, NULL, 'win', 'loss', NULL, NULL, NULL, NULL, NULL, NULL, 6, NULL, NULL, NULL, NULL, NULL, NULL, true, false, false, '\x780dd9000000000000000000136014e9', NULL, NULL, 'c4 e6 g3 d5 Bg2 Nf6', NULL);
INSERT INTO walkover.counters VALUES ('game', 41);
INSERT INTO walkover.counters VALUES ('event', 5);
INSERT INTO walkover.counters VALUES ('source', 6);
INSERT INTO walkover.counters VALUES ('heading', 8);
INSERT INTO walkover.counters VALUES ('person', 23);
INSERT INTO walkover.counters VALUES ('player', 14);
INSERT INTO walkover.counters VALUES ('note', 6);
INSERT INTO walkover.counters VALUES ('pin', 3);
INSERT INTO walkover.entries VALUES (4, 4, 1, 5, 5, 12, 1, 2310, 1983, 'ENG', 'FM', NULL, '1.5', 'sex	w
birth_date	1983/00/00
rank	4
');
INSERT INTO walkover.entries VALUES (4, 4, 2, 8, 8, 13, 2, 2205, 1986, 'GER', NULL, NULL, '2.5', 'sex	m
birth_date	1986/00/00
rank	2
');
INSERT INTO walkover.entries VALUES (4, 4, 3, 9, 9, 14, 3, 2140, 1989, 'TUR', NULL, NULL, '3', 'sex	w
birth_date	1989/00/00
rank	1
');
INSERT INTO walkover.entries VALUES (4, 4, 4, 12, 12, 15, 4, 2075, 1992, 'IND', NULL, NULL, '1.5', 'sex	m
birth_date	1992/00/00
rank	5
');
INSERT INTO walkover.entries VALUES (4, 4, 5, 6, 6, 16, 5, 1990, 1995, 'SWE', NULL, NULL, '2', 'sex	m
birth_date	1995/00/00
rank	3
');
INSERT INTO walkover.entries VALUES (4, 4, 6, 7, 7, 17, 6, 1915, 1998, 'EGY', NULL, NULL, '1', 'sex	w
birth_date	1998/00/00
rank	6
');
INSERT INTO walkover.entries VALUES (4, 4, 7, 10, 10, 18, 7, 1820, 2001, 'WLS', NULL, NULL, '0.5', 'sex	w
birth_date	2001/00/00
rank	8
');
INSERT INTO walkover.entries VALUES (4, 4, 8, 11, 11, 19, 8, 1745, 2004, 'FRA', NULL, NULL, '0.5', 'sex	m
birth_date	2004/00/00
rank	9
');
INSERT INTO walkover.entries VALUES (4, 4, 9, 13, 13, 20, 9, 1610, 2007, 'POR', NULL, NULL, '1', 'sex	w
birth_date	2007/00/00
rank	7
');
INSERT INTO walkover.events VALUES (1, 1, 20260402, 20260402, false, 'Club night', NULL, NULL);
INSERT INTO walkover.events VALUES (4, 4, 20260306, 20260308, false, 'Thornfield Spring Open 2026', NULL, 'Thornfield');
INSERT INTO walkover.events VALUES (2, 2, 20260507, 20260514, false, 'Final evening', NULL, NULL);
INSERT INTO walkover.game_findings VALUES (1, 1, 1, 1, 1, 1, 1, 'review', true, 'suspected_forfeit', 'a win with under two plies may be a forfeit; import its crosstable, or record a ruling');
INSERT INTO walkover.headings VALUES (2356867225421736877, 1, 1, NULL, 20260402, 20260402, NULL, NULL, false, false, false, 'Club night', NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.headings VALUES (-5746804496543967137, 4, 4, 5, 20260306, 20260308, NULL, 3, true, false, false, 'Thornfield Spring Open 2026', NULL, 'Thornfield', NULL, 'spring-open', 'federation	ENG
players	9
type	Individual: Swiss-System
arbiter	Rowan Hale
time_control	90 minutes and 30 seconds a move
');
INSERT INTO walkover.headings VALUES (-6679023231895245310, 5, 4, NULL, 20260306, 20260306, NULL, NULL, false, false, false, 'Thornfield Spring op', NULL, 'Thornfield ENG', NULL, NULL, NULL);
INSERT INTO walkover.headings VALUES (-6679023231895245310, 6, 4, NULL, 20260307, 20260307, NULL, NULL, false, false, false, 'Thornfield Spring op', NULL, 'Thornfield ENG', NULL, NULL, NULL);
INSERT INTO walkover.headings VALUES (-6679023231895245310, 7, 4, NULL, 20260308, 20260308, NULL, NULL, false, false, false, 'Thornfield Spring op', NULL, 'Thornfield ENG', NULL, NULL, NULL);
INSERT INTO walkover.headings VALUES (-3674966124932540139, 2, 2, NULL, 20260507, 20260507, 1, NULL, false, false, false, 'Club cup', NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.headings VALUES (1888101375872590346, 3, 2, NULL, 20260514, 20260514, 1, NULL, false, false, false, 'Final evening', NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.migrations VALUES (1, '001_schema.sql', '40fdf7d5e4bb6d7f1769f82b445f49d831eaf7fe2939df96ec7024e23ea1c214', '2026-12-27 13:31:33.759148+00');
INSERT INTO walkover.migrations VALUES (2, '002_ratings.sql', 'c8f31031db89cb1f5b0be593cc9b81dd8e47d9b6feb7307ca67451425e301041', '2026-12-27 13:31:33.87199+00');
INSERT INTO walkover.migrations VALUES (3, '003_audit.sql', 'bbf4d02f31a6a4f3c77164d6007d183437ed357670d720e9178568ebe46d7cc1', '2026-12-27 13:31:33.880405+00');
INSERT INTO walkover.pairings VALUES (1, 1, 1, 2, NULL, 20260402, 1, 1, '1-0', NULL, 'hold', 'suspected_forfeit', NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false, 'win-without-play');
INSERT INTO walkover.pairings VALUES (4, 4, 5, 6, 1, 20260306, 4, 1, '1-0', NULL, 'yes', 'checkmate', NULL, NULL, NULL, 1, 2310, 1990, true, true, false, 'checkmate');
INSERT INTO walkover.pairings VALUES (5, 4, 7, 8, 1, 20260306, 4, 2, '0-1', NULL, 'yes', 'time', NULL, NULL, NULL, 2, 1915, 2205, true, true, false, 'time');
INSERT INTO walkover.pairings VALUES (6, 4, 9, 10, 1, 20260306, 4, 3, '+/-', NULL, 'no', 'forfeit', NULL, NULL, NULL, 3, 2140, 1820, true, false, false, 'forfeit');
INSERT INTO walkover.pairings VALUES (7, 4, 11, 12, 1, 20260306, 4, 4, '1/2-1/2', NULL, 'yes', 'unspecified', NULL, NULL, NULL, 4, 1745, 2075, true, true, false, 'played');
INSERT INTO walkover.pairings VALUES (8, 4, 8, 5, 2, 20260307, 4, 5, '1/2-1/2', NULL, 'yes', 'repetition', NULL, NULL, NULL, 1, 2205, 2310, true, true, false, 'repetition');
INSERT INTO walkover.pairings VALUES (9, 4, 13, 9, 2, 20260307, 4, 6, '0-1', NULL, 'yes', 'unspecified', NULL, NULL, NULL, 2, 1610, 2140, true, true, false, 'played');
INSERT INTO walkover.pairings VALUES (10, 4, 12, 7, 2, 20260307, 4, 7, '1-0', NULL, 'yes', 'unspecified', NULL, NULL, NULL, 3, 2075, 1915, true, true, false, 'played');
INSERT INTO walkover.pairings VALUES (12, 4, 12, 8, 3, 20260308, 4, 9, '0-1', NULL, 'yes', 'unspecified', NULL, NULL, NULL, 2, 2075, 2205, true, true, false, 'played');
INSERT INTO walkover.pairings VALUES (13, 4, 10, 11, 3, 20260308, 4, 10, '-/-', NULL, 'no', 'double_forfeit', NULL, NULL, NULL, 4, 1820, 1745, true, false, false, 'double-forfeit');
INSERT INTO walkover.pairings VALUES (27, 4, 6, 11, 2, 20260307, NULL, NULL, '1-0', NULL, 'yes', 'unspecified', NULL, NULL, NULL, NULL, 1990, 1745, true, true, false, 'played-by-report');
INSERT INTO walkover.pairings VALUES (28, 4, 6, 13, 3, 20260308, NULL, NULL, '1-0', NULL, 'yes', 'unspecified', NULL, NULL, NULL, NULL, 1990, 1610, true, true, false, 'played-by-report');
INSERT INTO walkover.pairings VALUES (31, 4, 7, NULL, 3, 20260308, NULL, NULL, NULL, NULL, 'no', NULL, NULL, 'allocated_bye', '1', NULL, 1915, NULL, false, NULL, false, 'allocated-bye');
INSERT INTO walkover.pairings VALUES (33, 4, 10, NULL, 2, 20260307, NULL, NULL, NULL, NULL, 'no', NULL, NULL, 'half_point_bye', '0.5', NULL, 1820, NULL, false, NULL, false, 'half-point-bye');
INSERT INTO walkover.pairings VALUES (38, 4, 13, NULL, 1, 20260306, NULL, NULL, NULL, NULL, 'no', NULL, NULL, 'allocated_bye', '1', NULL, 1610, NULL, false, NULL, false, 'allocated-bye');
INSERT INTO walkover.pairings VALUES (11, 4, 5, 9, 3, 20260308, 4, 8, '1-0', NULL, 'yes', 'unspecified', NULL, NULL, NULL, 1, 2310, 2140, true, true, false, 'ruling');
INSERT INTO walkover.pairings VALUES (3, 2, 4, 2, 2, 20260514, 3, 1, '1-0', NULL, 'yes', 'unspecified', NULL, NULL, NULL, NULL, NULL, NULL, true, true, false, 'played');
INSERT INTO walkover.pairings VALUES (2, 2, 4, 3, 1, 20260507, 2, 1, '1-0', NULL, 'yes', 'unspecified', NULL, NULL, NULL, NULL, NULL, NULL, true, true, false, 'played');
INSERT INTO walkover.persons VALUES (-3180352508512984469, 4056098169053663398, -1082104799066698731, 2, 2, 'name', NULL, NULL, 10344, false, 'Pine, Pia', NULL, NULL);
INSERT INTO walkover.persons VALUES (-4366255480460439205, 6617649677029472140, 6957669442141476167, 3, 3, 'name', NULL, NULL, 14769, false, 'Rowan, Rolf', NULL, NULL);
INSERT INTO walkover.persons VALUES (4260059683850219770, 5676227279773036501, -6782764824059523618, 14, NULL, NULL, NULL, NULL, 23973, false, 'Alder, Ann', NULL, NULL);
INSERT INTO walkover.persons VALUES (9138915684814304715, 5679311724577578652, 3604595183683222162, 15, NULL, NULL, NULL, NULL, 2029, false, 'Elmstroem, Erik', NULL, NULL);
INSERT INTO walkover.persons VALUES (-4793357115545386149, 2842472135674274562, 2843186695268435862, 16, NULL, NULL, NULL, NULL, 6928, false, 'Fir, Farida', NULL, NULL);
INSERT INTO walkover.persons VALUES (2239485940071193231, -384120760995597912, -384120760995597912, 17, NULL, NULL, NULL, NULL, 6668, false, 'Birch, B.', NULL, NULL);
INSERT INTO walkover.persons VALUES (-6275501991026635983, 4149142606940316807, 6202916613224069381, 18, NULL, NULL, NULL, NULL, 20629, false, 'Cedar, Cagla', NULL, NULL);
INSERT INTO walkover.persons VALUES (8228513133621692991, -714743703086692656, -5759856768347214045, 19, NULL, NULL, NULL, NULL, 30230, false, 'Gorse, Gwen', NULL, NULL);
INSERT INTO walkover.persons VALUES (-2605826537972925778, -8882682801823939130, 8101871506349215475, 20, NULL, NULL, NULL, NULL, 7433, false, 'Hazel, Hugo', NULL, NULL);
INSERT INTO walkover.persons VALUES (5999315975758654608, 7206085799319817745, 5957111705740840049, 21, NULL, NULL, NULL, NULL, 8954, false, 'Damson, Dev', NULL, NULL);
INSERT INTO walkover.persons VALUES (-6974064202859156607, 4982041457869884273, -7351771961616848181, 22, NULL, NULL, NULL, NULL, 8785, false, 'Ivy, Ines', NULL, NULL);
INSERT INTO walkover.persons VALUES (4260059683850219770, 5676227279773036501, -6782764824059523618, 5, 5, 'fide_id', 990000101, NULL, 23973, false, 'Alder, Ann', NULL, NULL);
INSERT INTO walkover.persons VALUES (-3935700144035498763, -384120760995597912, 3558818174244176560, 8, 8, 'fide_id', 990000102, NULL, 6668, false, 'Birch, Benedikt', NULL, NULL);
INSERT INTO walkover.persons VALUES (-271090072052319380, 4149142606940316807, 6202916613224069381, 9, 9, 'fide_id', 990000103, NULL, 20629, false, 'Cedar, Çağla', NULL, NULL);
INSERT INTO walkover.persons VALUES (5999315975758654608, 7206085799319817745, 5957111705740840049, 12, 12, 'fide_id', 990000104, NULL, 8954, false, 'Damson, Dev', NULL, NULL);
INSERT INTO walkover.persons VALUES (-5684633702354019927, 5679311724577578652, 3604595183683222162, 6, 6, 'fide_id', 990000105, NULL, 2029, false, 'Elmström, Erik', NULL, NULL);
INSERT INTO walkover.persons VALUES (-4793357115545386149, 2842472135674274562, 2843186695268435862, 7, 7, 'fide_id', 990000106, NULL, 6928, false, 'Fir, Farida', NULL, NULL);
INSERT INTO walkover.persons VALUES (8228513133621692991, -714743703086692656, -5759856768347214045, 10, 10, 'fide_id', 990000107, NULL, 30230, false, 'Gorse, Gwen', NULL, NULL);
INSERT INTO walkover.persons VALUES (-2605826537972925778, -8882682801823939130, 8101871506349215475, 11, 11, 'fide_id', 990000108, NULL, 7433, false, 'Hazel, Hugo', NULL, NULL);
INSERT INTO walkover.persons VALUES (-6974064202859156607, 4982041457869884273, -7351771961616848181, 13, 13, 'fide_id', 990000109, NULL, 8785, false, 'Ivy, Ines', NULL, NULL);
INSERT INTO walkover.persons VALUES (-3125091949177400242, 730913775945786652, -3902680148855347213, 1, 1, 'decision', NULL, 2, 29270, false, 'Oak, Ola', NULL, NULL);
INSERT INTO walkover.persons VALUES (-9126314296531663841, 1893384622129639193, -3902680148855347213, 4, 1, 'decision', NULL, 2, 21646, false, 'Ekholm, Ola', NULL, NULL);
INSERT INTO walkover.players VALUES (2, NULL, 'Pine, Pia', NULL);
INSERT INTO walkover.players VALUES (3, NULL, 'Rowan, Rolf', NULL);
INSERT INTO walkover.players VALUES (5, 990000101, 'Alder, Ann', NULL);
INSERT INTO walkover.players VALUES (6, 990000105, 'Elmström, Erik', NULL);
INSERT INTO walkover.players VALUES (7, 990000106, 'Fir, Farida', NULL);
INSERT INTO walkover.players VALUES (8, 990000102, 'Birch, Benedikt', NULL);
INSERT INTO walkover.players VALUES (9, 990000103, 'Cedar, Çağla', NULL);
INSERT INTO walkover.players VALUES (10, 990000107, 'Gorse, Gwen', NULL);
INSERT INTO walkover.players VALUES (11, 990000108, 'Hazel, Hugo', NULL);
INSERT INTO walkover.players VALUES (12, 990000104, 'Damson, Dev', NULL);
INSERT INTO walkover.players VALUES (13, 990000109, 'Ivy, Ines', NULL);
INSERT INTO walkover.players VALUES (1, NULL, 'Ekholm, Ola', NULL);
INSERT INTO walkover.reasons VALUES ('unspecified', 'No source says how the game ended.');
INSERT INTO walkover.reasons VALUES ('checkmate', 'The game ended in mate.');
INSERT INTO walkover.reasons VALUES ('stalemate', 'The game ended in stalemate.');
INSERT INTO walkover.reasons VALUES ('dead_position', 'Neither player could mate.');
INSERT INTO walkover.reasons VALUES ('repetition', 'Drawn with a position standing for the third time or more.');
INSERT INTO walkover.reasons VALUES ('fifty_moves', 'Drawn after fifty moves or more without a capture or a pawn move.');
INSERT INTO walkover.reasons VALUES ('resignation', 'A source says that the loser resigned.');
INSERT INTO walkover.reasons VALUES ('agreement', 'A source says that the draw was agreed.');
INSERT INTO walkover.reasons VALUES ('time', 'A flag fell after both had moved.');
INSERT INTO walkover.reasons VALUES ('penalty', 'The arbiter set the score after both had moved.');
INSERT INTO walkover.reasons VALUES ('adjudication', 'A third party decided the unfinished game.');
INSERT INTO walkover.reasons VALUES ('abandoned', 'A player left after both had moved.');
INSERT INTO walkover.reasons VALUES ('emergency', 'An emergency ended the game.');
INSERT INTO walkover.reasons VALUES ('forfeit', 'One player wins a game that was not played.');
INSERT INTO walkover.reasons VALUES ('double_forfeit', 'Both players lose a game that was not played.');
INSERT INTO walkover.reasons VALUES ('suspected_forfeit', 'A plain result is recorded, but the evidence suggests that the game was not played.');
INSERT INTO walkover.reasons VALUES ('before_moves', 'Decided at the board before both had moved, as by a penalty.');
INSERT INTO walkover.reasons VALUES ('unplayed', 'Not played, with a draw, part of a point or no result.');
INSERT INTO walkover.reasons VALUES ('pending', 'There is no result yet.');
INSERT INTO walkover.reasons VALUES ('disputed', 'The sources contradict each other or the board.');
INSERT INTO walkover.reasons VALUES ('cancelled', 'The pairing was replaced or annulled.');
INSERT INTO walkover.reasons VALUES ('overturned', 'The result for the standings is not the one reached on the board.');
INSERT INTO walkover.rule_sets VALUES (1, 'fide', '9a846b1feaa33dda2d796bacf3219cd825c995b7de13000e144d851e9265fe72', '{fide}', '{""}');
INSERT INTO walkover.rulings VALUES (4, 11, 4, '2026-12-27 13:31:34.14207+00', 'R. Hale', 'both scoresheets show the mate', '1-0', NULL, 'yes', 'yes', NULL, NULL, -1178477906297907493, NULL, NULL, NULL);
INSERT INTO walkover.runs VALUES (1, '2026-12-27 13:31:33.896433+00', '2026-12-27 13:31:33.946782+00', 'import', '0.1.0', 1, 18, 22, 0, 0, 5, 0, 0, 1, 41);
INSERT INTO walkover.runs VALUES (2, '2026-12-27 13:31:34.14207+00', '2026-12-27 13:31:34.231709+00', 'decide', '0.1.0', 1, 0, 0, 0, 0, 0, 0, 0, 41, 41);
INSERT INTO walkover.runs VALUES (3, '2026-12-27 13:31:34.374135+00', '2026-12-27 13:31:34.500312+00', 'events merge', '0.1.0', 1, 0, 0, 0, 0, 0, 0, 0, 41, 41);
INSERT INTO walkover.runs VALUES (4, '2026-12-27 13:31:34.640453+00', '2026-12-27 13:31:34.709518+00', 'players merge', '0.1.0', 1, 0, 0, 0, 0, 0, 0, 0, 41, 41);
INSERT INTO walkover.sources VALUES (1, 1, '/inbox/club.pgn', '6188dfb2d958fdce7b4d41669ac57779b3f0a62be94c13f65f597d987648bd34', 118, 'pgn', 'UTF-8', 1, false, true, NULL);
INSERT INTO walkover.sources VALUES (2, 1, '/inbox/cup.pgn', 'd0d5de67b667022a78902c910bf336dddef40415519c1e09e878c3f923e185d9', 142, 'pgn', 'UTF-8', 1, false, true, NULL);
INSERT INTO walkover.sources VALUES (3, 1, '/inbox/final.pgn', '29f41eb102503127984ff10c6e1d3b410979b50ebf7149a6f91280e3e4bae6e3', 147, 'pgn', 'UTF-8', 1, false, true, NULL);
INSERT INTO walkover.sources VALUES (4, 1, '/inbox/spring-open.pgn', '0a36d9eea08108ccef3243b0ec15016e4b34ef43d533d469a8d419e8b9a82874', 2203, 'pgn', 'UTF-8', 10, false, true, NULL);
INSERT INTO walkover.sources VALUES (5, 1, '/inbox/spring-open.trf', '1351943e8a3b6219452e2b41c988a2440a1f1823743e7045c1925a3a9fb006bd', 1381, 'trf', 'UTF-8', 27, false, false, NULL);
ALTER TABLE ONLY walkover.acceptances
    ADD CONSTRAINT acceptances_pkey PRIMARY KEY (finding_id);
ALTER TABLE ONLY walkover.changes
    ADD CONSTRAINT changes_pkey PRIMARY KEY (event_id, game_id, change_id);
ALTER TABLE ONLY walkover.claims
    ADD CONSTRAINT claims_pkey PRIMARY KEY (event_id, game_id, source_id, ordinal);
ALTER TABLE ONLY walkover.counters
    ADD CONSTRAINT counters_pkey PRIMARY KEY (name);
ALTER TABLE ONLY walkover.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (event_id, heading_id, ordinal);
ALTER TABLE ONLY walkover.event_aliases
    ADD CONSTRAINT event_aliases_pkey PRIMARY KEY (alias);
ALTER TABLE ONLY walkover.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (event_id);
ALTER TABLE ONLY walkover.game_findings
    ADD CONSTRAINT game_findings_pkey PRIMARY KEY (event_id, game_id, finding_id);
ALTER TABLE ONLY walkover.headings
    ADD CONSTRAINT headings_pkey PRIMARY KEY (heading_id);
ALTER TABLE ONLY walkover.list_rows
    ADD CONSTRAINT list_rows_pkey PRIMARY KEY (source_id, fide_id);
ALTER TABLE ONLY walkover.listed_players
    ADD CONSTRAINT listed_players_pkey PRIMARY KEY (fide_id);
ALTER TABLE ONLY walkover.listed_players
    ADD CONSTRAINT listed_players_player_id_key UNIQUE (player_id);
ALTER TABLE ONLY walkover.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (number);
ALTER TABLE ONLY walkover.pairings
    ADD CONSTRAINT pairings_pkey PRIMARY KEY (event_id, game_id);
ALTER TABLE ONLY walkover.persons
    ADD CONSTRAINT persons_pkey PRIMARY KEY (person_id);
ALTER TABLE ONLY walkover.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY walkover.rating_lists
    ADD CONSTRAINT rating_lists_source_id_kind_key UNIQUE (source_id, kind);
ALTER TABLE ONLY walkover.reasons
    ADD CONSTRAINT reasons_pkey PRIMARY KEY (reason);
ALTER TABLE ONLY walkover.rejects
    ADD CONSTRAINT rejects_pkey PRIMARY KEY (reject_id);
ALTER TABLE ONLY walkover.rule_sets
    ADD CONSTRAINT rule_sets_pkey PRIMARY KEY (rule_set_id);
ALTER TABLE ONLY walkover.rule_sets
    ADD CONSTRAINT rule_sets_sha256_key UNIQUE (sha256);
ALTER TABLE ONLY walkover.rulings
    ADD CONSTRAINT rulings_pkey PRIMARY KEY (event_id, game_id, ruling_id);
ALTER TABLE ONLY walkover.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (run_id);
ALTER TABLE ONLY walkover.source_findings
    ADD CONSTRAINT source_findings_pkey PRIMARY KEY (finding_id);
ALTER TABLE ONLY walkover.sources
    ADD CONSTRAINT sources_pkey PRIMARY KEY (source_id);
ALTER TABLE ONLY walkover.sources
    ADD CONSTRAINT sources_sha256_key UNIQUE (sha256);
CREATE INDEX changes_by_merged_game ON walkover.changes USING btree (merged_game_id) WHERE (merged_game_id IS NOT NULL);
CREATE INDEX changes_by_run ON walkover.changes USING btree (run_id);
CREATE INDEX entries_by_participant ON walkover.entries USING btree (participant_id);
CREATE INDEX events_by_lead ON walkover.events USING btree (lead_event_id);
CREATE INDEX headings_by_event ON walkover.headings USING btree (event_id);
CREATE INDEX headings_by_name ON walkover.headings USING btree (name_key);
CREATE INDEX headings_by_source ON walkover.headings USING btree (source_id) WHERE (source_id IS NOT NULL);
CREATE INDEX pairings_by_black ON walkover.pairings USING btree (black_id);
CREATE INDEX pairings_by_id ON walkover.pairings USING btree (game_id);
CREATE INDEX pairings_by_white ON walkover.pairings USING btree (white_id, black_id);
CREATE INDEX persons_by_fide_id ON walkover.persons USING btree (fide_id) WHERE (fide_id IS NOT NULL);
CREATE INDEX persons_by_first_key ON walkover.persons USING btree (first_key, stem);
CREATE INDEX persons_by_identity ON walkover.persons USING btree (identity);
CREATE INDEX persons_by_last_key ON walkover.persons USING btree (last_key, stem);
CREATE INDEX persons_by_national_id ON walkover.persons USING btree (national_id) WHERE (national_id IS NOT NULL);
CREATE INDEX persons_by_pin ON walkover.persons USING btree (pin) WHERE (pin IS NOT NULL);
CREATE INDEX persons_by_player ON walkover.persons USING btree (player_id);
CREATE INDEX players_by_fide_id ON walkover.players USING btree (fide_id) WHERE (fide_id IS NOT NULL);
CREATE INDEX rejects_by_path ON walkover.rejects USING hash (path);
CREATE INDEX source_findings_by_source ON walkover.source_findings USING btree (source_id);
CREATE INDEX sources_by_path ON walkover.sources USING hash (path);
ALTER TABLE ONLY walkover.changes
    ADD CONSTRAINT changes_run_id_fkey FOREIGN KEY (run_id) REFERENCES walkover.runs(run_id);
ALTER TABLE ONLY walkover.claims
    ADD CONSTRAINT claims_event_id_game_id_fkey FOREIGN KEY (event_id, game_id) REFERENCES walkover.pairings(event_id, game_id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY walkover.claims
    ADD CONSTRAINT claims_heading_id_fkey FOREIGN KEY (heading_id) REFERENCES walkover.headings(heading_id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY walkover.claims
    ADD CONSTRAINT claims_opponent_id_fkey FOREIGN KEY (opponent_id) REFERENCES walkover.persons(person_id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY walkover.claims
    ADD CONSTRAINT claims_person_id_fkey FOREIGN KEY (person_id) REFERENCES walkover.persons(person_id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY walkover.claims
    ADD CONSTRAINT claims_source_id_fkey FOREIGN KEY (source_id) REFERENCES walkover.sources(source_id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY walkover.entries
    ADD CONSTRAINT entries_event_id_fkey FOREIGN KEY (event_id) REFERENCES walkover.events(event_id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY walkover.entries
    ADD CONSTRAINT entries_heading_id_fkey FOREIGN KEY (heading_id) REFERENCES walkover.headings(heading_id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY walkover.entries
    ADD CONSTRAINT entries_participant_id_fkey FOREIGN KEY (participant_id) REFERENCES walkover.persons(person_id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY walkover.entries
    ADD CONSTRAINT entries_person_id_fkey FOREIGN KEY (person_id) REFERENCES walkover.persons(person_id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY walkover.game_findings
    ADD CONSTRAINT game_findings_event_id_game_id_fkey FOREIGN KEY (event_id, game_id) REFERENCES walkover.pairings(event_id, game_id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY walkover.game_findings
    ADD CONSTRAINT game_findings_run_id_fkey FOREIGN KEY (run_id) REFERENCES walkover.runs(run_id);
ALTER TABLE ONLY walkover.headings
    ADD CONSTRAINT headings_event_id_fkey FOREIGN KEY (event_id) REFERENCES walkover.events(event_id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY walkover.headings
    ADD CONSTRAINT headings_source_id_fkey FOREIGN KEY (source_id) REFERENCES walkover.sources(source_id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY walkover.pairings
    ADD CONSTRAINT pairings_black_id_fkey FOREIGN KEY (black_id) REFERENCES walkover.persons(person_id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY walkover.pairings
    ADD CONSTRAINT pairings_event_id_fkey FOREIGN KEY (event_id) REFERENCES walkover.events(event_id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY walkover.pairings
    ADD CONSTRAINT pairings_white_id_fkey FOREIGN KEY (white_id) REFERENCES walkover.persons(person_id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY walkover.persons
    ADD CONSTRAINT persons_player_id_fkey FOREIGN KEY (player_id) REFERENCES walkover.players(player_id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY walkover.rating_lists
    ADD CONSTRAINT rating_lists_source_id_fkey FOREIGN KEY (source_id) REFERENCES walkover.sources(source_id) ON DELETE CASCADE;
ALTER TABLE ONLY walkover.rejects
    ADD CONSTRAINT rejects_run_id_fkey FOREIGN KEY (run_id) REFERENCES walkover.runs(run_id);
ALTER TABLE ONLY walkover.rejects
    ADD CONSTRAINT rejects_source_id_fkey FOREIGN KEY (source_id) REFERENCES walkover.sources(source_id) ON DELETE CASCADE;
ALTER TABLE ONLY walkover.rulings
    ADD CONSTRAINT rulings_event_id_game_id_fkey FOREIGN KEY (event_id, game_id) REFERENCES walkover.pairings(event_id, game_id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY walkover.runs
    ADD CONSTRAINT runs_rule_set_id_fkey FOREIGN KEY (rule_set_id) REFERENCES walkover.rule_sets(rule_set_id);
ALTER TABLE ONLY walkover.source_findings
    ADD CONSTRAINT source_findings_run_id_fkey FOREIGN KEY (run_id) REFERENCES walkover.runs(run_id);
ALTER TABLE ONLY walkover.source_findings
    ADD CONSTRAINT source_findings_source_id_fkey FOREIGN KEY (source_id) REFERENCES walkover.sources(source_id) ON DELETE CASCADE;
ALTER TABLE ONLY walkover.sources
    ADD CONSTRAINT sources_grown_from_id_fkey FOREIGN KEY (grown_from_id) REFERENCES walkover.sources(source_id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY walkover.sources
    ADD CONSTRAINT sources_run_id_fkey FOREIGN KEY (run_id) REFERENCES walkover.runs(run_id);
