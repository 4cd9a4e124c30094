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
CREATE TYPE walkover.category AS ENUM (
    'tie_break',
    'armageddon',
    'online',
    'correspondence',
    'engine',
    'chess960'
);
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
    'other',
    'odds'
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
CREATE FUNCTION walkover.counted_day(day integer, roundless boolean, event_day integer) RETURNS integer
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN (((day % 100) > 0) OR roundless) THEN day WHEN ((day IS NULL) OR (day = ANY (ARRAY[((event_day / 100) * 100), ((event_day / 10000) * 10000)]))) THEN event_day ELSE day END;
COMMENT ON FUNCTION walkover.counted_day(day integer, roundless boolean, event_day integer) IS 'The YYYYMMDD under which a pairing is counted: its own, or its event''s last where that says more and agrees.';
CREATE FUNCTION walkover.day_text(day integer) RETURNS text
    LANGUAGE sql STABLE PARALLEL SAFE
    RETURN regexp_replace(to_char(day, 'FM0000"-"00"-"00'::text), '(-00)+$'::text, ''::text);
COMMENT ON FUNCTION walkover.day_text(day integer) IS 'A YYYYMMDD number as 2026-03-31, 2026-03 or 2026.';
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
CREATE FUNCTION walkover.month_date(month integer) RETURNS date
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN make_date((month / 12), ((month % 12) + 1), 1);
COMMENT ON FUNCTION walkover.month_date(month integer) IS 'The first day of a month that is counted from January of the year 0.';
CREATE FUNCTION walkover.white_points(result walkover.result) RETURNS numeric
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN (result = ANY (ARRAY['1-0'::walkover.result, '+/-'::walkover.result])) THEN (1)::numeric WHEN (result = ANY (ARRAY['1/2-1/2'::walkover.result, '1/2-0'::walkover.result])) THEN 0.5 WHEN (result <> '*'::walkover.result) THEN (0)::numeric ELSE NULL::numeric END;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE walkover.claims (
    game_id bigint NOT NULL,
    event_id integer NOT NULL,
    source_id integer NOT NULL,
    ordinal integer NOT NULL,
    line integer NOT NULL,
    heading_id integer NOT NULL,
    name_id integer NOT NULL,
    opponent_id integer,
    round integer,
    day integer,
    game_tag integer,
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
    score smallint,
    weights text,
    category walkover.category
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
COMMENT ON TABLE walkover.claims IS 'What one source says of one pairing or round. Only the columns that say where it is matched ever change.';
COMMENT ON COLUMN walkover.claims.game_id IS 'The pairing that it is matched to.';
COMMENT ON COLUMN walkover.claims.event_id IS 'That pairing''s event.';
COMMENT ON COLUMN walkover.claims.source_id IS 'The source.';
COMMENT ON COLUMN walkover.claims.ordinal IS 'Its number within the source, from 1.';
COMMENT ON COLUMN walkover.claims.line IS 'The line or row where it begins.';
COMMENT ON COLUMN walkover.claims.heading_id IS 'How the source names the event.';
COMMENT ON COLUMN walkover.claims.name_id IS 'The name of the row''s own player; White''s in a PGN record.';
COMMENT ON COLUMN walkover.claims.opponent_id IS 'The opponent''s name, if one is given.';
COMMENT ON COLUMN walkover.claims.round IS 'The round as stated.';
COMMENT ON COLUMN walkover.claims.day IS 'YYYYMMDD, with 00 for an unknown part.';
COMMENT ON COLUMN walkover.claims.game_tag IS 'A hash of the game''s web address or start time, which tells apart games of the same players on one day.';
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
COMMENT ON COLUMN walkover.claims.score IS 'The sum of the weights by which it was matched to its game; null for the claim that began the game.';
COMMENT ON COLUMN walkover.claims.weights IS 'Each field of that comparison with its level and its weight.';
COMMENT ON COLUMN walkover.claims.category IS 'What the source''s tags or heading show; null for an ordinary game.';
CREATE TABLE walkover.pairings (
    game_id bigint NOT NULL,
    event_id integer NOT NULL,
    white_name_id integer NOT NULL,
    black_name_id integer,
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
    first_copy_id bigint,
    category walkover.category,
    white_national_rating smallint,
    black_national_rating smallint,
    white_id integer,
    black_id integer,
    CONSTRAINT game_or_bye CHECK (
CASE
    WHEN (black_name_id IS NULL) THEN ((status IS NOT NULL) AND (result IS NULL) AND (reason IS NULL) AND (rated = 'no'::walkover.rated))
    ELSE ((status IS NULL) AND (points IS NULL) AND (result IS NOT NULL) AND (reason IS NOT NULL))
END),
    CONSTRAINT only_played_games_are_rated CHECK ((((rated <> 'yes'::walkover.rated) OR ((played IS TRUE) AND (result <> '*'::walkover.result))) AND ((rating_result IS NULL) OR ((played IS TRUE) AND (rating_result <> ALL (ARRAY['*'::walkover.result, '+/-'::walkover.result, '-/+'::walkover.result, '-/-'::walkover.result])))))),
    CONSTRAINT pairings_check CHECK (((first_copy_id IS NULL) OR (rated = 'hold'::walkover.rated))),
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
COMMENT ON COLUMN walkover.pairings.white_name_id IS 'White''s name; the first named when colours are unknown; the only name of a round with no opponent.';
COMMENT ON COLUMN walkover.pairings.black_name_id IS 'Black''s name; null for a round with no opponent.';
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
COMMENT ON COLUMN walkover.pairings.first_copy_id IS 'The rated game of which this one is held as a second copy.';
COMMENT ON COLUMN walkover.pairings.category IS 'Null for an ordinary game at a board.';
COMMENT ON COLUMN walkover.pairings.white_national_rating IS 'A rating that its source marks as national. white_rating is FIDE''s.';
COMMENT ON COLUMN walkover.pairings.black_national_rating IS 'The same for Black.';
COMMENT ON COLUMN walkover.pairings.white_id IS 'The player of white_name_id, kept here so that an index can find it. Null for a placeholder, and if the game is retired.';
COMMENT ON COLUMN walkover.pairings.black_id IS 'The same for Black.';
CREATE VIEW chess.audit_claims AS
 SELECT c.event_id,
    c.game_id,
    c.source_id,
    c.line,
    c.superseded,
    c.plies,
    c.says_forfeit,
    c.says_played,
    c.white_points,
    (c.says_played AND (c.white_points IS NOT NULL) AND (((g.reason = ANY (ARRAY['forfeit'::walkover.reason, 'double_forfeit'::walkover.reason])) AND (g.rated <> 'hold'::walkover.rated) AND (NOT g.retired)) IS TRUE)) AS hides_forfeit
   FROM (( SELECT claims.event_id,
            claims.game_id,
            claims.source_id,
            claims.line,
            claims.superseded,
            claims.plies,
            ((claims.mark = ANY (ARRAY['forfeit_win'::walkover.mark, 'forfeit_draw'::walkover.mark, 'forfeit_loss'::walkover.mark])) OR (NOT (claims.ending IS DISTINCT FROM 'forfeit'::walkover.ending))) AS says_forfeit,
            ((claims.mark = ANY (ARRAY['win'::walkover.mark, 'draw'::walkover.mark, 'loss'::walkover.mark])) AND (claims.cause IS NULL) AND ((claims.ending = ANY (ARRAY['forfeit'::walkover.ending, 'before_moves'::walkover.ending, 'time'::walkover.ending, 'abandoned'::walkover.ending, 'penalty'::walkover.ending])) IS NOT TRUE)) AS says_played,
                CASE
                    WHEN (claims.mark = 'draw'::walkover.mark) THEN 0.5
                    WHEN ((claims.mark = 'win'::walkover.mark) OR ((claims.mark = 'loss'::walkover.mark) AND (claims.opponent_mark = 'win'::walkover.mark))) THEN (
                    CASE
                        WHEN ((claims.mark = 'win'::walkover.mark) <> claims.reversed) THEN 1
                        ELSE 0
                    END)::numeric
                    ELSE NULL::numeric
                END AS white_points
           FROM walkover.claims) c
     LEFT JOIN walkover.pairings g USING (event_id, game_id));
COMMENT ON VIEW chess.audit_claims IS 'One row a claim, with whether it calls its game forfeited or played, and whether it hides a forfeit.';
COMMENT ON COLUMN chess.audit_claims.event_id IS 'The event, in chess.events.';
COMMENT ON COLUMN chess.audit_claims.game_id IS 'The game that the claim is matched to, or the pairing_id of a round with no opponent.';
COMMENT ON COLUMN chess.audit_claims.source_id IS 'The source file, in chess.sources.';
COMMENT ON COLUMN chess.audit_claims.line IS 'The line or row of the source where the claim begins.';
COMMENT ON COLUMN chess.audit_claims.superseded IS 'True when a later version of the source replaces this claim.';
COMMENT ON COLUMN chess.audit_claims.plies IS 'The number of half-moves in the legal main line; null for a table.';
COMMENT ON COLUMN chess.audit_claims.says_forfeit IS 'True when the claim has a forfeit sign, or says in words that the game was forfeited.';
COMMENT ON COLUMN chess.audit_claims.says_played IS 'True when the claim gives a plain win, draw or loss, with no cause or ending that hints at a forfeit.';
COMMENT ON COLUMN chess.audit_claims.white_points IS 'What the pairing''s White scores by this claim: 1, 0.5 or 0. Null unless it gives one player a plain win or a draw.';
COMMENT ON COLUMN chess.audit_claims.hides_forfeit IS 'True when the game is a forfeit, not on hold, and this claim gives it as a plain win or draw with no hint of that.';
CREATE TABLE walkover.events (
    event_id integer NOT NULL,
    lead_event_id integer NOT NULL,
    first_day integer,
    last_day integer,
    roundless boolean NOT NULL,
    name text NOT NULL,
    section text,
    site text
);
COMMENT ON TABLE walkover.events IS 'A tournament, or one section of it.';
COMMENT ON COLUMN walkover.events.event_id IS 'The event''s id.';
COMMENT ON COLUMN walkover.events.lead_event_id IS 'Its own id, or the first section''s when sections share a PGN file.';
COMMENT ON COLUMN walkover.events.first_day IS 'YYYYMMDD, with 00 for an unknown part.';
COMMENT ON COLUMN walkover.events.last_day IS 'YYYYMMDD, with 00 for an unknown part.';
COMMENT ON COLUMN walkover.events.roundless IS 'True for a mass of games without rounds, as from a server. They are matched one pair of players at a time.';
COMMENT ON COLUMN walkover.events.name IS 'The best of its headings'' names.';
COMMENT ON COLUMN walkover.events.section IS 'The section, when a source names one.';
COMMENT ON COLUMN walkover.events.site IS 'The place, when a source names one.';
CREATE TABLE walkover.player_names (
    identity bigint NOT NULL,
    name_id integer NOT NULL,
    player_id integer,
    matched_by walkover.matched_by,
    fide_id integer,
    manual_group integer,
    unknown boolean NOT NULL,
    name text NOT NULL,
    national_id text,
    namesake text,
    birth_year smallint,
    weights text,
    member_id text,
    CONSTRAINT matched_by_needs_a_player CHECK (((matched_by IS NULL) = (player_id IS NULL))),
    CONSTRAINT placeholder_is_no_player CHECK (((NOT unknown) OR (player_id IS NULL)))
);
COMMENT ON TABLE walkover.player_names IS 'One spelling of a name, with the ids given beside it. Games refer to these, so merging players changes no game.';
COMMENT ON COLUMN walkover.player_names.identity IS 'A hash that is equal for names differing only in case and punctuation.';
COMMENT ON COLUMN walkover.player_names.name_id IS 'The name''s id.';
COMMENT ON COLUMN walkover.player_names.player_id IS 'The player; null while no event has a participant under this name.';
COMMENT ON COLUMN walkover.player_names.matched_by IS 'What makes it that player.';
COMMENT ON COLUMN walkover.player_names.fide_id IS 'FIDE''s id.';
COMMENT ON COLUMN walkover.player_names.manual_group IS 'Set by merging or splitting players. Names of one group are one player, and names of two groups never are.';
COMMENT ON COLUMN walkover.player_names.unknown IS 'A placeholder such as ? or NN, which is no player.';
COMMENT ON COLUMN walkover.player_names.name IS 'The name as written.';
COMMENT ON COLUMN walkover.player_names.national_id IS 'A federation''s id, as FED:id.';
COMMENT ON COLUMN walkover.player_names.namesake IS 'Tells apart rows of one table that are otherwise equal.';
COMMENT ON COLUMN walkover.player_names.birth_year IS 'From the lists of players of the events where this name takes part.';
COMMENT ON COLUMN walkover.player_names.weights IS 'The comparison that joined it to the player''s other names across events.';
COMMENT ON COLUMN walkover.player_names.member_id IS 'The member whom the register or an assignment ties the name to.';
CREATE TABLE walkover.players (
    player_id integer NOT NULL,
    fide_id integer,
    name text NOT NULL,
    national_id text,
    member_id text
);
COMMENT ON TABLE walkover.players IS 'One human being or engine, across events.';
COMMENT ON COLUMN walkover.players.player_id IS 'The player''s id.';
COMMENT ON COLUMN walkover.players.fide_id IS 'FIDE''s id.';
COMMENT ON COLUMN walkover.players.name IS 'The fullest spelling.';
COMMENT ON COLUMN walkover.players.national_id IS 'A federation''s id, as FED:id.';
COMMENT ON COLUMN walkover.players.member_id IS 'The member who is this player.';
CREATE VIEW chess.games AS
 SELECT g.game_id,
    g.event_id,
    e.name AS event,
    g.round,
    (g.board)::integer AS board,
    walkover.exact_day(g.day) AS played_on,
    g.white_id,
    COALESCE(wp.name, w.name) AS white,
    (COALESCE(g.white_rating, g.white_national_rating))::integer AS white_rating,
    g.black_id,
    COALESCE(bp.name, b.name) AS black,
    (COALESCE(g.black_rating, g.black_national_rating))::integer AS black_rating,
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
    COALESCE((c.variant)::text, 'standard'::text) AS variant,
    COALESCE((g.category)::text, 'board'::text) AS category
   FROM ((((((walkover.pairings g
     LEFT JOIN walkover.events e USING (event_id))
     LEFT JOIN walkover.player_names w ON ((w.name_id = g.white_name_id)))
     LEFT JOIN walkover.players wp ON ((wp.player_id = g.white_id)))
     LEFT JOIN walkover.player_names b ON ((b.name_id = g.black_name_id)))
     LEFT JOIN walkover.players bp ON ((bp.player_id = g.black_id)))
     LEFT JOIN walkover.claims c ON (((c.event_id = g.event_id) AND (c.game_id = g.game_id) AND (c.source_id = g.record_source_id) AND (c.ordinal = g.record_ordinal))))
  WHERE ((g.black_name_id IS NOT NULL) AND (NOT g.retired));
COMMENT ON VIEW chess.games IS 'One row a pairing of two players, played or not.';
COMMENT ON COLUMN chess.games.game_id IS 'The game''s id, which it keeps for life.';
COMMENT ON COLUMN chess.games.event_id IS 'The event, in chess.events.';
COMMENT ON COLUMN chess.games.event IS 'The event''s name.';
COMMENT ON COLUMN chess.games.round IS 'The round''s number; null when unknown.';
COMMENT ON COLUMN chess.games.board IS 'The board''s number; null when unknown.';
COMMENT ON COLUMN chess.games.played_on IS 'The day of the game; null unless it is known to the day.';
COMMENT ON COLUMN chess.games.white_id IS 'White, in chess.players; null when the name is a placeholder such as NN.';
COMMENT ON COLUMN chess.games.white IS 'White''s name. When colours_known is false, this is only the player named first.';
COMMENT ON COLUMN chess.games.white_rating IS 'White''s rating at the time, as the sources give it: FIDE''s, or else a national one.';
COMMENT ON COLUMN chess.games.black_id IS 'Black, in chess.players; null when the name is a placeholder such as NN.';
COMMENT ON COLUMN chess.games.black IS 'Black''s name.';
COMMENT ON COLUMN chess.games.black_rating IS 'Black''s rating at the time, as the sources give it: FIDE''s, or else a national one.';
COMMENT ON COLUMN chess.games.colours_known IS 'True when a source says who had White.';
COMMENT ON COLUMN chess.games.white_points IS 'White''s points for the standings: 1, 0.5 or 0; null while there is no result.';
COMMENT ON COLUMN chess.games.black_points IS 'Black''s points for the standings: 1, 0.5 or 0; null while there is no result.';
COMMENT ON COLUMN chess.games.result IS 'The result for the standings: 1-0, 0-1, 1/2-1/2, 0-0, 1/2-0 or 0-1/2; +/-, -/+ or -/- for a forfeit; * for none.';
COMMENT ON COLUMN chess.games.pgn_result IS 'The nearest of PGN''s four result tokens; * when both score nothing.';
COMMENT ON COLUMN chess.games.played IS 'True when both players moved; null when the evidence cannot tell.';
COMMENT ON COLUMN chess.games.rated IS 'yes, no, or hold while a person should look at the game. Only a played game is ever yes.';
COMMENT ON COLUMN chess.games.reason IS 'Why the game has its result; chess.reasons describes the values.';
COMMENT ON COLUMN chess.games.cause IS 'What lay behind the result, such as absent, late or illness; null unless a source or a ruling states it.';
COMMENT ON COLUMN chess.games.rule IS 'The id of the rule that decided, or "ruling" when a person did.';
COMMENT ON COLUMN chess.games.plies IS 'The number of half-moves in the legal main line; null when no PGN record has the game.';
COMMENT ON COLUMN chess.games.moves IS 'The legal main line of the fullest record, in SAN; null when no PGN record has the game.';
COMMENT ON COLUMN chess.games.rating_result IS 'The result to rate; null unless the game was played. It differs from result only by a rule or a ruling.';
COMMENT ON COLUMN chess.games.year IS 'The year of the game, even when the day is unknown.';
COMMENT ON COLUMN chess.games.variant IS 'standard, chess960, odds, set_up for any other starting position, or other.';
COMMENT ON COLUMN chess.games.category IS 'board for an ordinary game; else online, correspondence, engine, chess960, armageddon or tie_break.';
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
    releases_copy boolean DEFAULT false NOT NULL,
    status walkover.status,
    points walkover.points,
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
COMMENT ON COLUMN walkover.rulings.releases_copy IS 'It was made while the game was held as a copy, so it says that the two are separate games.';
COMMENT ON COLUMN walkover.rulings.status IS 'For a round with no opponent, what it was.';
COMMENT ON COLUMN walkover.rulings.points IS 'For a round with no opponent, what it scores.';
CREATE VIEW chess.audit_copies AS
 SELECT g.game_id,
    g.event_id,
    g.event,
    g.round,
    g.white,
    g.black,
    g.result,
    g.plies,
    g.moves,
    record.game_tag,
    ARRAY( SELECT DISTINCT c.source_id
           FROM walkover.claims c
          WHERE (((c.event_id = g.event_id) AND (c.game_id = g.game_id)) AND (NOT c.superseded))) AS sources,
    walkover.first_date(COALESCE(e.first_day, e.last_day)) AS first_day,
    (walkover.first_date(e.last_day) +
        CASE
            WHEN ((e.last_day % 10000) = 0) THEN '1 year -1 days'::interval
            WHEN ((e.last_day % 100) = 0) THEN '1 mon -1 days'::interval
            ELSE '00:00:00'::interval
        END) AS last_day,
    (g.rule = 'ruling'::text) AS ruled,
    (EXISTS ( SELECT
           FROM walkover.rulings r
          WHERE (((r.event_id = g.event_id) AND (r.game_id = g.game_id)) AND (r.withdrawn_at IS NULL) AND r.releases_copy))) AS released,
    p.first_copy_id,
    e.section,
    (EXISTS ( SELECT
           FROM walkover.claims c
          WHERE (((c.event_id = g.event_id) AND (c.game_id = g.game_id)) AND (NOT c.superseded) AND (c.plies IS NULL)))) AS in_table
   FROM (((chess.games g
     JOIN walkover.pairings p USING (event_id, game_id))
     JOIN walkover.events e USING (event_id))
     LEFT JOIN walkover.claims record ON (((record.event_id = p.event_id) AND (record.game_id = p.game_id) AND (record.source_id = p.record_source_id) AND (record.ordinal = p.record_ordinal))));
COMMENT ON VIEW chess.audit_copies IS 'One row a game, with what tells whether it is a copy of another.';
COMMENT ON COLUMN chess.audit_copies.game_id IS 'The game.';
COMMENT ON COLUMN chess.audit_copies.event_id IS 'Its event.';
COMMENT ON COLUMN chess.audit_copies.event IS 'The event''s name.';
COMMENT ON COLUMN chess.audit_copies.round IS 'The round; null when unknown.';
COMMENT ON COLUMN chess.audit_copies.white IS 'White''s name.';
COMMENT ON COLUMN chess.audit_copies.black IS 'Black''s name.';
COMMENT ON COLUMN chess.audit_copies.result IS 'The result for the standings.';
COMMENT ON COLUMN chess.audit_copies.plies IS 'The length of the main line; null without a PGN record.';
COMMENT ON COLUMN chess.audit_copies.moves IS 'The main line in SAN.';
COMMENT ON COLUMN chess.audit_copies.game_tag IS 'A hash of the game''s address or start time, if its record has one.';
COMMENT ON COLUMN chess.audit_copies.sources IS 'The ids of the sources that have it, but for replaced versions.';
COMMENT ON COLUMN chess.audit_copies.first_day IS 'The earliest day on which its event can have begun.';
COMMENT ON COLUMN chess.audit_copies.last_day IS 'The latest day on which its event can have ended.';
COMMENT ON COLUMN chess.audit_copies.ruled IS 'A ruling decides it.';
COMMENT ON COLUMN chess.audit_copies.released IS 'A ruling has said that it is no copy.';
COMMENT ON COLUMN chess.audit_copies.first_copy_id IS 'The rated game of which it is held as a second copy.';
COMMENT ON COLUMN chess.audit_copies.section IS 'The event''s section.';
COMMENT ON COLUMN chess.audit_copies.in_table IS 'A table has it.';
CREATE TABLE walkover.headings (
    name_key bigint NOT NULL,
    heading_id integer NOT NULL,
    event_id integer,
    source_id integer,
    first_day integer,
    last_day integer,
    manual_group integer,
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
COMMENT ON COLUMN walkover.headings.manual_group IS 'Set by merging or splitting events. Headings of one group are one event, and headings of two groups never are.';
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
COMMENT ON COLUMN chess.audit_events.event_id IS 'The event, in chess.events.';
COMMENT ON COLUMN chess.audit_events.event IS 'The event''s name, with its section unless the name includes it.';
COMMENT ON COLUMN chess.audit_events.ends_on IS 'The last day; null unless it is known to the day.';
COMMENT ON COLUMN chess.audit_events.planned_rounds IS 'The number of rounds that a table announces.';
COMMENT ON COLUMN chess.audit_events.round_robin IS 'True when a table says that all play all.';
COMMENT ON COLUMN chess.audit_events.teams IS 'True when a table says that it is a team event.';
COMMENT ON COLUMN chess.audit_events.arbiter IS 'The arbiter, as the latest table to name one writes it.';
COMMENT ON COLUMN chess.audit_events.time_control IS 'The time control, as the latest table to give one writes it.';
CREATE TABLE walkover.entries (
    event_id integer NOT NULL,
    heading_id integer NOT NULL,
    ordinal integer NOT NULL,
    name_id integer NOT NULL,
    participant_id integer,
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
COMMENT ON COLUMN walkover.entries.name_id IS 'The player''s name as this table spells it.';
COMMENT ON COLUMN walkover.entries.participant_id IS 'The name that stands for the player throughout the event; null once a later version of the table replaces this line.';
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
ALTER TABLE ONLY walkover.rating_lists REPLICA IDENTITY FULL;
COMMENT ON TABLE walkover.rating_lists IS 'One kind of rating in one source. A combined list has three rows.';
COMMENT ON COLUMN walkover.rating_lists.source_id IS 'The source.';
COMMENT ON COLUMN walkover.rating_lists.kind IS 'Null when nothing tells.';
COMMENT ON COLUMN walkover.rating_lists.period IS 'The first day of the list''s month; null when nothing tells.';
COMMENT ON COLUMN walkover.rating_lists.combined IS 'The source has all three kinds.';
COMMENT ON COLUMN walkover.rating_lists.precedence IS 'Rises with the month; then from combined to single, by path and by version.';
COMMENT ON COLUMN walkover.rating_lists.outranked_by IS 'The sources of the same month and kind with a higher precedence; null if none.';
CREATE VIEW walkover.listed_participants AS
 WITH paired AS (
         SELECT pairings.event_id,
            pairings.white_name_id AS name_id
           FROM walkover.pairings
        UNION
         SELECT pairings.event_id,
            pairings.black_name_id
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
         SELECT paired.event_id,
            paired.name_id,
            ( SELECT r.*::walkover.list_rows AS r
                   FROM walkover.list_rows r
                  WHERE ((r.source_id = ANY (in_force.lists)) AND (r.fide_id = p.fide_id))
                  ORDER BY r.source_id DESC
                 LIMIT 1) AS listed
           FROM (((paired
             JOIN in_force USING (event_id))
             JOIN walkover.player_names USING (name_id))
             JOIN walkover.players p USING (player_id))
          WHERE ((p.fide_id IS NOT NULL) AND (EXISTS ( SELECT
                   FROM walkover.rating_lists)) AND (NOT (EXISTS ( SELECT
                   FROM walkover.entries n
                  WHERE (((n.event_id = paired.event_id) AND (n.participant_id = paired.name_id)) AND (n.federation IS NOT NULL) AND (n.birth_year IS NOT NULL))))))
        )
 SELECT found.event_id,
    found.name_id,
    (found.listed).federation AS federation,
    ((found.listed).birth_year)::integer AS birth_year
   FROM found;
COMMENT ON VIEW walkover.listed_participants IS 'The federation and year of birth of an event''s players, from the latest rating list before the event, or else the first after it.';
CREATE VIEW walkover.outcomes AS
 SELECT g.event_id,
    g.game_id,
    g.white_name_id,
    g.black_name_id,
    g.round,
    (g.board)::integer AS board,
    walkover.counted_day(g.day, e.roundless, COALESCE(e.last_day, e.first_day)) AS day,
    ((g.record_source_id IS NULL) OR (t.game_id IS NOT NULL)) AS in_table,
        CASE
            WHEN (g.reason = 'suspected_forfeit'::walkover.reason) THEN 'suspected'::text
            WHEN (g.reason = 'pending'::walkover.reason) THEN 'pending'::text
            WHEN (g.rated = 'hold'::walkover.rated) THEN 'held'::text
            WHEN (g.black_name_id IS NULL) THEN NULL::text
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
    (COALESCE(g.white_rating, g.white_national_rating))::integer AS white_rating,
    (COALESCE(g.black_rating, g.black_national_rating))::integer AS black_rating,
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
COMMENT ON VIEW walkover.outcomes IS 'The pairings that are neither retired nor cancelled, each with the class that audits count it in.';
CREATE VIEW walkover.participants AS
 SELECT known.event_id,
    known.name_id,
    upper(COALESCE(max(known.federation) FILTER (WHERE known.entered), max(known.federation))) AS federation,
    COALESCE(max(known.birth_year) FILTER (WHERE known.entered), max(known.birth_year)) AS birth_year
   FROM ( SELECT entries.event_id,
            entries.participant_id AS name_id,
            entries.federation,
            entries.birth_year,
            true AS entered
           FROM walkover.entries
        UNION ALL
         SELECT listed_participants.event_id,
            listed_participants.name_id,
            listed_participants.federation,
            listed_participants.birth_year,
            false
           FROM walkover.listed_participants) known
  GROUP BY known.event_id, known.name_id;
COMMENT ON VIEW walkover.participants IS 'A player''s federation and year of birth at the time of an event: from its table, or else from a rating list.';
CREATE VIEW chess.audit_pairings AS
 SELECT g.event_id,
    g.game_id AS pairing_id,
    g.round,
    g.board,
    g.day,
    g.in_table,
        CASE
            WHEN (g.black_name_id IS NOT NULL) THEN g.outcome
            WHEN (g.status = ANY (ARRAY['forfeit_win'::walkover.status, 'forfeit_draw'::walkover.status, 'forfeit_loss'::walkover.status])) THEN 'lone_forfeit'::text
            WHEN (g.status = ANY (ARRAY['allocated_bye'::walkover.status, 'full_point_bye'::walkover.status, 'half_point_bye'::walkover.status])) THEN 'bye'::text
            ELSE 'no_opponent'::text
        END AS outcome,
    (g.black_name_id IS NOT NULL) AS two_players,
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
     LEFT JOIN walkover.player_names w ON ((w.name_id = g.white_name_id)))
     LEFT JOIN walkover.player_names b ON ((b.name_id = g.black_name_id)))
     LEFT JOIN walkover.participants wn ON (((wn.event_id = g.event_id) AND (wn.name_id = g.white_name_id))))
     LEFT JOIN walkover.participants bn ON (((bn.event_id = g.event_id) AND (bn.name_id = g.black_name_id))));
COMMENT ON VIEW chess.audit_pairings IS 'One row a pairing, or a round with no opponent, with the class that audits count it in.';
COMMENT ON COLUMN chess.audit_pairings.event_id IS 'The event, in chess.events.';
COMMENT ON COLUMN chess.audit_pairings.pairing_id IS 'The game''s id, or the id of a bye or other round with no opponent.';
COMMENT ON COLUMN chess.audit_pairings.round IS 'The round''s number; null when unknown.';
COMMENT ON COLUMN chess.audit_pairings.board IS 'The board''s number; null when unknown.';
COMMENT ON COLUMN chess.audit_pairings.day IS 'The day under which audits count the pairing, as YYYYMMDD with 00 for an unknown part: its own, or else its event''s last.';
COMMENT ON COLUMN chess.audit_pairings.in_table IS 'True when a crosstable or another table lists the pairing; false when only PGN does.';
COMMENT ON COLUMN chess.audit_pairings.outcome IS 'played, forfeit, double_forfeit, other_unplayed, suspected, held or pending; with no opponent, lone_forfeit, bye or no_opponent.';
COMMENT ON COLUMN chess.audit_pairings.two_players IS 'False for a round with no opponent.';
COMMENT ON COLUMN chess.audit_pairings.forfeited IS 'True for a forfeit of any kind that is not on hold.';
COMMENT ON COLUMN chess.audit_pairings.reason IS 'Why the game has its result, as in chess.games; null for a round with no opponent.';
COMMENT ON COLUMN chess.audit_pairings.cause IS 'What lay behind the result, such as absent, late or illness; null unless a source or a ruling states it.';
COMMENT ON COLUMN chess.audit_pairings.white_id IS 'White, or the only player of a round with no opponent, in chess.players.';
COMMENT ON COLUMN chess.audit_pairings.black_id IS 'Black, in chess.players; null when there is none or the name is a placeholder.';
COMMENT ON COLUMN chess.audit_pairings.white_federation IS 'White''s federation at the time: from the event''s table, or else from a rating list.';
COMMENT ON COLUMN chess.audit_pairings.black_federation IS 'Black''s federation at the time: from the event''s table, or else from a rating list.';
COMMENT ON COLUMN chess.audit_pairings.time_control IS 'The time control as written: in the event''s table, or else in the game''s TimeControl tag.';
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
            WHEN (g.colours_known AND (g.black_name_id IS NOT NULL)) THEN
            CASE
                WHEN s.white THEN 'white'::text
                ELSE 'black'::text
            END
            ELSE NULL::text
        END AS colour,
        CASE
            WHEN (g.black_name_id IS NULL) THEN ((g.points)::text)::numeric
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
     JOIN ( VALUES (true,true), (true,false), (false,true)) s(paired, white) ON ((s.paired = (g.black_name_id IS NOT NULL))))
     LEFT JOIN walkover.player_names p ON ((p.name_id =
        CASE
            WHEN s.white THEN g.white_name_id
            ELSE g.black_name_id
        END)))
     LEFT JOIN walkover.player_names o ON ((o.name_id =
        CASE
            WHEN s.white THEN g.black_name_id
            ELSE g.white_name_id
        END)))
     LEFT JOIN walkover.participants n ON (((n.event_id = g.event_id) AND (n.name_id =
        CASE
            WHEN s.white THEN g.white_name_id
            ELSE g.black_name_id
        END))))
     LEFT JOIN ( SELECT entries.event_id,
            entries.participant_id,
            max(entries.team) AS team,
            max(entries.title) AS title
           FROM walkover.entries
          GROUP BY entries.event_id, entries.participant_id) t ON (((t.event_id = g.event_id) AND (t.participant_id =
        CASE
            WHEN s.white THEN g.white_name_id
            ELSE g.black_name_id
        END))));
COMMENT ON VIEW chess.audit_rounds IS 'One row a player and round, with the class that audits count it in and the player''s details at the time.';
COMMENT ON COLUMN chess.audit_rounds.event_id IS 'The event, in chess.events.';
COMMENT ON COLUMN chess.audit_rounds.pairing_id IS 'The game''s id, or the id of a bye or other round with no opponent.';
COMMENT ON COLUMN chess.audit_rounds.round IS 'The round''s number; null when unknown.';
COMMENT ON COLUMN chess.audit_rounds.board IS 'The board''s number; null when unknown.';
COMMENT ON COLUMN chess.audit_rounds.day IS 'The day under which audits count the pairing, as YYYYMMDD with 00 for an unknown part: its own, or else its event''s last.';
COMMENT ON COLUMN chess.audit_rounds.in_table IS 'True when a crosstable or another table lists the pairing; false when only PGN does.';
COMMENT ON COLUMN chess.audit_rounds.outcome IS 'played, forfeit_win, no_show, excused_no_show, other_unplayed, suspected, held or pending; otherwise the status in chess.player_rounds, such as a kind of bye.';
COMMENT ON COLUMN chess.audit_rounds.forfeited IS 'True for a forfeit of any kind that is not on hold.';
COMMENT ON COLUMN chess.audit_rounds.cause IS 'What lay behind the result, such as absent, late or illness; null unless a source or a ruling states it.';
COMMENT ON COLUMN chess.audit_rounds.rule IS 'The id of the rule that decided, or "ruling" when a person did.';
COMMENT ON COLUMN chess.audit_rounds.player_id IS 'The player, in chess.players; null when the name is a placeholder such as NN.';
COMMENT ON COLUMN chess.audit_rounds.opponent_id IS 'The opponent, in chess.players; null when there is none or the name is a placeholder.';
COMMENT ON COLUMN chess.audit_rounds.colour IS 'white or black; null when no source says, or there is no opponent.';
COMMENT ON COLUMN chess.audit_rounds.points IS 'The player''s points: 1, 0.5 or 0; null when unknown.';
COMMENT ON COLUMN chess.audit_rounds.rating IS 'The player''s rating at the time, as the sources give it.';
COMMENT ON COLUMN chess.audit_rounds.opponent_rating IS 'The opponent''s rating at the time, as the sources give it.';
COMMENT ON COLUMN chess.audit_rounds.federation IS 'The player''s federation at the time: from the event''s table, or else from a rating list.';
COMMENT ON COLUMN chess.audit_rounds.birth_year IS 'The player''s year of birth: from the event''s table, or else from a rating list.';
COMMENT ON COLUMN chess.audit_rounds.title IS 'The player''s title in the event''s table.';
COMMENT ON COLUMN chess.audit_rounds.team IS 'The player''s team or club: from the event''s table, or else from the game''s tags.';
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
    next_game_id bigint NOT NULL,
    weight_set_id integer,
    key_version text,
    failure text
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
COMMENT ON COLUMN walkover.runs.weight_set_id IS 'The matching weights in force after it; null for a run before there were any.';
COMMENT ON COLUMN walkover.runs.key_version IS 'How the stored keys of names and events were made, with the version of ICU. They are made again when it changes.';
COMMENT ON COLUMN walkover.runs.failure IS 'Why a job failed; null if it did not.';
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
COMMENT ON VIEW chess.changes IS 'One row a change of a stored game''s verdict.';
COMMENT ON COLUMN chess.changes.change_id IS 'The change''s id.';
COMMENT ON COLUMN chess.changes.run_id IS 'The run that made the change, in chess.runs.';
COMMENT ON COLUMN chess.changes.changed_at IS 'When that run was committed.';
COMMENT ON COLUMN chess.changes.command IS 'That run''s command, such as import or decide.';
COMMENT ON COLUMN chess.changes.event_id IS 'The game''s event.';
COMMENT ON COLUMN chess.changes.game_id IS 'The game, which may since have been removed.';
COMMENT ON COLUMN chess.changes.merged_game_id IS 'A game that turned out to be a copy of this one; verdict_before is then that game''s.';
COMMENT ON COLUMN chess.changes.verdict_before IS 'The verdict and its rule before the change, in words.';
COMMENT ON COLUMN chess.changes.verdict_after IS 'The verdict and its rule after the change, in words.';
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
     LEFT JOIN walkover.player_names p ON ((p.name_id = c.name_id)))
     LEFT JOIN walkover.player_names o ON ((o.name_id = c.opponent_id)));
COMMENT ON VIEW chess.claims IS 'One row a claim: what one source says of one pairing or round, in its own spelling.';
COMMENT ON COLUMN chess.claims.game_id IS 'The game that the claim is matched to, or the pairing_id of a round with no opponent.';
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
COMMENT ON COLUMN chess.claims.player IS 'The player whom the claim is about, as written: a table row''s own player, or White in a PGN record.';
COMMENT ON COLUMN chess.claims.fide_id IS 'That player''s FIDE id as stated.';
COMMENT ON COLUMN chess.claims.rating IS 'That player''s rating as stated.';
COMMENT ON COLUMN chess.claims.opponent IS 'The opponent as written; null when none is named.';
COMMENT ON COLUMN chess.claims.opponent_fide_id IS 'The opponent''s FIDE id as stated.';
COMMENT ON COLUMN chess.claims.opponent_rating IS 'The opponent''s rating as stated.';
COMMENT ON COLUMN chess.claims.colour IS 'The player''s colour, white or black; null when not stated.';
COMMENT ON COLUMN chess.claims.mark IS 'The player''s result as stated, such as win, draw, forfeit_loss or half_point_bye.';
COMMENT ON COLUMN chess.claims.opponent_mark IS 'The opponent''s result as stated; null for a crosstable''s cell, which gives only one side.';
COMMENT ON COLUMN chess.claims.ending IS 'How a tag, comment or column says that the game ended, such as resignation, time or forfeit.';
COMMENT ON COLUMN chess.claims.cause IS 'The cause as stated, such as absent or illness.';
COMMENT ON COLUMN chess.claims.plies IS 'The number of half-moves in the legal main line; null for a table.';
COMMENT ON COLUMN chess.claims.moves IS 'The legal main line in SAN.';
COMMENT ON COLUMN chess.claims.raw IS 'The cell or row as written; for PGN, the movetext when it has annotations or anything else that moves lacks.';
COMMENT ON COLUMN chess.claims.tags IS 'The tags that no other column gives back: a line each, with a tab after the name. chess.tags has them as rows.';
CREATE VIEW chess.entries AS
 SELECT n.event_id,
    p.player_id,
    written.name,
    h.source_id,
    n.line,
    n.number,
    COALESCE(n.rating, "national".national_rating) AS rating,
    n.birth_year,
    n.federation,
    n.title,
    n.team,
    n.total,
    "national".national_rating
   FROM (((walkover.entries n
     JOIN walkover.headings h USING (heading_id))
     JOIN walkover.player_names p ON ((p.name_id = n.participant_id)))
     JOIN walkover.player_names written ON ((written.name_id = n.name_id))),
    LATERAL ( SELECT walkover.detail(n.details, 'national_rating'::text) AS written) detail,
    LATERAL ( SELECT
                CASE
                    WHEN (detail.written ~ '^[0-9]{1,4}$'::text) THEN (detail.written)::integer
                    ELSE NULL::integer
                END AS "case") "national"(national_rating);
COMMENT ON VIEW chess.entries IS 'One row a line of a table''s list of players.';
COMMENT ON COLUMN chess.entries.event_id IS 'The event, in chess.events.';
COMMENT ON COLUMN chess.entries.player_id IS 'The player, in chess.players.';
COMMENT ON COLUMN chess.entries.name IS 'The name as this table writes it.';
COMMENT ON COLUMN chess.entries.source_id IS 'The source file, in chess.sources.';
COMMENT ON COLUMN chess.entries.line IS 'The line or row of the source that lists the player.';
COMMENT ON COLUMN chess.entries.number IS 'The number by which the table refers to the player.';
COMMENT ON COLUMN chess.entries.rating IS 'The rating that the table gives: FIDE''s, or else a national one.';
COMMENT ON COLUMN chess.entries.birth_year IS 'The year of birth that the table gives.';
COMMENT ON COLUMN chess.entries.federation IS 'The federation as written.';
COMMENT ON COLUMN chess.entries.title IS 'The player''s title, such as GM.';
COMMENT ON COLUMN chess.entries.team IS 'The team or club.';
COMMENT ON COLUMN chess.entries.total IS 'The total score that the table declares, on the event''s own scale.';
COMMENT ON COLUMN chess.entries.national_rating IS 'The national rating that the table gives.';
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
COMMENT ON COLUMN chess.events.event_id IS 'The event''s id.';
COMMENT ON COLUMN chess.events.name IS 'The event''s name, chosen from those that its sources give.';
COMMENT ON COLUMN chess.events.section IS 'The section, when a source names one.';
COMMENT ON COLUMN chess.events.site IS 'The place, when a source names one.';
COMMENT ON COLUMN chess.events.starts_on IS 'The first day; null unless it is known to the day.';
COMMENT ON COLUMN chess.events.ends_on IS 'The last day; null unless it is known to the day.';
COMMENT ON COLUMN chess.events.year IS 'The year in which the event began, even when the day is unknown.';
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
    grown_from_id integer,
    options text DEFAULT ''::text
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
COMMENT ON COLUMN walkover.sources.options IS 'The options under which it was read, in words; null if they are not known.';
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
COMMENT ON VIEW chess.sources IS 'One row a version of a file.';
COMMENT ON COLUMN chess.sources.source_id IS 'The source''s id.';
COMMENT ON COLUMN chess.sources.path IS 'Where the file was when it was imported; "-" for standard input.';
COMMENT ON COLUMN chess.sources.format IS 'pgn, trf, or the name of the profile or reader that read it.';
COMMENT ON COLUMN chess.sources.sha256 IS 'The SHA-256 of the unpacked content, in hex.';
COMMENT ON COLUMN chess.sources.records IS 'How many records were found, including duplicates and rejects.';
COMMENT ON COLUMN chess.sources.bytes IS 'The size of the unpacked content.';
COMMENT ON COLUMN chess.sources.encoding IS 'The character encoding in which it was read.';
COMMENT ON COLUMN chess.sources.results_only IS 'True when the file is of a kind that never has moves, so that their absence suggests no forfeit.';
COMMENT ON COLUMN chess.sources.run_id IS 'The run that imported it, in chess.runs.';
COMMENT ON COLUMN chess.sources.imported_at IS 'When that run began.';
COMMENT ON COLUMN chess.sources.next_version_id IS 'The next source of the same path, which corrects this one. A PGN file that only grew does not count.';
COMMENT ON COLUMN chess.sources.grown_from_id IS 'For a PGN file that only grew, its shortest version, which holds the claims and findings of all its versions.';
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
COMMENT ON COLUMN walkover.game_findings.by_rule IS 'A rule or the matcher raised it, and it goes when it no longer holds; otherwise a reader did.';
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
    sha256 text,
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
COMMENT ON COLUMN walkover.rejects.sha256 IS 'The hash of a whole file, if it could be read to its end.';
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
            WHEN (g.black_name_id IS NOT NULL) THEN f.game_id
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
COMMENT ON VIEW chess.findings IS 'One row a thing that a person should see, about a game or a file.';
COMMENT ON COLUMN chess.findings.code IS 'The kind of finding, as a word that stays the same between versions.';
COMMENT ON COLUMN chess.findings.severity IS 'review or advice. A review finding about a game holds it out of rating.';
COMMENT ON COLUMN chess.findings.message IS 'What is wrong, and what to do.';
COMMENT ON COLUMN chess.findings.game_id IS 'The game, in chess.games; null for a finding about a file or a round with no opponent.';
COMMENT ON COLUMN chess.findings.source_id IS 'The source file, in chess.sources.';
COMMENT ON COLUMN chess.findings.line IS 'The line or row of the source that the finding points to.';
COMMENT ON COLUMN chess.findings.finding_id IS 'The finding''s id.';
COMMENT ON COLUMN chess.findings.event_id IS 'The event, in chess.events; null for a finding about a file.';
COMMENT ON COLUMN chess.findings.run_id IS 'The run that raised the finding, in chess.runs.';
COMMENT ON COLUMN chess.findings.open IS 'True until the finding is accepted, settled by a ruling, or outdated by a later version of the file.';
COMMENT ON COLUMN chess.findings.accepted_by IS 'Who accepted the finding, if anyone did.';
COMMENT ON COLUMN chess.findings.pairing_id IS 'The game''s id, or the id of a round with no opponent; null for a finding about a file.';
CREATE TABLE walkover.list_events (
    list_id integer NOT NULL,
    event_id integer NOT NULL,
    period integer NOT NULL,
    games integer NOT NULL,
    held integer NOT NULL,
    digest bigint NOT NULL
);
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
    games integer DEFAULT 0 NOT NULL,
    counted bytea DEFAULT '\x'::bytea NOT NULL,
    published_run_id integer,
    published_counted bytea,
    held_left_out integer,
    who text,
    why text
);
ALTER TABLE ONLY walkover.list_periods ALTER COLUMN counted SET STORAGE EXTERNAL;
ALTER TABLE ONLY walkover.list_periods ALTER COLUMN published_counted SET STORAGE EXTERNAL;
COMMENT ON TABLE walkover.list_periods IS 'A list''s periods, from the first to the last that has a game or is published.';
COMMENT ON COLUMN walkover.list_periods.list_id IS 'The list.';
COMMENT ON COLUMN walkover.list_periods.period IS 'The period.';
COMMENT ON COLUMN walkover.list_periods.games IS 'How many games count in it.';
COMMENT ON COLUMN walkover.list_periods.counted IS 'Those games, as five 32-bit numbers each: the id''s two halves, White, Black, and 16 x White''s half points + Black''s.';
COMMENT ON COLUMN walkover.list_periods.published_run_id IS 'The run that published it.';
COMMENT ON COLUMN walkover.list_periods.published_counted IS 'The games that counted then.';
COMMENT ON COLUMN walkover.list_periods.held_left_out IS 'The games that were on hold then.';
COMMENT ON COLUMN walkover.list_periods.who IS 'Who published it.';
COMMENT ON COLUMN walkover.list_periods.why IS 'For what reason.';
CREATE TABLE walkover.lists (
    list_id integer NOT NULL,
    name text NOT NULL,
    system text NOT NULL,
    kind walkover.rating_kind,
    categories text NOT NULL,
    first_month integer NOT NULL,
    months integer NOT NULL,
    members_only boolean NOT NULL,
    parameters_file text NOT NULL,
    parameters text NOT NULL,
    most_deviation double precision DEFAULT 0 NOT NULL,
    provisional_deviation double precision DEFAULT 0 NOT NULL,
    rated_run_id integer DEFAULT 0 NOT NULL,
    rated_sha256 text DEFAULT ''::text NOT NULL,
    CONSTRAINT lists_months_check CHECK ((months = ANY (ARRAY[1, 3])))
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
CREATE VIEW chess.list_periods AS
 SELECT l.name AS list,
    walkover.month_date(p.period) AS period,
    p.games,
    (( SELECT COALESCE(sum(e.held), (0)::bigint) AS "coalesce"
           FROM walkover.list_events e
          WHERE ((e.list_id = p.list_id) AND (e.period = p.period))))::integer AS held,
    r.finished_at AS published_at,
    p.who,
    p.why,
    p.held_left_out
   FROM ((walkover.list_periods p
     JOIN walkover.lists l USING (list_id))
     LEFT JOIN walkover.runs r ON ((r.run_id = p.published_run_id)));
COMMENT ON VIEW chess.list_periods IS 'One row a list and period.';
COMMENT ON COLUMN chess.list_periods.list IS 'The list''s name.';
COMMENT ON COLUMN chess.list_periods.period IS 'The first day of the month that names the period.';
COMMENT ON COLUMN chess.list_periods.games IS 'How many games count in it now.';
COMMENT ON COLUMN chess.list_periods.held IS 'How many more are on hold.';
COMMENT ON COLUMN chess.list_periods.published_at IS 'When it was published; null until then.';
COMMENT ON COLUMN chess.list_periods.who IS 'Who published it.';
COMMENT ON COLUMN chess.list_periods.why IS 'The explanation that they gave.';
COMMENT ON COLUMN chess.list_periods.held_left_out IS 'How many games were on hold when it was published.';
CREATE TABLE walkover.list_players (
    list_id integer NOT NULL,
    list_player_id integer NOT NULL,
    player_id integer,
    member_id text,
    name text NOT NULL,
    opening_line integer,
    birth integer,
    joined integer
);
COMMENT ON TABLE walkover.list_players IS 'Somebody in a list. The row outlasts merges, so that published figures keep their owner.';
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
    memory bytea
);
COMMENT ON TABLE walkover.list_standings IS 'A player''s revised figures after a period in which they had a game. Opening ratings are in the period before the first.';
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
COMMENT ON COLUMN walkover.list_standings.memory IS 'Whatever else the system keeps, as 32-bit numbers with the highest byte first.';
CREATE VIEW walkover.list_figures AS
 SELECT l.list_id,
    m.period,
    p.list_player_id,
    p.player_id,
    p.member_id,
    p.name,
    (s.rating)::numeric AS rating,
        CASE
            WHEN (s.period = m.period) THEN s.period_games
            ELSE 0
        END AS games,
    s.k,
    (grown.deviation)::numeric AS deviation,
    COALESCE((grown.deviation > l.provisional_deviation), s.provisional) AS provisional
   FROM (((walkover.lists l
     JOIN ( SELECT list_periods.list_id,
            list_periods.period
           FROM walkover.list_periods
        UNION ALL
         SELECT list_periods.list_id,
            (min(list_periods.period) - lists.months)
           FROM (walkover.list_periods
             JOIN walkover.lists USING (list_id))
          GROUP BY list_periods.list_id, lists.months) m USING (list_id))
     JOIN walkover.list_players p USING (list_id))
     LEFT JOIN LATERAL ( SELECT s_1.list_id,
            s_1.list_player_id,
            s_1.period,
            s_1.games,
            s_1.period_games,
            s_1.k,
            s_1.rating,
            s_1.deviation,
            s_1.volatility,
            s_1.provisional,
            s_1.memory
           FROM walkover.list_standings s_1
          WHERE (((s_1.list_id = p.list_id) AND (s_1.list_player_id = p.list_player_id)) AND (s_1.period <= m.period))
          ORDER BY s_1.period DESC
         LIMIT 1) s ON (true)),
    LATERAL ( SELECT
                CASE
                    WHEN ((s.period = m.period) OR (s.deviation IS NULL)) THEN s.deviation
                    ELSE LEAST(l.most_deviation, sqrt(((s.deviation ^ (2)::double precision) + ((((m.period - s.period) / l.months))::double precision * (((173.7178)::double precision * s.volatility) ^ (2)::double precision)))))
                END AS "least") grown(deviation);
COMMENT ON VIEW walkover.list_figures IS 'Every player of a list with their revised figures at its opening and at the end of each period. A deviation grows in periods without games.';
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
    name text NOT NULL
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
CREATE VIEW chess.list_ratings AS
 SELECT l.name AS list,
    walkover.month_date(p.period) AS period,
    r.player_id,
    r.name AS player,
    r.member_id,
    r.rating,
    f.rating AS published_rating,
    r.games,
    COALESCE(r.provisional, f.provisional) AS provisional,
    r.deviation
   FROM (((walkover.lists l
     JOIN walkover.list_periods p USING (list_id))
     JOIN walkover.list_figures r USING (list_id, period))
     LEFT JOIN walkover.list_publications f ON (((f.list_id = p.list_id) AND (f.period = p.period) AND (f.list_player_id = r.list_player_id))))
  WHERE ((r.rating IS NOT NULL) OR (f.rating IS NOT NULL));
COMMENT ON VIEW chess.list_ratings IS 'One row a list, period and player who has a rating by the period''s end.';
COMMENT ON COLUMN chess.list_ratings.list IS 'The list''s name.';
COMMENT ON COLUMN chess.list_ratings.period IS 'The first day of the month that names the period.';
COMMENT ON COLUMN chess.list_ratings.player_id IS 'The player, in chess.players; null for one who has no game, or who was merged into another after publication.';
COMMENT ON COLUMN chess.list_ratings.player IS 'The register''s name, or else the player''s.';
COMMENT ON COLUMN chess.list_ratings.member_id IS 'The member, in chess.members.';
COMMENT ON COLUMN chess.list_ratings.rating IS 'The revised rating, unrounded; null if a correction has left the player without the rating that was published.';
COMMENT ON COLUMN chess.list_ratings.published_rating IS 'The whole number that was published; null until then.';
COMMENT ON COLUMN chess.list_ratings.games IS 'The player''s games that count in the period.';
COMMENT ON COLUMN chess.list_ratings.provisional IS 'True when the rating rests on few games.';
COMMENT ON COLUMN chess.list_ratings.deviation IS 'Glicko-2''s deviation; null in other systems.';
CREATE TABLE walkover.touched_events (
    event_id integer NOT NULL,
    run_id integer NOT NULL
);
COMMENT ON TABLE walkover.touched_events IS 'The events that may have changed, from which a list learns what to rate again. It is empty while there is no list.';
COMMENT ON COLUMN walkover.touched_events.event_id IS 'The event, which may since have gone.';
COMMENT ON COLUMN walkover.touched_events.run_id IS 'The last run that touched it.';
CREATE VIEW chess.lists AS
 SELECT l.name AS list,
    l.system,
    COALESCE((l.kind)::text, 'all'::text) AS kind,
    string_to_array(l.categories, ' '::text) AS categories,
    walkover.month_date(l.first_month) AS starts_on,
        CASE l.months
            WHEN 1 THEN 'month'::text
            ELSE 'quarter'::text
        END AS every,
    l.members_only,
    NULLIF(l.parameters_file, ''::text) AS parameters,
    ( SELECT walkover.month_date(max(p.period)) AS month_date
           FROM walkover.list_periods p
          WHERE ((p.list_id = l.list_id) AND (p.published_run_id IS NOT NULL))) AS last_published,
    ((l.rated_run_id > 0) AND (NOT (EXISTS ( SELECT
           FROM walkover.touched_events t
          WHERE (t.run_id > l.rated_run_id))))) AS up_to_date
   FROM walkover.lists l;
COMMENT ON VIEW chess.lists IS 'One row a rating list that walkover keeps.';
COMMENT ON COLUMN chess.lists.list IS 'The list''s name.';
COMMENT ON COLUMN chess.lists.system IS 'elo, fide, icu, uschess or glicko2.';
COMMENT ON COLUMN chess.lists.kind IS 'standard, rapid, blitz or all.';
COMMENT ON COLUMN chess.lists.categories IS 'The values of chess.games.category that it takes.';
COMMENT ON COLUMN chess.lists.starts_on IS 'The first day of play that it takes.';
COMMENT ON COLUMN chess.lists.every IS 'month or quarter.';
COMMENT ON COLUMN chess.lists.members_only IS 'True when only games between members count.';
COMMENT ON COLUMN chess.lists.parameters IS 'The file of parameters that it was created with, if any.';
COMMENT ON COLUMN chess.lists.last_published IS 'The latest period that is published.';
COMMENT ON COLUMN chess.lists.up_to_date IS 'False when games may have changed since it was last rated.';
CREATE TABLE walkover.members (
    member_id text NOT NULL,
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
CREATE VIEW chess.members AS
 SELECT m.member_id,
    m.name,
    COALESCE(string_to_array(m.other_names, '
'::text), '{}'::text[]) AS other_names,
    walkover.exact_day(m.birth) AS born_on,
    (m.birth / 10000) AS birth_year,
    m.sex,
    m.club,
    m.federation,
    m.fide_id,
    walkover.first_date(m.joined) AS joined_on,
    p.player_id
   FROM (walkover.members m
     LEFT JOIN walkover.players p USING (member_id));
COMMENT ON VIEW chess.members IS 'One row a member of the register.';
COMMENT ON COLUMN chess.members.member_id IS 'The member''s id.';
COMMENT ON COLUMN chess.members.name IS 'The name in the register.';
COMMENT ON COLUMN chess.members.other_names IS 'Other spellings of it.';
COMMENT ON COLUMN chess.members.born_on IS 'The day of birth; null unless it is known to the day.';
COMMENT ON COLUMN chess.members.birth_year IS 'The year of birth.';
COMMENT ON COLUMN chess.members.sex IS 'M or F.';
COMMENT ON COLUMN chess.members.club IS 'The club.';
COMMENT ON COLUMN chess.members.federation IS 'The federation as written.';
COMMENT ON COLUMN chess.members.fide_id IS 'FIDE''s id.';
COMMENT ON COLUMN chess.members.joined_on IS 'The day of joining, or the first of its month or year.';
COMMENT ON COLUMN chess.members.player_id IS 'The player, in chess.players; null for a member who has no game.';
CREATE VIEW chess.player_names AS
 SELECT player_names.name_id,
    player_names.player_id,
    player_names.name,
    player_names.fide_id,
    player_names.national_id,
    player_names.namesake,
    (player_names.matched_by)::text AS matched_by,
    (player_names.birth_year)::integer AS birth_year
   FROM walkover.player_names
  WHERE (player_names.player_id IS NOT NULL);
COMMENT ON VIEW chess.player_names IS 'One row a spelling under which a player takes part in events.';
COMMENT ON COLUMN chess.player_names.name_id IS 'The id of this spelling.';
COMMENT ON COLUMN chess.player_names.player_id IS 'The player, in chess.players.';
COMMENT ON COLUMN chess.player_names.name IS 'The name as a source writes it.';
COMMENT ON COLUMN chess.player_names.fide_id IS 'The FIDE id given with this spelling, if any.';
COMMENT ON COLUMN chess.player_names.national_id IS 'The national id given with this spelling, as FED:id, if any.';
COMMENT ON COLUMN chess.player_names.namesake IS 'Tells apart players of one table whose names and ids are the same; otherwise null.';
COMMENT ON COLUMN chess.player_names.matched_by IS 'What ties the spelling to the player: name, national_id, fide_id, or decision for a manual merge or split.';
COMMENT ON COLUMN chess.player_names.birth_year IS 'The year of birth that lists of players give with this name.';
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
    p.has_events,
    p.member_id
   FROM ( SELECT players.player_id,
            players.name,
            players.fide_id,
            players.national_id,
            true AS has_events,
            players.member_id
           FROM walkover.players
        UNION ALL
         SELECT listed_players.player_id,
            listed_players.name,
            listed_players.fide_id,
            NULL::text,
            false,
            NULL::text
           FROM walkover.listed_players) p
  WHERE (p.player_id IS NOT NULL);
COMMENT ON VIEW chess.players IS 'One row a player, across events and rating lists.';
COMMENT ON COLUMN chess.players.player_id IS 'The player''s id.';
COMMENT ON COLUMN chess.players.name IS 'The fullest spelling of the player''s name.';
COMMENT ON COLUMN chess.players.fide_id IS 'The player''s FIDE id; null when unknown.';
COMMENT ON COLUMN chess.players.national_id IS 'The player''s id in a national federation, as FED:id; null when unknown.';
COMMENT ON COLUMN chess.players.has_events IS 'False when only rating lists name the player.';
COMMENT ON COLUMN chess.players.member_id IS 'The member, in chess.members; null for a player who is none.';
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
COMMENT ON VIEW walkover.list_ratings IS 'What each rating list says of each player and kind of rating, even where another list outranks it.';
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
COMMENT ON COLUMN chess.player_ratings.player_id IS 'The player, in chess.players.';
COMMENT ON COLUMN chess.player_ratings.fide_id IS 'The player''s FIDE id.';
COMMENT ON COLUMN chess.player_ratings.period IS 'The first day of the list''s month; null when neither the file nor its name gives the month.';
COMMENT ON COLUMN chess.player_ratings.kind IS 'standard, rapid or blitz; null when neither the file nor its name gives the kind.';
COMMENT ON COLUMN chess.player_ratings.rating IS 'The published rating; null for an unrated player.';
COMMENT ON COLUMN chess.player_ratings.games IS 'How many games were rated since the list before.';
COMMENT ON COLUMN chess.player_ratings.k IS 'The player''s K factor.';
COMMENT ON COLUMN chess.player_ratings.name IS 'The name as listed.';
COMMENT ON COLUMN chess.player_ratings.federation IS 'The federation, as FIDE''s three letters.';
COMMENT ON COLUMN chess.player_ratings.birth_year IS 'The year of birth.';
COMMENT ON COLUMN chess.player_ratings.sex IS 'M or F.';
COMMENT ON COLUMN chess.player_ratings.title IS 'The highest title, as FIDE writes it today.';
COMMENT ON COLUMN chess.player_ratings.womens_title IS 'The highest women''s title.';
COMMENT ON COLUMN chess.player_ratings.other_titles IS 'Titles as an arbiter, trainer or organiser, with commas between.';
COMMENT ON COLUMN chess.player_ratings.inactive IS 'True when the list flags the player as inactive.';
COMMENT ON COLUMN chess.player_ratings.source_id IS 'The list''s file, in chess.sources.';
COMMENT ON COLUMN chess.player_ratings.line IS 'The line of that file that lists the player.';
CREATE VIEW chess.player_rounds AS
 WITH sides AS NOT MATERIALIZED (
         SELECT pairings.event_id,
            pairings.game_id,
            pairings.round,
            pairings.colours_known,
            pairings.played,
            pairings.reason,
            pairings.cause,
            pairings.status,
            pairings.points,
            pairings.rule,
            pairings.retired,
            pairings.white_name_id AS name_id,
            pairings.black_name_id AS opponent,
            'white'::text AS side,
            COALESCE(pairings.white_rating, pairings.white_national_rating) AS rating,
            walkover.white_points(pairings.result) AS score
           FROM walkover.pairings
        UNION ALL
         SELECT pairings.event_id,
            pairings.game_id,
            pairings.round,
            pairings.colours_known,
            pairings.played,
            pairings.reason,
            pairings.cause,
            pairings.status,
            pairings.points,
            pairings.rule,
            pairings.retired,
            pairings.black_name_id,
            pairings.white_name_id,
            'black'::text,
            COALESCE(pairings.black_rating, pairings.black_national_rating) AS "coalesce",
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
     LEFT JOIN walkover.player_names p ON ((p.name_id = s.name_id)))
     LEFT JOIN walkover.players pp ON ((pp.player_id = p.player_id)))
     LEFT JOIN walkover.player_names o ON ((o.name_id = s.opponent)))
  WHERE ((NOT s.retired) AND (s.reason IS DISTINCT FROM 'cancelled'::walkover.reason) AND (s.status IS DISTINCT FROM 'cancelled'::walkover.status) AND (p.player_id IS NOT NULL));
COMMENT ON VIEW chess.player_rounds IS 'One row a player and round. Byes, and forfeits that name no opponent, appear only here.';
COMMENT ON COLUMN chess.player_rounds.event_id IS 'The event, in chess.events.';
COMMENT ON COLUMN chess.player_rounds.round IS 'The round''s number; null when unknown.';
COMMENT ON COLUMN chess.player_rounds.player_id IS 'The player, in chess.players.';
COMMENT ON COLUMN chess.player_rounds.player IS 'The player''s name.';
COMMENT ON COLUMN chess.player_rounds.opponent_id IS 'The opponent, in chess.players; null when there is none or the name is a placeholder.';
COMMENT ON COLUMN chess.player_rounds.game_id IS 'The game, in chess.games; null for a round with no opponent.';
COMMENT ON COLUMN chess.player_rounds.colour IS 'white or black; null when no source says.';
COMMENT ON COLUMN chess.player_rounds.points IS 'The player''s points: 1, 0.5 or 0; null when unknown.';
COMMENT ON COLUMN chess.player_rounds.status IS 'played, forfeit_win, forfeit_draw, forfeit_loss, unplayed, allocated_bye, full_point_bye, half_point_bye, zero_point_bye, rest, withdrawn or unknown.';
COMMENT ON COLUMN chess.player_rounds.rating IS 'The player''s rating at the time, as the sources give it.';
COMMENT ON COLUMN chess.player_rounds.cause IS 'What lay behind the result, such as absent, late or illness; null unless a source or a ruling states it.';
COMMENT ON COLUMN chess.player_rounds.rule IS 'The id of the rule that decided, or "ruling" when a person did.';
COMMENT ON COLUMN chess.player_rounds.pairing_id IS 'The game''s id, or the id of a bye or other round with no opponent.';
CREATE VIEW chess.rating_lists AS
 SELECT rating_lists.source_id,
    rating_lists.period,
    (rating_lists.kind)::text AS kind,
    rating_lists.combined
   FROM walkover.rating_lists;
COMMENT ON VIEW chess.rating_lists IS 'One row an imported rating list and kind of rating.';
COMMENT ON COLUMN chess.rating_lists.source_id IS 'The list''s file, in chess.sources.';
COMMENT ON COLUMN chess.rating_lists.period IS 'The first day of the list''s month; null when neither the file nor its name gives the month.';
COMMENT ON COLUMN chess.rating_lists.kind IS 'standard, rapid or blitz; null when neither the file nor its name gives the kind.';
COMMENT ON COLUMN chess.rating_lists.combined IS 'True when the file has all three kinds, and so three rows here.';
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
COMMENT ON COLUMN chess.reasons.reason IS 'A value of chess.games.reason.';
COMMENT ON COLUMN chess.reasons.description IS 'What it means.';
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
COMMENT ON VIEW chess.rejects IS 'One row a record or a whole file that could not be read.';
COMMENT ON COLUMN chess.rejects.reject_id IS 'The reject''s id.';
COMMENT ON COLUMN chess.rejects.run_id IS 'The run that rejected it, in chess.runs.';
COMMENT ON COLUMN chess.rejects.source_id IS 'The record''s source, in chess.sources; null for a whole file.';
COMMENT ON COLUMN chess.rejects.path IS 'The file''s path.';
COMMENT ON COLUMN chess.rejects.line IS 'The line where the fault is.';
COMMENT ON COLUMN chess.rejects.code IS 'The kind of fault, as a word that stays the same between versions.';
COMMENT ON COLUMN chess.rejects.message IS 'What is wrong, and what to do.';
COMMENT ON COLUMN chess.rejects.bytes IS 'The record as it was in the file; null for a whole file.';
COMMENT ON COLUMN chess.rejects.open IS 'True until the reject is accepted or outdated by a later version of the file.';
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
    rulings.withdrawn_why,
    (rulings.status)::text AS status,
    ((rulings.points)::text)::numeric AS points
   FROM walkover.rulings;
COMMENT ON VIEW chess.rulings IS 'One row a person''s decision about a game, including withdrawn ones.';
COMMENT ON COLUMN chess.rulings.ruling_id IS 'The ruling''s id.';
COMMENT ON COLUMN chess.rulings.game_id IS 'The game, in chess.games.';
COMMENT ON COLUMN chess.rulings.event_id IS 'The event, in chess.events.';
COMMENT ON COLUMN chess.rulings.decided_at IS 'When the ruling was recorded.';
COMMENT ON COLUMN chess.rulings.who IS 'Who decided.';
COMMENT ON COLUMN chess.rulings.why IS 'The explanation that they gave.';
COMMENT ON COLUMN chess.rulings.result IS 'The result for the standings, if the ruling sets one.';
COMMENT ON COLUMN chess.rulings.rating_result IS 'The result for rating, if the ruling sets one.';
COMMENT ON COLUMN chess.rulings.played IS 'yes, no or unknown, if the ruling says whether the game was played.';
COMMENT ON COLUMN chess.rulings.rated IS 'yes, no or hold, if the ruling says whether the game is rated.';
COMMENT ON COLUMN chess.rulings.reason IS 'The value for chess.games.reason, if the ruling sets one.';
COMMENT ON COLUMN chess.rulings.cause IS 'The value for chess.games.cause, if the ruling sets one.';
COMMENT ON COLUMN chess.rulings.withdrawn_at IS 'When the ruling was withdrawn or replaced; null while it is in force.';
COMMENT ON COLUMN chess.rulings.withdrawn_by IS 'Who withdrew or replaced it.';
COMMENT ON COLUMN chess.rulings.withdrawn_why IS 'The explanation that they gave for that.';
COMMENT ON COLUMN chess.rulings.status IS 'For a round with no opponent, the value for chess.player_rounds.status.';
COMMENT ON COLUMN chess.rulings.points IS 'For a round with no opponent, its points.';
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
CREATE TABLE walkover.weight_sets (
    weight_set_id integer NOT NULL,
    sha256 text NOT NULL,
    file text NOT NULL,
    text text NOT NULL
);
COMMENT ON TABLE walkover.weight_sets IS 'Each set of matching weights that has been used here.';
COMMENT ON COLUMN walkover.weight_sets.weight_set_id IS 'The set''s id.';
COMMENT ON COLUMN walkover.weight_sets.sha256 IS 'The hash of the built-in weights together with the file.';
COMMENT ON COLUMN walkover.weight_sets.file IS 'The path given to --matching; empty for the built-in weights alone.';
COMMENT ON COLUMN walkover.weight_sets.text IS 'That file''s text.';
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
    r.finished_at,
    NULLIF(w.file, ''::text) AS matching,
    w.sha256 AS matching_sha256,
    r.failure
   FROM ((walkover.runs r
     JOIN walkover.rule_sets s USING (rule_set_id))
     LEFT JOIN walkover.weight_sets w USING (weight_set_id));
COMMENT ON VIEW chess.runs IS 'One row a command that wrote to the database.';
COMMENT ON COLUMN chess.runs.run_id IS 'The run''s id.';
COMMENT ON COLUMN chess.runs.started_at IS 'When the run began.';
COMMENT ON COLUMN chess.runs.command IS 'The command''s name, such as import.';
COMMENT ON COLUMN chess.runs.version IS 'The version of walkover.';
COMMENT ON COLUMN chess.runs.rules IS 'The name of the rule set in force after the run.';
COMMENT ON COLUMN chess.runs.rules_sha256 IS 'The hash of that rule set''s files.';
COMMENT ON COLUMN chess.runs.new_records IS 'How many records created a game or a bye.';
COMMENT ON COLUMN chess.runs.merged_records IS 'How many records added evidence to a game or a bye.';
COMMENT ON COLUMN chess.runs.unchanged_records IS 'How many records were already stored.';
COMMENT ON COLUMN chess.runs.rejected_records IS 'How many records could not be read.';
COMMENT ON COLUMN chess.runs.new_files IS 'How many files became sources.';
COMMENT ON COLUMN chess.runs.unchanged_files IS 'How many files were already stored.';
COMMENT ON COLUMN chess.runs.rejected_files IS 'How many files could not be read at all.';
COMMENT ON COLUMN chess.runs.finished_at IS 'When the run was committed.';
COMMENT ON COLUMN chess.runs.matching IS 'The file of matching weights in force; null for the built-in ones.';
COMMENT ON COLUMN chess.runs.matching_sha256 IS 'A hash of the built-in weights together with that file.';
COMMENT ON COLUMN chess.runs.failure IS 'Why a job failed; null for every other run.';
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
COMMENT ON VIEW chess.tags IS 'One row a tag of a record, except for tags that columns of chess.claims give back as written.';
COMMENT ON COLUMN chess.tags.game_id IS 'The game that the record is matched to.';
COMMENT ON COLUMN chess.tags.event_id IS 'The event, in chess.events.';
COMMENT ON COLUMN chess.tags.source_id IS 'The source file, in chess.sources.';
COMMENT ON COLUMN chess.tags.line IS 'The line of the source where the record begins.';
COMMENT ON COLUMN chess.tags.name IS 'The tag''s name, such as ECO.';
COMMENT ON COLUMN chess.tags.value IS 'The tag''s value.';
CREATE TABLE walkover.assignments (
    name_id integer NOT NULL,
    member_id text,
    run_id integer NOT NULL
);
COMMENT ON TABLE walkover.assignments IS 'Users'' decisions that a name is a member''s. Those for one event are labels in namesakes.';
COMMENT ON COLUMN walkover.assignments.name_id IS 'The name.';
COMMENT ON COLUMN walkover.assignments.member_id IS 'The member; null for a name that is no member''s.';
COMMENT ON COLUMN walkover.assignments.run_id IS 'The run that recorded it.';
CREATE TABLE walkover.counters (
    name text NOT NULL,
    next bigint DEFAULT 1 NOT NULL
);
COMMENT ON TABLE walkover.counters IS 'The next free id of each kind. Writers take turns, so no sequence is needed.';
COMMENT ON COLUMN walkover.counters.name IS 'What the ids are for.';
COMMENT ON COLUMN walkover.counters.next IS 'The next free one.';
CREATE TABLE walkover.namesakes (
    heading_id integer NOT NULL,
    name_id integer NOT NULL,
    label text NOT NULL
);
COMMENT ON TABLE walkover.namesakes IS 'Users'' decisions that a name is somebody else in one event than it is elsewhere.';
COMMENT ON COLUMN walkover.namesakes.heading_id IS 'A heading of that event.';
COMMENT ON COLUMN walkover.namesakes.name_id IS 'The name.';
COMMENT ON COLUMN walkover.namesakes.label IS 'Tells that person from the others; it becomes player_names.namesake.';
CREATE VIEW walkover.decided_values AS
 SELECT 'heading_group'::text AS subject,
    (headings.heading_id)::bigint AS id,
    0 AS heading_id,
    (headings.manual_group)::text AS value
   FROM walkover.headings
  WHERE (headings.manual_group IS NOT NULL)
UNION ALL
 SELECT 'name_group'::text AS subject,
    player_names.name_id AS id,
    0 AS heading_id,
    (player_names.manual_group)::text AS value
   FROM walkover.player_names
  WHERE (player_names.manual_group IS NOT NULL)
UNION ALL
 SELECT 'namesake'::text AS subject,
    namesakes.name_id AS id,
    namesakes.heading_id,
    namesakes.label AS value
   FROM walkover.namesakes
UNION ALL
 SELECT 'assignment'::text AS subject,
    assignments.name_id AS id,
    0 AS heading_id,
    COALESCE(assignments.member_id, ''::text) AS value
   FROM walkover.assignments
UNION ALL
 SELECT 'ruling'::text AS subject,
    rulings.ruling_id AS id,
    0 AS heading_id,
    ''::text AS value
   FROM walkover.rulings
  WHERE (rulings.withdrawn_at IS NULL)
UNION ALL
 SELECT 'acceptance'::text AS subject,
    acceptances.finding_id AS id,
    0 AS heading_id,
    ''::text AS value
   FROM walkover.acceptances;
COMMENT ON VIEW walkover.decided_values IS 'All that users have decided about games, findings and who is who, one value a row.';
COMMENT ON COLUMN walkover.decided_values.subject IS 'The kind of value.';
COMMENT ON COLUMN walkover.decided_values.id IS 'The heading, name, ruling or finding.';
COMMENT ON COLUMN walkover.decided_values.heading_id IS 'For a namesake, where the name has its label; else 0.';
COMMENT ON COLUMN walkover.decided_values.value IS 'The group, label or member; empty where only the row itself counts.';
CREATE TABLE walkover.decision_steps (
    run_id integer NOT NULL,
    subject text NOT NULL,
    id bigint NOT NULL,
    heading_id integer NOT NULL,
    before text,
    after text
);
COMMENT ON TABLE walkover.decision_steps IS 'One value that a decision changed, kept so that it can be put back.';
COMMENT ON COLUMN walkover.decision_steps.run_id IS 'The decision.';
COMMENT ON COLUMN walkover.decision_steps.subject IS 'As in walkover.decided_values.';
COMMENT ON COLUMN walkover.decision_steps.id IS 'As there.';
COMMENT ON COLUMN walkover.decision_steps.heading_id IS 'As there.';
COMMENT ON COLUMN walkover.decision_steps.before IS 'The value before; null if there was none.';
COMMENT ON COLUMN walkover.decision_steps.after IS 'The value after; null if there was none.';
CREATE TABLE walkover.decisions (
    run_id integer NOT NULL,
    who text NOT NULL,
    why text NOT NULL,
    what text NOT NULL,
    undone_by integer
);
COMMENT ON TABLE walkover.decisions IS 'A run in which a person decided something.';
COMMENT ON COLUMN walkover.decisions.run_id IS 'The run.';
COMMENT ON COLUMN walkover.decisions.who IS 'Who decided.';
COMMENT ON COLUMN walkover.decisions.why IS 'The reason, which may be empty.';
COMMENT ON COLUMN walkover.decisions.what IS 'A sentence that says what was done.';
COMMENT ON COLUMN walkover.decisions.undone_by IS 'The run that undid it.';
CREATE TABLE walkover.downloads (
    url text NOT NULL,
    options text NOT NULL,
    etag text NOT NULL,
    last_modified text NOT NULL,
    lines text NOT NULL
);
ALTER TABLE ONLY walkover.downloads REPLICA IDENTITY FULL;
COMMENT ON TABLE walkover.downloads IS 'The last download from each address, by which its server can say that it is unchanged.';
COMMENT ON COLUMN walkover.downloads.url IS 'The address.';
COMMENT ON COLUMN walkover.downloads.options IS 'How it was read. Under other options it is downloaded again.';
COMMENT ON COLUMN walkover.downloads.etag IS 'The ETag header; may be empty.';
COMMENT ON COLUMN walkover.downloads.last_modified IS 'The Last-Modified header; may be empty.';
COMMENT ON COLUMN walkover.downloads.lines IS 'A page''s links or a robots.txt''s rules, one a line.';
CREATE TABLE walkover.event_aliases (
    alias text NOT NULL,
    name text NOT NULL
);
COMMENT ON TABLE walkover.event_aliases IS 'Other names of events, as a person gave them.';
COMMENT ON COLUMN walkover.event_aliases.alias IS 'The other name, as plain words.';
COMMENT ON COLUMN walkover.event_aliases.name IS 'The name that it stands for.';
CREATE TABLE walkover.event_decisions (
    heading_id integer NOT NULL,
    run_id integer NOT NULL,
    name text,
    first_day integer,
    last_day integer,
    kind walkover.rating_kind,
    period integer,
    excluded boolean NOT NULL,
    who text NOT NULL,
    why text NOT NULL
);
COMMENT ON TABLE walkover.event_decisions IS 'What users have said of events. It is kept for each heading, since those outlast merges and splits.';
COMMENT ON COLUMN walkover.event_decisions.heading_id IS 'A heading of the event.';
COMMENT ON COLUMN walkover.event_decisions.run_id IS 'The run that recorded it. The latest stands, and repeats what it does not change.';
COMMENT ON COLUMN walkover.event_decisions.name IS 'The name.';
COMMENT ON COLUMN walkover.event_decisions.first_day IS 'YYYYMMDD, with 00 for an unknown part.';
COMMENT ON COLUMN walkover.event_decisions.last_day IS 'YYYYMMDD, with 00 for an unknown part.';
COMMENT ON COLUMN walkover.event_decisions.kind IS 'The kind of rating, whatever the time control.';
COMMENT ON COLUMN walkover.event_decisions.period IS 'The month in which it is rated, as YYYYMM00.';
COMMENT ON COLUMN walkover.event_decisions.excluded IS 'None of its games is rated.';
COMMENT ON COLUMN walkover.event_decisions.who IS 'Who decided.';
COMMENT ON COLUMN walkover.event_decisions.why IS 'For what reason; may be empty.';
CREATE TABLE walkover.event_links (
    event_id integer NOT NULL,
    heading_id integer NOT NULL,
    other_event_id integer NOT NULL,
    other_heading_id integer NOT NULL,
    score smallint NOT NULL,
    outcome text NOT NULL,
    weights text NOT NULL,
    CONSTRAINT event_links_outcome_check CHECK ((outcome = ANY (ARRAY['same'::text, 'doubtful'::text, 'namesakes'::text, 'corrected'::text, 'crowded'::text])))
);
ALTER TABLE ONLY walkover.event_links REPLICA IDENTITY FULL;
COMMENT ON TABLE walkover.event_links IS 'Why two headings are one event, or why two events are always matched together.';
COMMENT ON COLUMN walkover.event_links.event_id IS 'The event of the first heading.';
COMMENT ON COLUMN walkover.event_links.heading_id IS 'The heading, which stands for all that had been joined to it by then.';
COMMENT ON COLUMN walkover.event_links.other_event_id IS 'The event of the other heading.';
COMMENT ON COLUMN walkover.event_links.other_heading_id IS 'The heading with which it was compared.';
COMMENT ON COLUMN walkover.event_links.score IS 'The sum of the weights.';
COMMENT ON COLUMN walkover.event_links.outcome IS 'same; doubtful; namesakes (they have two people of one name); corrected (one replaces claims of the other); crowded (the search was cut short).';
COMMENT ON COLUMN walkover.event_links.weights IS 'Each field with its level and its weight.';
CREATE VIEW walkover.event_settings AS
 SELECT DISTINCT ON (h.event_id) h.event_id,
    d.run_id,
    d.name,
    d.first_day,
    d.last_day,
    d.kind,
    d.period,
    d.excluded,
    d.who,
    d.why
   FROM (walkover.event_decisions d
     JOIN walkover.headings h USING (heading_id))
  WHERE (h.event_id IS NOT NULL)
  ORDER BY h.event_id, d.run_id DESC;
COMMENT ON VIEW walkover.event_settings IS 'The decision in force for each event that has one.';
CREATE TABLE walkover.game_links (
    game_id bigint NOT NULL,
    other_game_id bigint NOT NULL,
    finding_game_id bigint NOT NULL,
    event_id integer NOT NULL,
    other_event_id integer NOT NULL,
    name_id integer,
    other_name_id integer,
    score smallint NOT NULL,
    subject text NOT NULL,
    weights text NOT NULL,
    CONSTRAINT game_links_subject_check CHECK ((subject = ANY (ARRAY['event'::text, 'player'::text, 'game'::text, 'search'::text])))
);
COMMENT ON TABLE walkover.game_links IS 'Each game that is held because the matcher is in doubt.';
COMMENT ON COLUMN walkover.game_links.game_id IS 'The held game.';
COMMENT ON COLUMN walkover.game_links.other_game_id IS 'The game of which it may be a copy.';
COMMENT ON COLUMN walkover.game_links.finding_game_id IS 'The game that carries the one finding about this doubt.';
COMMENT ON COLUMN walkover.game_links.event_id IS 'The held game''s event.';
COMMENT ON COLUMN walkover.game_links.other_event_id IS 'The other game''s event.';
COMMENT ON COLUMN walkover.game_links.name_id IS 'For a doubt about two players, the name in the held game.';
COMMENT ON COLUMN walkover.game_links.other_name_id IS 'The name in the other game.';
COMMENT ON COLUMN walkover.game_links.score IS 'The sum of the weights.';
COMMENT ON COLUMN walkover.game_links.subject IS 'Whether two events, two players or two games are in doubt; or search, if it was cut short.';
COMMENT ON COLUMN walkover.game_links.weights IS 'Each field with its level and its weight.';
CREATE TABLE walkover.job_notes (
    job text NOT NULL,
    kind text NOT NULL,
    subject text NOT NULL
);
ALTER TABLE ONLY walkover.job_notes REPLICA IDENTITY FULL;
COMMENT ON TABLE walkover.job_notes IS 'What a job has seen or said, so that it says each thing once.';
COMMENT ON COLUMN walkover.job_notes.job IS 'The job file''s path.';
COMMENT ON COLUMN walkover.job_notes.kind IS 'file for one that it has seen, or the code of what it has no need to say again.';
COMMENT ON COLUMN walkover.job_notes.subject IS 'A path, a pattern or an address.';
CREATE TABLE walkover.list_changes (
    list_id integer NOT NULL,
    list_player_id integer NOT NULL,
    period integer NOT NULL,
    run_id integer NOT NULL,
    game_id bigint NOT NULL,
    opponent_id integer NOT NULL,
    half_points smallint NOT NULL,
    added boolean NOT NULL
);
COMMENT ON TABLE walkover.list_changes IS 'The games that have come into a published period or gone out of it, for each of their players.';
COMMENT ON COLUMN walkover.list_changes.list_id IS 'The list.';
COMMENT ON COLUMN walkover.list_changes.list_player_id IS 'The player, in list_players.';
COMMENT ON COLUMN walkover.list_changes.period IS 'The period.';
COMMENT ON COLUMN walkover.list_changes.run_id IS 'The run that rated the change.';
COMMENT ON COLUMN walkover.list_changes.game_id IS 'The game.';
COMMENT ON COLUMN walkover.list_changes.opponent_id IS 'The opponent, in list_players.';
COMMENT ON COLUMN walkover.list_changes.half_points IS 'The player''s score, doubled.';
COMMENT ON COLUMN walkover.list_changes.added IS 'It came; otherwise it went. A corrected result does both.';
CREATE TABLE walkover.list_openings (
    list_id integer NOT NULL,
    line integer NOT NULL,
    member_id text,
    name text,
    rating double precision NOT NULL,
    games integer,
    k integer,
    deviation double precision,
    volatility double precision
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
CREATE TABLE walkover.match_keys (
    key bigint NOT NULL,
    source_id integer NOT NULL,
    heading_id integer NOT NULL,
    games integer NOT NULL,
    opening smallint NOT NULL
);
ALTER TABLE ONLY walkover.match_keys REPLICA IDENTITY FULL;
COMMENT ON TABLE walkover.match_keys IS 'The keys by which an import finds stored events. A source''s keys never change, whichever event its games are matched to.';
COMMENT ON COLUMN walkover.match_keys.key IS 'A hash of an event''s name, a pair of players, a long game''s moves or a path.';
COMMENT ON COLUMN walkover.match_keys.source_id IS 'The source that gave it.';
COMMENT ON COLUMN walkover.match_keys.heading_id IS 'The heading under which it did.';
COMMENT ON COLUMN walkover.match_keys.games IS 'How many games the source has under that heading.';
COMMENT ON COLUMN walkover.match_keys.opening IS 'For a pair of players, a hash of their game''s first moves; 0 if it has too few, or they met twice.';
CREATE TABLE walkover.member_changes (
    member_id text NOT NULL,
    run_id integer NOT NULL,
    field text NOT NULL,
    before text,
    after text
);
COMMENT ON TABLE walkover.member_changes IS 'The history of the register.';
COMMENT ON COLUMN walkover.member_changes.member_id IS 'The member.';
COMMENT ON COLUMN walkover.member_changes.run_id IS 'The run that imported the change.';
COMMENT ON COLUMN walkover.member_changes.field IS 'What changed; "member" for a new one.';
COMMENT ON COLUMN walkover.member_changes.before IS 'The old value.';
COMMENT ON COLUMN walkover.member_changes.after IS 'The new value.';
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
CREATE TABLE walkover.player_links (
    event_id integer NOT NULL,
    name_id integer NOT NULL,
    other_name_id integer NOT NULL,
    score smallint NOT NULL,
    outcome text NOT NULL,
    weights text NOT NULL,
    CONSTRAINT player_links_outcome_check CHECK ((outcome = ANY (ARRAY['same'::text, 'doubtful'::text, 'different'::text])))
);
ALTER TABLE ONLY walkover.player_links REPLICA IDENTITY FULL;
COMMENT ON TABLE walkover.player_links IS 'Why two names are one participant of an event, may be, or are two people.';
COMMENT ON COLUMN walkover.player_links.event_id IS 'The event; of several sections, the first.';
COMMENT ON COLUMN walkover.player_links.name_id IS 'One name.';
COMMENT ON COLUMN walkover.player_links.other_name_id IS 'The other.';
COMMENT ON COLUMN walkover.player_links.score IS 'The sum of the weights.';
COMMENT ON COLUMN walkover.player_links.outcome IS 'same, doubtful or different.';
COMMENT ON COLUMN walkover.player_links.weights IS 'Each field with its level and its weight.';
CREATE TABLE walkover.removed_sources (
    sha256 text NOT NULL,
    options text
);
COMMENT ON TABLE walkover.removed_sources IS 'Content that a person has removed, which no job imports again under the same options.';
COMMENT ON COLUMN walkover.removed_sources.sha256 IS 'The content''s hash.';
COMMENT ON COLUMN walkover.removed_sources.options IS 'As in walkover.sources.';
CREATE TABLE walkover.views (
    name text NOT NULL,
    sha256 text NOT NULL,
    schema_version integer NOT NULL
);
COMMENT ON TABLE walkover.views IS 'Which definition each view has, so that a changed one is noticed and applied again.';
COMMENT ON COLUMN walkover.views.name IS 'The view, as chess.games.';
COMMENT ON COLUMN walkover.views.sha256 IS 'The SHA-256 of its file in schema/views/, in hex.';
COMMENT ON COLUMN walkover.views.schema_version IS 'The number of the last migration when that file was applied.';
INSERT INTO walkover.assignments VALUES (6, '103', 7);
INSERT INTO walkover.changes VALUES (5, 16, 6, 3, NULL, '0-1, played, rated, unspecified [played-by-report]', '1/2-1/2, played, rated, unspecified [played-by-report]');
INSERT INTO walkover.changes VALUES (8, 24, 7, 4, NULL, '0-1, played, on hold, disputed [result-contradicts-board]', '1-0, played, rated, unspecified [ruling]');
INSERT INTO walkover.changes VALUES (9, 54, 8, 8, NULL, '1-0, played, on hold, unspecified [played]', '1-0, played, not rated, unspecified [excluded_event]');
INSERT INTO walkover.changes VALUES (11, 3, 2, 9, NULL, '1-0, play unknown, on hold, suspected_forfeit [win-without-play]', '+/-, unplayed, not rated, forfeit [ruling]');
INSERT INTO walkover.changes VALUES (12, 3, 2, 10, NULL, '+/-, unplayed, not rated, forfeit [ruling]', '1-0, play unknown, on hold, suspected_forfeit [win-without-play]');
INSERT INTO walkover.changes VALUES (15, 10, 5, 31, NULL, '1-0, played, rated, unspecified [played-by-report]', '+/-, unplayed, not rated, forfeit (absent) [ruling]');
INSERT INTO walkover.claims VALUES (1, 1, 1, 1, 1, 1, 1, 2, 1, 20260507, NULL, 'win', 'loss', NULL, NULL, NULL, NULL, NULL, NULL, 6, NULL, NULL, NULL, NULL, NULL, NULL, true, false, false, '\x35c019000000000000000000920107ea', NULL, NULL, 'd4 d5 c4 e6 Nc3 Nf6', NULL, NULL, NULL, NULL);
INSERT INTO walkover.claims VALUES (2, 1, 3, 1, 1, 1, 3, 4, 1, 20260507, NULL, 'win', 'loss', NULL, NULL, NULL, NULL, NULL, NULL, 6, NULL, NULL, NULL, NULL, NULL, NULL, true, false, false, '\x0c2cc7000000000000000000d064e209', NULL, NULL, 'e4 e5 Nf3 Nc6 Bb5 a6', NULL, NULL, NULL, NULL);
INSERT INTO walkover.claims VALUES (3, 2, 2, 1, 1, 2, 3, 5, NULL, 20260402, NULL, 'win', 'loss', NULL, NULL, NULL, NULL, NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, true, false, false, '\x35000000000000000000000060ea36b2', NULL, NULL, 'd4', NULL, NULL, NULL, NULL);
INSERT INTO walkover.claims VALUES (4, 3, 4, 1, 2, 3, 6, 7, 1, 20260210, NULL, 'win', 'loss', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, false, false, NULL, NULL, NULL, NULL, 'Mossgate Shield | 2026-02-10 | 1 | Nettle, N. | Maple, Moritz | 1-0', NULL, NULL, NULL);
INSERT INTO walkover.claims VALUES (5, 3, 4, 2, 3, 3, 8, 9, 1, 20260210, NULL, 'draw', 'draw', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, false, false, NULL, NULL, NULL, NULL, 'Mossgate Shield | 2026-02-10 | 1 | Osier, Omar | Larch, Lena | 1/2-1/2', NULL, NULL, NULL);
INSERT INTO walkover.claims VALUES (6, 3, 4, 3, 4, 3, 9, 6, 2, 20260217, NULL, 'win', 'loss', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, false, false, NULL, NULL, NULL, NULL, 'Mossgate Shield | 2026-02-17 | 2 | Larch, Lena | Nettle, N. | 1-0', NULL, NULL, NULL);
INSERT INTO walkover.claims VALUES (7, 3, 4, 4, 5, 3, 7, 8, 2, 20260217, NULL, 'loss', 'win', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, false, false, NULL, NULL, NULL, NULL, 'Mossgate Shield | 2026-02-17 | 2 | Maple, Moritz | Osier, Omar | 0-1', NULL, NULL, NULL);
INSERT INTO walkover.claims VALUES (9, 5, 6, 1, 2, 5, 9, 8, 1, 20260113, NULL, 'win', 'loss', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, false, false, NULL, NULL, NULL, NULL, 'Mossgate Winter Cup | 2026-01-13 | 1 | Larch, Lena | Osier, Omar | 1-0', NULL, NULL, NULL);
INSERT INTO walkover.claims VALUES (10, 5, 6, 2, 3, 5, 11, 12, 1, 20260113, NULL, 'win', 'loss', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, false, false, NULL, NULL, NULL, NULL, 'Mossgate Winter Cup | 2026-01-13 | 1 | Poplar, Pia | Mo Maple | 1-0', NULL, NULL, NULL);
INSERT INTO walkover.claims VALUES (11, 5, 6, 3, 4, 5, 12, 9, 2, 20260120, NULL, 'draw', 'draw', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, false, false, NULL, NULL, NULL, NULL, 'Mossgate Winter Cup | 2026-01-20 | 2 | Mo Maple | Larch, Lena | 1/2-1/2', NULL, NULL, NULL);
INSERT INTO walkover.claims VALUES (12, 5, 6, 4, 5, 5, 8, 11, 2, 20260120, NULL, 'win', 'loss', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, false, false, NULL, NULL, NULL, NULL, 'Mossgate Winter Cup | 2026-01-20 | 2 | Osier, Omar | Poplar, Pia | 1-0', NULL, NULL, NULL);
INSERT INTO walkover.claims VALUES (17, 7, 8, 1, 1, 7, 23, 24, 1, 20260306, NULL, 'win', 'loss', NULL, NULL, NULL, NULL, 'white_mates', NULL, 13, NULL, 1, NULL, NULL, NULL, NULL, true, false, false, '\x0c2ca4085400000000000000be705ca2', NULL, NULL, 'e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1 Bxf7+ Ke7 Nd5#', NULL, 19, 'event same +4; players same +4; round same +5; date same +2; colours same +2; result same +1; played same +1', NULL);
INSERT INTO walkover.claims VALUES (17, 7, 9, 1, 12, 10, 25, 26, 1, 20260306, NULL, 'win', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2310, 1990, NULL, NULL, true, false, false, NULL, NULL, NULL, NULL, '5 w 1', NULL, NULL, NULL);
INSERT INTO walkover.claims VALUES (17, 7, 9, 13, 16, 10, 26, 25, 1, 20260306, NULL, 'loss', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1990, 2310, NULL, NULL, false, true, false, NULL, NULL, NULL, NULL, '1 b 0', NULL, NULL, NULL);
INSERT INTO walkover.claims VALUES (18, 7, 8, 2, 11, 7, 27, 28, 1, 20260306, NULL, 'loss', 'win', NULL, 'time', NULL, NULL, NULL, NULL, 20, NULL, 2, NULL, NULL, NULL, NULL, true, false, false, '\x35c019a3d388000000000000eacd12d2', NULL, 'Termination	time forfeit
', 'd4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 O-O Nf3 h6 Bh4 b6 cxd5 Nxd5 Bxe7 Qxe7 Nxd5 exd5', NULL, 19, 'event same +4; players same +4; round same +5; date same +2; colours same +2; result same +1; played same +1', NULL);
INSERT INTO walkover.claims VALUES (18, 7, 9, 4, 13, 10, 29, 30, 1, 20260306, NULL, 'win', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2205, 1915, NULL, NULL, false, true, false, NULL, NULL, NULL, NULL, '6 b 1', NULL, NULL, NULL);
INSERT INTO walkover.claims VALUES (18, 7, 9, 16, 17, 10, 30, 29, 1, 20260306, NULL, 'loss', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1915, 2205, NULL, NULL, true, false, false, NULL, NULL, NULL, NULL, '2 w 0', NULL, NULL, NULL);
INSERT INTO walkover.claims VALUES (19, 7, 8, 3, 23, 7, 31, 32, 1, 20260306, NULL, 'win', 'loss', NULL, NULL, NULL, NULL, NULL, NULL, 1, NULL, 3, NULL, NULL, NULL, NULL, true, false, false, '\x0c00000000000000000000001043d0e6', NULL, NULL, 'e4', NULL, 19, 'event same +4; players same +4; round same +5; date same +2; colours same +2; result same +1; played same +1', NULL);
INSERT INTO walkover.claims VALUES (19, 7, 9, 7, 14, 10, 33, 34, 1, 20260306, NULL, 'forfeit_win', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2140, 1820, NULL, NULL, true, false, false, NULL, NULL, NULL, NULL, '7 w +', NULL, NULL, NULL);
INSERT INTO walkover.claims VALUES (19, 7, 9, 19, 18, 10, 34, 33, 1, 20260306, NULL, 'forfeit_loss', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1820, 2140, NULL, NULL, false, true, false, NULL, NULL, NULL, NULL, '3 b -', NULL, NULL, NULL);
INSERT INTO walkover.claims VALUES (20, 7, 8, 4, 33, 7, 35, 36, 1, 20260306, NULL, 'draw', 'draw', NULL, NULL, NULL, NULL, NULL, NULL, 14, NULL, 4, NULL, NULL, NULL, NULL, true, false, false, '\x0cfdebc80600000000000000eedb17e6', NULL, NULL, 'e4 e6 d4 d5 exd5 exd5 Nf3 Nf6 Bd3 Bd6 O-O O-O Bg5 Bg4', NULL, 19, 'event same +4; players same +4; round same +5; date same +2; colours same +2; result same +1; played same +1', NULL);
INSERT INTO walkover.claims VALUES (20, 7, 9, 10, 15, 10, 37, 38, 1, 20260306, NULL, 'draw', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2075, 1745, NULL, NULL, false, true, false, NULL, NULL, NULL, NULL, '8 b =', NULL, NULL, NULL);
INSERT INTO walkover.claims VALUES (20, 7, 9, 22, 19, 10, 38, 37, 1, 20260306, NULL, 'draw', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1745, 2075, NULL, NULL, true, false, false, NULL, NULL, NULL, NULL, '4 w =', NULL, NULL, NULL);
INSERT INTO walkover.claims VALUES (21, 7, 8, 5, 43, 8, 28, 23, 2, 20260307, NULL, 'draw', 'draw', NULL, NULL, NULL, NULL, 'repetition', NULL, 14, NULL, 1, NULL, NULL, NULL, NULL, true, false, false, '\xad7b13c72400000000000000e90f660f', NULL, NULL, 'Nf3 Nf6 c4 c5 Nc3 Nc6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6', NULL, 19, 'event same +4; players same +4; round same +5; date same +2; colours same +2; result same +1; played same +1', NULL);
INSERT INTO walkover.claims VALUES (21, 7, 9, 2, 12, 10, 25, 29, 2, 20260307, NULL, 'draw', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2310, 2205, NULL, NULL, false, true, false, NULL, NULL, NULL, NULL, '2 b =', NULL, NULL, NULL);
INSERT INTO walkover.claims VALUES (21, 7, 9, 5, 13, 10, 29, 25, 2, 20260307, NULL, 'draw', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2205, 2310, NULL, NULL, true, false, false, NULL, NULL, NULL, NULL, '1 w =', NULL, NULL, NULL);
INSERT INTO walkover.claims VALUES (22, 7, 8, 6, 53, 8, 39, 31, 2, 20260307, NULL, 'loss', 'win', NULL, NULL, NULL, NULL, NULL, NULL, 8, NULL, 2, NULL, NULL, NULL, NULL, true, false, false, '\x352328d700000000000000009bbb7d02', NULL, NULL, 'd4 Nf6 Nd2 e5 dxe5 Ng4 h3 Ne3', '1. d4 Nf6 2. Nd2 e5 3. dxe5 Ng4 4. h3 Ne3 {The queen is lost.} 0-1', 19, 'event same +4; players same +4; round same +5; date same +2; colours same +2; result same +1; played same +1', NULL);
INSERT INTO walkover.claims VALUES (22, 7, 9, 8, 14, 10, 33, 40, 2, 20260307, NULL, 'win', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2140, 1610, NULL, NULL, false, true, false, NULL, NULL, NULL, NULL, '9 b 1', NULL, NULL, NULL);
INSERT INTO walkover.claims VALUES (22, 7, 9, 26, 20, 10, 40, 33, 2, 20260307, NULL, 'loss', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1610, 2140, NULL, NULL, true, false, false, NULL, NULL, NULL, NULL, '3 w 0', NULL, NULL, NULL);
INSERT INTO walkover.claims VALUES (23, 7, 8, 7, 63, 8, 36, 27, 2, 20260307, NULL, 'win', 'loss', NULL, NULL, NULL, NULL, NULL, NULL, 11, NULL, 3, NULL, NULL, NULL, NULL, true, false, false, '\x0c2c39350000000000000000a39779db', NULL, NULL, 'e4 e5 Nf3 f6 Nxe5 fxe5 Qh5+ g6 Qxe5+ Qe7 Qxh8', '1. e4 e5 2. Nf3 f6 +/- 3. Nxe5 fxe5 4. Qh5+ g6 5. Qxe5+ Qe7 6. Qxh8 1-0', 19, 'event same +4; players same +4; round same +5; date same +2; colours same +2; result same +1; played same +1', NULL);
INSERT INTO walkover.claims VALUES (23, 7, 9, 11, 15, 10, 37, 30, 2, 20260307, NULL, 'win', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2075, 1915, NULL, NULL, true, false, false, NULL, NULL, NULL, NULL, '6 w 1', NULL, NULL, NULL);
INSERT INTO walkover.claims VALUES (23, 7, 9, 17, 17, 10, 30, 37, 2, 20260307, NULL, 'loss', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1915, 2075, NULL, NULL, false, true, false, NULL, NULL, NULL, NULL, '4 b 0', NULL, NULL, NULL);
INSERT INTO walkover.claims VALUES (24, 7, 8, 8, 73, 9, 23, 31, 3, 20260308, NULL, 'win', 'loss', NULL, NULL, NULL, NULL, 'white_mates', NULL, 11, NULL, 1, NULL, NULL, NULL, NULL, true, false, false, '\x0c4048f300000000000000009e6a772f', NULL, NULL, 'e4 c6 d4 d5 Nc3 dxe4 Nxe4 Nd7 Qe2 Ngf6 Nd6#', NULL, 17, 'event same +4; players same +4; round same +5; date same +2; colours same +2; result differ -1; played same +1', NULL);
INSERT INTO walkover.claims VALUES (24, 7, 9, 3, 12, 10, 25, 33, 3, 20260308, NULL, 'loss', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2310, 2140, NULL, NULL, true, false, false, NULL, NULL, NULL, NULL, '3 w 0', NULL, NULL, NULL);
INSERT INTO walkover.claims VALUES (24, 7, 9, 9, 14, 10, 33, 25, 3, 20260308, NULL, 'win', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2140, 2310, NULL, NULL, false, true, false, NULL, NULL, NULL, NULL, '1 b 1', NULL, NULL, NULL);
INSERT INTO walkover.claims VALUES (25, 7, 8, 9, 83, 9, 36, 28, 3, 20260308, NULL, 'loss', 'win', NULL, NULL, NULL, NULL, NULL, NULL, 16, NULL, 2, NULL, NULL, NULL, NULL, true, false, false, '\x35c0460783310000000000005b811241', NULL, NULL, 'd4 d5 c4 e5 dxe5 d4 e3 Bb4+ Bd2 dxe3 Bxb4 exf2+ Ke2 fxg1=N+ Rxg1 Bg4+', NULL, 19, 'event same +4; players same +4; round same +5; date same +2; colours same +2; result same +1; played same +1', NULL);
INSERT INTO walkover.claims VALUES (25, 7, 9, 6, 13, 10, 29, 37, 3, 20260308, NULL, 'win', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2205, 2075, NULL, NULL, false, true, false, NULL, NULL, NULL, NULL, '4 b 1', NULL, NULL, NULL);
INSERT INTO walkover.claims VALUES (25, 7, 9, 12, 15, 10, 37, 29, 3, 20260308, NULL, 'loss', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2075, 2205, NULL, NULL, true, false, false, NULL, NULL, NULL, NULL, '2 w 0', NULL, NULL, NULL);
INSERT INTO walkover.claims VALUES (26, 7, 8, 10, 94, 9, 32, 35, 3, 20260308, NULL, 'pending', 'pending', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, 4, NULL, NULL, NULL, NULL, true, false, false, NULL, NULL, NULL, NULL, NULL, 17, 'event same +4; players same +4; round same +5; date same +2; colours same +2; result awaited +0', NULL);
INSERT INTO walkover.claims VALUES (26, 7, 9, 21, 18, 10, 34, 38, 3, 20260308, NULL, 'forfeit_loss', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1820, 1745, NULL, NULL, true, false, false, NULL, NULL, NULL, NULL, '8 w -', NULL, NULL, NULL);
INSERT INTO walkover.claims VALUES (26, 7, 9, 24, 19, 10, 38, 34, 3, 20260308, NULL, 'forfeit_loss', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1745, 1820, NULL, NULL, false, true, false, NULL, NULL, NULL, NULL, '7 b -', NULL, NULL, NULL);
INSERT INTO walkover.claims VALUES (40, 7, 9, 14, 16, 10, 26, 38, 2, 20260307, NULL, 'win', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1990, 1745, NULL, NULL, true, false, false, NULL, NULL, NULL, NULL, '8 w 1', NULL, NULL, NULL);
INSERT INTO walkover.claims VALUES (40, 7, 9, 23, 19, 10, 38, 26, 2, 20260307, NULL, 'loss', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1745, 1990, NULL, NULL, false, true, false, NULL, NULL, NULL, NULL, '5 b 0', NULL, NULL, NULL);
INSERT INTO walkover.claims VALUES (41, 7, 9, 15, 16, 10, 26, 40, 3, 20260308, NULL, 'win', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1990, 1610, NULL, NULL, true, false, false, NULL, NULL, NULL, NULL, '9 w 1', NULL, NULL, NULL);
INSERT INTO walkover.claims VALUES (41, 7, 9, 27, 20, 10, 40, 26, 3, 20260308, NULL, 'loss', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1610, 1990, NULL, NULL, false, true, false, NULL, NULL, NULL, NULL, '5 b 0', NULL, NULL, NULL);
INSERT INTO walkover.claims VALUES (44, 7, 9, 18, 17, 10, 30, NULL, 3, 20260308, NULL, 'allocated_bye', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1915, NULL, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, '0000 - U', NULL, NULL, NULL);
INSERT INTO walkover.claims VALUES (46, 7, 9, 20, 18, 10, 34, NULL, 2, 20260307, NULL, 'half_point_bye', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1820, NULL, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, '0000 - H', NULL, NULL, NULL);
INSERT INTO walkover.claims VALUES (51, 7, 9, 25, 20, 10, 40, NULL, 1, 20260306, NULL, 'allocated_bye', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1610, NULL, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, '0000 - U', NULL, NULL, NULL);
INSERT INTO walkover.claims VALUES (54, 8, 10, 1, 1, 11, 9, 11, 1, 20260221, NULL, 'win', 'loss', NULL, NULL, NULL, NULL, NULL, NULL, 6, NULL, NULL, NULL, NULL, NULL, NULL, true, false, false, '\x0c69c00000000000000000009ac80222', NULL, NULL, 'e4 c5 Nf3 d6 d4 cxd4', NULL, NULL, NULL, NULL);
INSERT INTO walkover.claims VALUES (55, 1, 1, 2, 10, 1, 41, 42, 1, 20260507, NULL, 'win', 'loss', NULL, NULL, NULL, NULL, NULL, NULL, 6, NULL, NULL, NULL, NULL, NULL, NULL, true, false, false, '\x0c4048000000000000000000a440bd96', NULL, NULL, 'e4 c6 d4 d5 e5 Bf5', NULL, NULL, NULL, NULL);
INSERT INTO walkover.claims VALUES (13, 6, 12, 1, 2, 12, 13, 11, 1, 20260310, NULL, 'win', 'loss', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, false, false, NULL, NULL, NULL, NULL, 'Mossgate Spring Quad | 2026-03-10 | 1 | Nettle, Nadia | Poplar, Pia | 1-0', NULL, NULL, NULL);
INSERT INTO walkover.claims VALUES (14, 6, 12, 2, 3, 12, 7, 9, 1, 20260310, NULL, 'loss', 'win', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, false, false, NULL, NULL, NULL, NULL, 'Mossgate Spring Quad | 2026-03-10 | 1 | Maple, Moritz | Larch, Lena | 0-1', NULL, NULL, NULL);
INSERT INTO walkover.claims VALUES (15, 6, 12, 3, 4, 12, 9, 11, 2, 20260317, NULL, 'win', 'loss', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, false, false, NULL, NULL, NULL, NULL, 'Mossgate Spring Quad | 2026-03-17 | 2 | Larch, Lena | Poplar, Pia | 1-0', NULL, NULL, NULL);
INSERT INTO walkover.claims VALUES (16, 6, 12, 4, 5, 12, 13, 7, 2, 20260317, NULL, 'draw', 'draw', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, false, false, NULL, NULL, NULL, NULL, 'Mossgate Spring Quad | 2026-03-17 | 2 | Nettle, Nadia | Maple, Moritz | 1/2-1/2', NULL, NULL, NULL);
INSERT INTO walkover.claims VALUES (13, 6, 7, 1, 2, 6, 13, 11, 1, 20260310, NULL, 'win', 'loss', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, false, true, NULL, NULL, NULL, NULL, 'Mossgate Spring Quad | 2026-03-10 | 1 | Nettle, Nadia | Poplar, Pia | 1-0', 19, 'event same +4; players same +4; round same +5; date same +2; colours same +2; result same +1; played same +1', NULL);
INSERT INTO walkover.claims VALUES (14, 6, 7, 2, 3, 6, 7, 9, 1, 20260310, NULL, 'loss', 'win', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, false, true, NULL, NULL, NULL, NULL, 'Mossgate Spring Quad | 2026-03-10 | 1 | Maple, Moritz | Larch, Lena | 0-1', 19, 'event same +4; players same +4; round same +5; date same +2; colours same +2; result same +1; played same +1', NULL);
INSERT INTO walkover.claims VALUES (15, 6, 7, 3, 4, 6, 9, 11, 2, 20260317, NULL, 'win', 'loss', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, false, true, NULL, NULL, NULL, NULL, 'Mossgate Spring Quad | 2026-03-17 | 2 | Larch, Lena | Poplar, Pia | 1-0', 19, 'event same +4; players same +4; round same +5; date same +2; colours same +2; result same +1; played same +1', NULL);
INSERT INTO walkover.claims VALUES (16, 6, 7, 4, 5, 6, 13, 7, 2, 20260317, NULL, 'loss', 'win', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, false, true, NULL, NULL, NULL, NULL, 'Mossgate Spring Quad | 2026-03-17 | 2 | Nettle, Nadia | Maple, Moritz | 0-1', 23, 'event same +4; players same +4; round same +5; date same +2; colours same +2; result differ -1; played same +1; place_in_file same +6', NULL);
INSERT INTO walkover.claims VALUES (8, 1, 5, 1, 1, 4, 10, 5, 2, 20260514, NULL, 'win', 'loss', NULL, NULL, NULL, NULL, NULL, NULL, 6, NULL, NULL, NULL, NULL, NULL, NULL, true, false, false, '\x780dd9000000000000000000136014e9', NULL, NULL, 'c4 e6 g3 d5 Bg2 Nf6', NULL, NULL, NULL, NULL);
INSERT INTO walkover.counters VALUES ('event', 9);
INSERT INTO walkover.counters VALUES ('game', 60);
INSERT INTO walkover.counters VALUES ('source', 13);
INSERT INTO walkover.counters VALUES ('heading', 13);
INSERT INTO walkover.counters VALUES ('player', 24);
INSERT INTO walkover.counters VALUES ('name', 43);
INSERT INTO walkover.counters VALUES ('manual_group', 3);
INSERT INTO walkover.counters VALUES ('note', 16);
INSERT INTO walkover.decision_steps VALUES (4, 'ruling', 7, 0, NULL, '');
INSERT INTO walkover.decision_steps VALUES (5, 'heading_group', 1, 0, NULL, '1');
INSERT INTO walkover.decision_steps VALUES (5, 'heading_group', 4, 0, NULL, '1');
INSERT INTO walkover.decision_steps VALUES (6, 'name_group', 3, 0, NULL, '2');
INSERT INTO walkover.decision_steps VALUES (6, 'name_group', 10, 0, NULL, '2');
INSERT INTO walkover.decision_steps VALUES (7, 'assignment', 6, 0, NULL, '103');
INSERT INTO walkover.decision_steps VALUES (9, 'ruling', 10, 0, NULL, '');
INSERT INTO walkover.decision_steps VALUES (31, 'ruling', 14, 0, NULL, '');
INSERT INTO walkover.decisions VALUES (4, 'R. Hale', 'both scoresheets show the mate', 'Decisions recorded: 1.', NULL);
INSERT INTO walkover.decisions VALUES (5, 'root', '', 'They are now event 1.', NULL);
INSERT INTO walkover.decisions VALUES (6, 'root', '', 'They are now player 3; `walkover players split 3` undoes this.', NULL);
INSERT INTO walkover.decisions VALUES (7, 'root', '', 'This player is member 103, Nettle, Nadia.', NULL);
INSERT INTO walkover.decisions VALUES (9, 'R. Hale', 'a mistaken report', 'Decisions recorded: 1.', 10);
INSERT INTO walkover.decisions VALUES (10, 'R. Hale', 'the report was of another night', 'Undone: Decisions recorded: 1.', NULL);
INSERT INTO walkover.decisions VALUES (31, 'R. Hale', 'the captain''s letter', 'Decisions recorded: 1.', NULL);
INSERT INTO walkover.entries VALUES (3, 3, 1, 6, 6, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.entries VALUES (3, 3, 2, 7, 7, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.entries VALUES (3, 3, 3, 8, 8, 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.entries VALUES (3, 3, 4, 9, 9, 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.entries VALUES (5, 5, 1, 9, 9, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.entries VALUES (5, 5, 2, 8, 8, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.entries VALUES (5, 5, 3, 11, 11, 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.entries VALUES (5, 5, 4, 12, 12, 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.entries VALUES (7, 10, 1, 25, 14, 12, 1, 2310, 1983, 'ENG', 'FM', NULL, '1.5', 'sex	w
birth_date	1983/00/00
rank	4
');
INSERT INTO walkover.entries VALUES (7, 10, 2, 29, 17, 13, 2, 2205, 1986, 'GER', NULL, NULL, '2.5', 'sex	m
birth_date	1986/00/00
rank	2
');
INSERT INTO walkover.entries VALUES (7, 10, 3, 33, 18, 14, 3, 2140, 1989, 'TUR', NULL, NULL, '3', 'sex	w
birth_date	1989/00/00
rank	1
');
INSERT INTO walkover.entries VALUES (7, 10, 4, 37, 21, 15, 4, 2075, 1992, 'IND', NULL, NULL, '1.5', 'sex	m
birth_date	1992/00/00
rank	5
');
INSERT INTO walkover.entries VALUES (7, 10, 5, 26, 15, 16, 5, 1990, 1995, 'SWE', NULL, NULL, '2', 'sex	m
birth_date	1995/00/00
rank	3
');
INSERT INTO walkover.entries VALUES (7, 10, 6, 30, 16, 17, 6, 1915, 1998, 'EGY', NULL, NULL, '1', 'sex	w
birth_date	1998/00/00
rank	6
');
INSERT INTO walkover.entries VALUES (7, 10, 7, 34, 19, 18, 7, 1820, 2001, 'WLS', NULL, NULL, '0.5', 'sex	w
birth_date	2001/00/00
rank	8
');
INSERT INTO walkover.entries VALUES (7, 10, 8, 38, 20, 19, 8, 1745, 2004, 'FRA', NULL, NULL, '0.5', 'sex	m
birth_date	2004/00/00
rank	9
');
INSERT INTO walkover.entries VALUES (7, 10, 9, 40, 22, 20, 9, 1610, 2007, 'POR', NULL, NULL, '1', 'sex	w
birth_date	2007/00/00
rank	7
');
INSERT INTO walkover.entries VALUES (6, 12, 1, 13, 13, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.entries VALUES (6, 12, 2, 11, 11, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.entries VALUES (6, 12, 3, 7, 7, 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.entries VALUES (6, 12, 4, 9, 9, 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.entries VALUES (6, 6, 1, 13, NULL, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.entries VALUES (6, 6, 2, 11, NULL, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.entries VALUES (6, 6, 3, 7, NULL, 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.entries VALUES (6, 6, 4, 9, NULL, 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.event_decisions VALUES (11, 8, NULL, NULL, NULL, NULL, NULL, true, 'R. Hale', 'a training event');
INSERT INTO walkover.event_links VALUES (7, 7, 7, 10, 11, 'same', 'name differ -2; place same +1; dates overlap +4; players most +2; games few +6');
INSERT INTO walkover.event_links VALUES (7, 8, 7, 10, 21, 'same', 'name same +6; place same +1; dates overlap +4; file same +2; players most +2; games few +6');
INSERT INTO walkover.event_links VALUES (7, 9, 7, 10, 11, 'same', 'name same +6; place same +1; dates overlap +4; file same +2; players most +2; conflicts one -4');
INSERT INTO walkover.event_links VALUES (8, 11, 6, 12, 2, 'doubtful', 'name differ -2; dates follow +2; players most +2');
INSERT INTO walkover.events VALUES (2, 2, 20260402, 20260402, false, 'Club night', NULL, NULL);
INSERT INTO walkover.events VALUES (3, 3, 20260210, 20260217, false, 'Mossgate Shield', NULL, NULL);
INSERT INTO walkover.events VALUES (5, 5, 20260113, 20260120, false, 'Mossgate Winter Cup', NULL, NULL);
INSERT INTO walkover.events VALUES (6, 6, 20260310, 20260317, false, 'Mossgate Spring Quad', NULL, NULL);
INSERT INTO walkover.events VALUES (7, 7, 20260306, 20260308, false, 'Thornfield Spring Open 2026', NULL, 'Thornfield');
INSERT INTO walkover.events VALUES (8, 8, 20260221, 20260221, false, 'Training day', NULL, NULL);
INSERT INTO walkover.events VALUES (1, 1, 20260507, 20260514, false, 'Final evening', NULL, NULL);
INSERT INTO walkover.game_findings VALUES (6, 16, 6, 3, 12, 4, 5, 'advice', true, 'corrected', 'a later version of the source changed this result; if the old one was rated, correct the rating');
INSERT INTO walkover.game_findings VALUES (13, 3, 2, 10, 2, 1, 1, 'review', true, 'suspected_forfeit', 'a win with under two plies may be a forfeit; import its crosstable, or record a ruling');
INSERT INTO walkover.headings VALUES (2356867225421736877, 2, 2, NULL, 20260402, 20260402, NULL, NULL, false, false, false, 'Club night', NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.headings VALUES (663904669972245116, 3, 3, 4, 20260210, 20260217, NULL, NULL, true, false, false, 'Mossgate Shield', NULL, NULL, NULL, 'february', NULL);
INSERT INTO walkover.headings VALUES (-1532851312956151623, 5, 5, 6, 20260113, 20260120, NULL, NULL, true, false, false, 'Mossgate Winter Cup', NULL, NULL, NULL, 'january', NULL);
INSERT INTO walkover.headings VALUES (-2911968425242167304, 6, 6, 7, 20260310, 20260317, NULL, NULL, true, false, false, 'Mossgate Spring Quad', NULL, NULL, NULL, 'march', NULL);
INSERT INTO walkover.headings VALUES (-6679023231895245310, 7, 7, NULL, 20260306, 20260306, NULL, NULL, false, false, false, 'Thornfield Spring op', NULL, 'Thornfield ENG', NULL, NULL, NULL);
INSERT INTO walkover.headings VALUES (-6679023231895245310, 8, 7, NULL, 20260307, 20260307, NULL, NULL, false, false, false, 'Thornfield Spring op', NULL, 'Thornfield ENG', NULL, NULL, NULL);
INSERT INTO walkover.headings VALUES (-6679023231895245310, 9, 7, NULL, 20260308, 20260308, NULL, NULL, false, false, false, 'Thornfield Spring op', NULL, 'Thornfield ENG', NULL, NULL, NULL);
INSERT INTO walkover.headings VALUES (-5746804496543967137, 10, 7, 9, 20260306, 20260308, NULL, 3, true, false, false, 'Thornfield Spring Open 2026', NULL, 'Thornfield', NULL, 'spring-open', 'federation	ENG
players	9
type	Individual: Swiss-System
arbiter	Rowan Hale
time_control	90 minutes and 30 seconds a move
');
INSERT INTO walkover.headings VALUES (-2705011873325808951, 11, 8, NULL, 20260221, 20260221, NULL, NULL, false, false, false, 'Training day', NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.headings VALUES (-2911968425242167304, 12, 6, 12, 20260310, 20260317, NULL, NULL, true, false, false, 'Mossgate Spring Quad', NULL, NULL, NULL, 'march', NULL);
INSERT INTO walkover.headings VALUES (-3674966124932540139, 1, 1, NULL, 20260507, 20260507, 1, NULL, false, false, false, 'Club cup', NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.headings VALUES (1888101375872590346, 4, 1, NULL, 20260514, 20260514, 1, NULL, false, false, false, 'Final evening', NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.list_changes VALUES (1, 1, 24312, 32, 10, 3, 0, false);
INSERT INTO walkover.list_changes VALUES (1, 3, 24312, 32, 10, 1, 2, false);
INSERT INTO walkover.list_changes VALUES (2, 1, 24312, 33, 10, 3, 0, false);
INSERT INTO walkover.list_changes VALUES (2, 3, 24312, 33, 10, 1, 2, false);
INSERT INTO walkover.list_changes VALUES (3, 1, 24312, 34, 10, 3, 0, false);
INSERT INTO walkover.list_changes VALUES (3, 3, 24312, 34, 10, 1, 2, false);
INSERT INTO walkover.list_changes VALUES (4, 1, 24312, 35, 10, 3, 0, false);
INSERT INTO walkover.list_changes VALUES (4, 3, 24312, 35, 10, 1, 2, false);
INSERT INTO walkover.list_changes VALUES (5, 1, 24312, 36, 10, 3, 0, false);
INSERT INTO walkover.list_changes VALUES (5, 3, 24312, 36, 10, 1, 2, false);
INSERT INTO walkover.list_events VALUES (1, 1, 24316, 4, 0, 5201043310554686186);
INSERT INTO walkover.list_events VALUES (1, 2, 24315, 0, 1, 0);
INSERT INTO walkover.list_events VALUES (1, 3, 24313, 4, 0, -6024454016307642195);
INSERT INTO walkover.list_events VALUES (1, 6, 24314, 4, 0, 9074687693563185084);
INSERT INTO walkover.list_events VALUES (1, 7, 24314, 10, 0, 496925051723193553);
INSERT INTO walkover.list_events VALUES (2, 1, 24316, 4, 0, 5201043310554686186);
INSERT INTO walkover.list_events VALUES (2, 2, 24315, 0, 1, 0);
INSERT INTO walkover.list_events VALUES (2, 3, 24313, 4, 0, -6024454016307642195);
INSERT INTO walkover.list_events VALUES (2, 6, 24314, 4, 0, 9074687693563185084);
INSERT INTO walkover.list_events VALUES (2, 7, 24314, 10, 0, 496925051723193553);
INSERT INTO walkover.list_events VALUES (3, 1, 24316, 4, 0, 5201043310554686186);
INSERT INTO walkover.list_events VALUES (3, 2, 24315, 0, 1, 0);
INSERT INTO walkover.list_events VALUES (3, 3, 24313, 4, 0, -6024454016307642195);
INSERT INTO walkover.list_events VALUES (3, 6, 24314, 4, 0, 9074687693563185084);
INSERT INTO walkover.list_events VALUES (3, 7, 24314, 10, 0, 496925051723193553);
INSERT INTO walkover.list_events VALUES (4, 1, 24316, 4, 0, 5201043310554686186);
INSERT INTO walkover.list_events VALUES (4, 2, 24315, 0, 1, 0);
INSERT INTO walkover.list_events VALUES (4, 3, 24313, 4, 0, -6024454016307642195);
INSERT INTO walkover.list_events VALUES (4, 6, 24314, 4, 0, 9074687693563185084);
INSERT INTO walkover.list_events VALUES (4, 7, 24314, 10, 0, 496925051723193553);
INSERT INTO walkover.list_events VALUES (5, 1, 24316, 4, 0, 5201043310554686186);
INSERT INTO walkover.list_events VALUES (5, 2, 24315, 0, 1, 0);
INSERT INTO walkover.list_events VALUES (5, 3, 24313, 4, 0, -6024454016307642195);
INSERT INTO walkover.list_events VALUES (5, 6, 24314, 4, 0, 9074687693563185084);
INSERT INTO walkover.list_events VALUES (5, 7, 24314, 10, 0, 496925051723193553);
INSERT INTO walkover.list_events VALUES (1, 5, 24312, 3, 0, -7064807641516669129);
INSERT INTO walkover.list_events VALUES (2, 5, 24312, 3, 0, -7064807641516669129);
INSERT INTO walkover.list_events VALUES (3, 5, 24312, 3, 0, -7064807641516669129);
INSERT INTO walkover.list_events VALUES (4, 5, 24312, 3, 0, -7064807641516669129);
INSERT INTO walkover.list_events VALUES (5, 5, 24312, 3, 0, -7064807641516669129);
INSERT INTO walkover.list_openings VALUES (1, 2, '101', NULL, 1820, NULL, NULL, NULL, NULL);
INSERT INTO walkover.list_openings VALUES (1, 3, '102', NULL, 1700, NULL, NULL, NULL, NULL);
INSERT INTO walkover.list_openings VALUES (1, 4, '104', NULL, 1610, NULL, NULL, NULL, NULL);
INSERT INTO walkover.list_openings VALUES (1, 5, '105', NULL, 1540, NULL, NULL, NULL, NULL);
INSERT INTO walkover.list_openings VALUES (2, 2, '101', NULL, 1820, NULL, NULL, NULL, NULL);
INSERT INTO walkover.list_openings VALUES (2, 3, '102', NULL, 1700, NULL, NULL, NULL, NULL);
INSERT INTO walkover.list_openings VALUES (2, 4, '104', NULL, 1610, NULL, NULL, NULL, NULL);
INSERT INTO walkover.list_openings VALUES (2, 5, '105', NULL, 1540, NULL, NULL, NULL, NULL);
INSERT INTO walkover.list_openings VALUES (3, 2, '101', NULL, 1820, NULL, NULL, NULL, NULL);
INSERT INTO walkover.list_openings VALUES (3, 3, '102', NULL, 1700, NULL, NULL, NULL, NULL);
INSERT INTO walkover.list_openings VALUES (3, 4, '104', NULL, 1610, NULL, NULL, NULL, NULL);
INSERT INTO walkover.list_openings VALUES (3, 5, '105', NULL, 1540, NULL, NULL, NULL, NULL);
INSERT INTO walkover.list_openings VALUES (4, 2, '101', NULL, 1820, NULL, NULL, NULL, NULL);
INSERT INTO walkover.list_openings VALUES (4, 3, '102', NULL, 1700, NULL, NULL, NULL, NULL);
INSERT INTO walkover.list_openings VALUES (4, 4, '104', NULL, 1610, NULL, NULL, NULL, NULL);
INSERT INTO walkover.list_openings VALUES (4, 5, '105', NULL, 1540, NULL, NULL, NULL, NULL);
INSERT INTO walkover.list_openings VALUES (5, 2, '101', NULL, 1820, NULL, NULL, NULL, NULL);
INSERT INTO walkover.list_openings VALUES (5, 3, '102', NULL, 1700, NULL, NULL, NULL, NULL);
INSERT INTO walkover.list_openings VALUES (5, 4, '104', NULL, 1610, NULL, NULL, NULL, NULL);
INSERT INTO walkover.list_openings VALUES (5, 5, '105', NULL, 1540, NULL, NULL, NULL, NULL);
INSERT INTO walkover.list_periods VALUES (5, 24315, 0, '\x', NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.list_periods VALUES (2, 24315, 0, '\x', NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.list_periods VALUES (3, 24315, 0, '\x', NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.list_periods VALUES (2, 24312, 3, '\x0000000000000009000000000000000200000020000000000000000b000000010000000000000011000000000000000c000000020000000300000020', 16, '\x0000000000000009000000000000000200000020000000000000000a000000030000000100000020000000000000000b000000010000000000000011000000000000000c000000020000000300000020', 0, 'R. Hale', 'the monthly list');
INSERT INTO walkover.list_periods VALUES (2, 24313, 4, '\x0000000000000004000000060000000100000020000000000000000500000002000000000000001100000000000000060000000000000006000000200000000000000007000000010000000200000002', 17, '\x0000000000000004000000060000000100000020000000000000000500000002000000000000001100000000000000060000000000000006000000200000000000000007000000010000000200000002', 0, 'R. Hale', 'the monthly list');
INSERT INTO walkover.list_periods VALUES (2, 24314, 14, '\x00000000000000110000000700000008000000200000000000000012000000090000000a0000000200000000000000140000000b0000000c0000001100000000000000150000000a000000070000001100000000000000160000000d0000000e0000000200000000000000170000000c00000009000000200000000000000028000000080000000b000000200000000000000018000000070000000e0000002000000000000000190000000c0000000a000000020000000000000029000000080000000d00000020000000000000000d000000060000000300000020000000000000000e000000010000000000000002000000000000000f0000000000000003000000200000000000000010000000060000000100000011', 18, '\x00000000000000110000000700000008000000200000000000000012000000090000000a0000000200000000000000140000000b0000000c0000001100000000000000150000000a000000070000001100000000000000160000000d0000000e0000000200000000000000170000000c00000009000000200000000000000028000000080000000b000000200000000000000018000000070000000e0000002000000000000000190000000c0000000a000000020000000000000029000000080000000d00000020000000000000000d000000060000000300000020000000000000000e000000010000000000000002000000000000000f0000000000000003000000200000000000000010000000060000000100000011', 0, 'R. Hale', 'the monthly list');
INSERT INTO walkover.list_periods VALUES (5, 24312, 3, '\x0000000000000009000000000000000200000020000000000000000b000000010000000000000011000000000000000c000000020000000300000020', 28, '\x0000000000000009000000000000000200000020000000000000000a000000030000000100000020000000000000000b000000010000000000000011000000000000000c000000020000000300000020', 0, 'R. Hale', 'the monthly list');
INSERT INTO walkover.list_periods VALUES (4, 24315, 0, '\x', NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.list_periods VALUES (5, 24313, 4, '\x0000000000000004000000060000000100000020000000000000000500000002000000000000001100000000000000060000000000000006000000200000000000000007000000010000000200000002', 29, '\x0000000000000004000000060000000100000020000000000000000500000002000000000000001100000000000000060000000000000006000000200000000000000007000000010000000200000002', 0, 'R. Hale', 'the monthly list');
INSERT INTO walkover.list_periods VALUES (5, 24314, 14, '\x00000000000000110000000700000008000000200000000000000012000000090000000a0000000200000000000000140000000b0000000c0000001100000000000000150000000a000000070000001100000000000000160000000d0000000e0000000200000000000000170000000c00000009000000200000000000000028000000080000000b000000200000000000000018000000070000000e0000002000000000000000190000000c0000000a000000020000000000000029000000080000000d00000020000000000000000d000000060000000300000020000000000000000e000000010000000000000002000000000000000f0000000000000003000000200000000000000010000000060000000100000011', 30, '\x00000000000000110000000700000008000000200000000000000012000000090000000a0000000200000000000000140000000b0000000c0000001100000000000000150000000a000000070000001100000000000000160000000d0000000e0000000200000000000000170000000c00000009000000200000000000000028000000080000000b000000200000000000000018000000070000000e0000002000000000000000190000000c0000000a000000020000000000000029000000080000000d00000020000000000000000d000000060000000300000020000000000000000e000000010000000000000002000000000000000f0000000000000003000000200000000000000010000000060000000100000011', 0, 'R. Hale', 'the monthly list');
INSERT INTO walkover.list_periods VALUES (3, 24312, 3, '\x0000000000000009000000000000000200000020000000000000000b000000010000000000000011000000000000000c000000020000000300000020', 20, '\x0000000000000009000000000000000200000020000000000000000a000000030000000100000020000000000000000b000000010000000000000011000000000000000c000000020000000300000020', 0, 'R. Hale', 'the monthly list');
INSERT INTO walkover.list_periods VALUES (3, 24313, 4, '\x0000000000000004000000060000000100000020000000000000000500000002000000000000001100000000000000060000000000000006000000200000000000000007000000010000000200000002', 21, '\x0000000000000004000000060000000100000020000000000000000500000002000000000000001100000000000000060000000000000006000000200000000000000007000000010000000200000002', 0, 'R. Hale', 'the monthly list');
INSERT INTO walkover.list_periods VALUES (3, 24314, 14, '\x00000000000000110000000700000008000000200000000000000012000000090000000a0000000200000000000000140000000b0000000c0000001100000000000000150000000a000000070000001100000000000000160000000d0000000e0000000200000000000000170000000c00000009000000200000000000000028000000080000000b000000200000000000000018000000070000000e0000002000000000000000190000000c0000000a000000020000000000000029000000080000000d00000020000000000000000d000000060000000300000020000000000000000e000000010000000000000002000000000000000f0000000000000003000000200000000000000010000000060000000100000011', 22, '\x00000000000000110000000700000008000000200000000000000012000000090000000a0000000200000000000000140000000b0000000c0000001100000000000000150000000a000000070000001100000000000000160000000d0000000e0000000200000000000000170000000c00000009000000200000000000000028000000080000000b000000200000000000000018000000070000000e0000002000000000000000190000000c0000000a000000020000000000000029000000080000000d00000020000000000000000d000000060000000300000020000000000000000e000000010000000000000002000000000000000f0000000000000003000000200000000000000010000000060000000100000011', 0, 'R. Hale', 'the monthly list');
INSERT INTO walkover.list_periods VALUES (3, 24316, 4, '\x0000000000000001000000040000000500000020000000000000000200000011000000130000002000000000000000370000000f00000010000000200000000000000008000000110000001200000020', NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.list_periods VALUES (5, 24316, 4, '\x0000000000000001000000040000000500000020000000000000000200000011000000130000002000000000000000370000000f00000010000000200000000000000008000000110000001200000020', NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.list_periods VALUES (1, 24315, 0, '\x', NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.list_periods VALUES (2, 24316, 4, '\x0000000000000001000000040000000500000020000000000000000200000011000000130000002000000000000000370000000f00000010000000200000000000000008000000110000001200000020', NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.list_periods VALUES (1, 24312, 3, '\x0000000000000009000000000000000200000020000000000000000b000000010000000000000011000000000000000c000000020000000300000020', 12, '\x0000000000000009000000000000000200000020000000000000000a000000030000000100000020000000000000000b000000010000000000000011000000000000000c000000020000000300000020', 0, 'R. Hale', 'the monthly list');
INSERT INTO walkover.list_periods VALUES (4, 24312, 3, '\x0000000000000009000000000000000200000020000000000000000b000000010000000000000011000000000000000c000000020000000300000020', 24, '\x0000000000000009000000000000000200000020000000000000000a000000030000000100000020000000000000000b000000010000000000000011000000000000000c000000020000000300000020', 0, 'R. Hale', 'the monthly list');
INSERT INTO walkover.list_periods VALUES (4, 24313, 4, '\x0000000000000004000000060000000100000020000000000000000500000002000000000000001100000000000000060000000000000006000000200000000000000007000000010000000200000002', 25, '\x0000000000000004000000060000000100000020000000000000000500000002000000000000001100000000000000060000000000000006000000200000000000000007000000010000000200000002', 0, 'R. Hale', 'the monthly list');
INSERT INTO walkover.list_periods VALUES (4, 24314, 14, '\x00000000000000110000000700000008000000200000000000000012000000090000000a0000000200000000000000140000000b0000000c0000001100000000000000150000000a000000070000001100000000000000160000000d0000000e0000000200000000000000170000000c00000009000000200000000000000028000000080000000b000000200000000000000018000000070000000e0000002000000000000000190000000c0000000a000000020000000000000029000000080000000d00000020000000000000000d000000060000000300000020000000000000000e000000010000000000000002000000000000000f0000000000000003000000200000000000000010000000060000000100000011', 26, '\x00000000000000110000000700000008000000200000000000000012000000090000000a0000000200000000000000140000000b0000000c0000001100000000000000150000000a000000070000001100000000000000160000000d0000000e0000000200000000000000170000000c00000009000000200000000000000028000000080000000b000000200000000000000018000000070000000e0000002000000000000000190000000c0000000a000000020000000000000029000000080000000d00000020000000000000000d000000060000000300000020000000000000000e000000010000000000000002000000000000000f0000000000000003000000200000000000000010000000060000000100000011', 0, 'R. Hale', 'the monthly list');
INSERT INTO walkover.list_periods VALUES (4, 24316, 4, '\x0000000000000001000000040000000500000020000000000000000200000011000000130000002000000000000000370000000f00000010000000200000000000000008000000110000001200000020', NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.list_periods VALUES (1, 24313, 4, '\x0000000000000004000000060000000100000020000000000000000500000002000000000000001100000000000000060000000000000006000000200000000000000007000000010000000200000002', 13, '\x0000000000000004000000060000000100000020000000000000000500000002000000000000001100000000000000060000000000000006000000200000000000000007000000010000000200000002', 0, 'R. Hale', 'the monthly list');
INSERT INTO walkover.list_periods VALUES (1, 24316, 4, '\x0000000000000001000000040000000500000020000000000000000200000011000000130000002000000000000000370000000f00000010000000200000000000000008000000110000001200000020', NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.list_periods VALUES (1, 24314, 14, '\x00000000000000110000000700000008000000200000000000000012000000090000000a0000000200000000000000140000000b0000000c0000001100000000000000150000000a000000070000001100000000000000160000000d0000000e0000000200000000000000170000000c00000009000000200000000000000028000000080000000b000000200000000000000018000000070000000e0000002000000000000000190000000c0000000a000000020000000000000029000000080000000d00000020000000000000000d000000060000000300000020000000000000000e000000010000000000000002000000000000000f0000000000000003000000200000000000000010000000060000000100000011', 14, '\x00000000000000110000000700000008000000200000000000000012000000090000000a0000000200000000000000140000000b0000000c0000001100000000000000150000000a000000070000001100000000000000160000000d0000000e0000000200000000000000170000000c00000009000000200000000000000028000000080000000b000000200000000000000018000000070000000e0000002000000000000000190000000c0000000a000000020000000000000029000000080000000d00000020000000000000000d000000060000000300000020000000000000000e000000010000000000000002000000000000000f0000000000000003000000200000000000000010000000060000000100000011', 0, 'R. Hale', 'the monthly list');
INSERT INTO walkover.list_players VALUES (1, 0, 9, '101', 'Larch, Lena', 2, NULL, NULL);
INSERT INTO walkover.list_players VALUES (1, 1, 7, '102', 'Maple, Moritz', 3, NULL, NULL);
INSERT INTO walkover.list_players VALUES (1, 2, 8, '104', 'Osier, Omar', 4, NULL, NULL);
INSERT INTO walkover.list_players VALUES (1, 3, 11, '105', 'Poplar, Pia', 5, NULL, NULL);
INSERT INTO walkover.list_players VALUES (1, 4, 1, NULL, 'Teak, Tove', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (1, 5, 2, NULL, 'Yew, Yara', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (1, 6, 6, '103', 'Nettle, Nadia', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (1, 7, 13, NULL, 'Alder, Ann', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (1, 8, 14, NULL, 'Elmström, Erik', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (1, 9, 15, NULL, 'Fir, Farida', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (1, 10, 16, NULL, 'Birch, Benedikt', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (1, 11, 19, NULL, 'Hazel, Hugo', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (1, 12, 20, NULL, 'Damson, Dev', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (1, 13, 21, NULL, 'Ivy, Ines', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (1, 14, 17, NULL, 'Cedar, Çağla', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (1, 15, 22, NULL, 'Walnut, Wim', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (1, 16, 23, NULL, 'Sloe, Sam', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (1, 17, 3, NULL, 'Ekholm, Ola', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (1, 18, 5, NULL, 'Pine, Pia', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (1, 19, 4, NULL, 'Rowan, Rolf', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (2, 0, 9, '101', 'Larch, Lena', 2, NULL, NULL);
INSERT INTO walkover.list_players VALUES (2, 1, 7, '102', 'Maple, Moritz', 3, NULL, NULL);
INSERT INTO walkover.list_players VALUES (2, 2, 8, '104', 'Osier, Omar', 4, NULL, NULL);
INSERT INTO walkover.list_players VALUES (2, 3, 11, '105', 'Poplar, Pia', 5, NULL, NULL);
INSERT INTO walkover.list_players VALUES (2, 4, 1, NULL, 'Teak, Tove', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (2, 5, 2, NULL, 'Yew, Yara', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (2, 6, 6, '103', 'Nettle, Nadia', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (2, 7, 13, NULL, 'Alder, Ann', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (2, 8, 14, NULL, 'Elmström, Erik', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (2, 9, 15, NULL, 'Fir, Farida', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (2, 10, 16, NULL, 'Birch, Benedikt', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (2, 11, 19, NULL, 'Hazel, Hugo', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (2, 12, 20, NULL, 'Damson, Dev', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (2, 13, 21, NULL, 'Ivy, Ines', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (2, 14, 17, NULL, 'Cedar, Çağla', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (2, 15, 22, NULL, 'Walnut, Wim', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (2, 16, 23, NULL, 'Sloe, Sam', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (2, 17, 3, NULL, 'Ekholm, Ola', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (2, 18, 5, NULL, 'Pine, Pia', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (2, 19, 4, NULL, 'Rowan, Rolf', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (3, 0, 9, '101', 'Larch, Lena', 2, 19880412, NULL);
INSERT INTO walkover.list_players VALUES (3, 1, 7, '102', 'Maple, Moritz', 3, 19751102, NULL);
INSERT INTO walkover.list_players VALUES (3, 2, 8, '104', 'Osier, Omar', 4, 19990117, NULL);
INSERT INTO walkover.list_players VALUES (3, 3, 11, '105', 'Poplar, Pia', 5, 19640905, NULL);
INSERT INTO walkover.list_players VALUES (3, 4, 1, NULL, 'Teak, Tove', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (3, 5, 2, NULL, 'Yew, Yara', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (3, 6, 6, '103', 'Nettle, Nadia', NULL, 20110630, NULL);
INSERT INTO walkover.list_players VALUES (3, 7, 13, NULL, 'Alder, Ann', NULL, 19830000, NULL);
INSERT INTO walkover.list_players VALUES (3, 8, 14, NULL, 'Elmström, Erik', NULL, 19950000, NULL);
INSERT INTO walkover.list_players VALUES (3, 9, 15, NULL, 'Fir, Farida', NULL, 19980000, NULL);
INSERT INTO walkover.list_players VALUES (3, 10, 16, NULL, 'Birch, Benedikt', NULL, 19860000, NULL);
INSERT INTO walkover.list_players VALUES (3, 11, 19, NULL, 'Hazel, Hugo', NULL, 20040000, NULL);
INSERT INTO walkover.list_players VALUES (3, 12, 20, NULL, 'Damson, Dev', NULL, 19920000, NULL);
INSERT INTO walkover.list_players VALUES (3, 13, 21, NULL, 'Ivy, Ines', NULL, 20070000, NULL);
INSERT INTO walkover.list_players VALUES (3, 14, 17, NULL, 'Cedar, Çağla', NULL, 19890000, NULL);
INSERT INTO walkover.list_players VALUES (3, 15, 22, NULL, 'Walnut, Wim', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (3, 16, 23, NULL, 'Sloe, Sam', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (3, 17, 3, NULL, 'Ekholm, Ola', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (3, 18, 5, NULL, 'Pine, Pia', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (3, 19, 4, NULL, 'Rowan, Rolf', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (4, 0, 9, '101', 'Larch, Lena', 2, 19880412, NULL);
INSERT INTO walkover.list_players VALUES (4, 1, 7, '102', 'Maple, Moritz', 3, 19751102, NULL);
INSERT INTO walkover.list_players VALUES (4, 2, 8, '104', 'Osier, Omar', 4, 19990117, NULL);
INSERT INTO walkover.list_players VALUES (4, 3, 11, '105', 'Poplar, Pia', 5, 19640905, NULL);
INSERT INTO walkover.list_players VALUES (4, 4, 1, NULL, 'Teak, Tove', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (4, 5, 2, NULL, 'Yew, Yara', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (4, 6, 6, '103', 'Nettle, Nadia', NULL, 20110630, NULL);
INSERT INTO walkover.list_players VALUES (4, 7, 13, NULL, 'Alder, Ann', NULL, 19830000, NULL);
INSERT INTO walkover.list_players VALUES (4, 8, 14, NULL, 'Elmström, Erik', NULL, 19950000, NULL);
INSERT INTO walkover.list_players VALUES (4, 9, 15, NULL, 'Fir, Farida', NULL, 19980000, NULL);
INSERT INTO walkover.list_players VALUES (4, 10, 16, NULL, 'Birch, Benedikt', NULL, 19860000, NULL);
INSERT INTO walkover.list_players VALUES (4, 11, 19, NULL, 'Hazel, Hugo', NULL, 20040000, NULL);
INSERT INTO walkover.list_players VALUES (4, 12, 20, NULL, 'Damson, Dev', NULL, 19920000, NULL);
INSERT INTO walkover.list_players VALUES (4, 13, 21, NULL, 'Ivy, Ines', NULL, 20070000, NULL);
INSERT INTO walkover.list_players VALUES (4, 14, 17, NULL, 'Cedar, Çağla', NULL, 19890000, NULL);
INSERT INTO walkover.list_players VALUES (4, 15, 22, NULL, 'Walnut, Wim', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (4, 16, 23, NULL, 'Sloe, Sam', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (4, 17, 3, NULL, 'Ekholm, Ola', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (4, 18, 5, NULL, 'Pine, Pia', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (4, 19, 4, NULL, 'Rowan, Rolf', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (5, 0, 9, '101', 'Larch, Lena', 2, 19880412, NULL);
INSERT INTO walkover.list_players VALUES (5, 1, 7, '102', 'Maple, Moritz', 3, 19751102, NULL);
INSERT INTO walkover.list_players VALUES (5, 2, 8, '104', 'Osier, Omar', 4, 19990117, NULL);
INSERT INTO walkover.list_players VALUES (5, 3, 11, '105', 'Poplar, Pia', 5, 19640905, NULL);
INSERT INTO walkover.list_players VALUES (5, 4, 1, NULL, 'Teak, Tove', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (5, 5, 2, NULL, 'Yew, Yara', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (5, 6, 6, '103', 'Nettle, Nadia', NULL, 20110630, NULL);
INSERT INTO walkover.list_players VALUES (5, 7, 13, NULL, 'Alder, Ann', NULL, 19830000, NULL);
INSERT INTO walkover.list_players VALUES (5, 8, 14, NULL, 'Elmström, Erik', NULL, 19950000, NULL);
INSERT INTO walkover.list_players VALUES (5, 9, 15, NULL, 'Fir, Farida', NULL, 19980000, NULL);
INSERT INTO walkover.list_players VALUES (5, 10, 16, NULL, 'Birch, Benedikt', NULL, 19860000, NULL);
INSERT INTO walkover.list_players VALUES (5, 11, 19, NULL, 'Hazel, Hugo', NULL, 20040000, NULL);
INSERT INTO walkover.list_players VALUES (5, 12, 20, NULL, 'Damson, Dev', NULL, 19920000, NULL);
INSERT INTO walkover.list_players VALUES (5, 13, 21, NULL, 'Ivy, Ines', NULL, 20070000, NULL);
INSERT INTO walkover.list_players VALUES (5, 14, 17, NULL, 'Cedar, Çağla', NULL, 19890000, NULL);
INSERT INTO walkover.list_players VALUES (5, 15, 22, NULL, 'Walnut, Wim', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (5, 16, 23, NULL, 'Sloe, Sam', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (5, 17, 3, NULL, 'Ekholm, Ola', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (5, 18, 5, NULL, 'Pine, Pia', NULL, NULL, NULL);
INSERT INTO walkover.list_players VALUES (5, 19, 4, NULL, 'Rowan, Rolf', NULL, NULL, NULL);
INSERT INTO walkover.list_publications VALUES (1, 24312, 0, 1821, 1, 2, 20, NULL, false, '101', 'Larch, Lena');
INSERT INTO walkover.list_publications VALUES (1, 24312, 1, 1689, -11, 2, 20, NULL, false, '102', 'Maple, Moritz');
INSERT INTO walkover.list_publications VALUES (1, 24312, 2, 1613, 3, 2, 20, NULL, false, '104', 'Osier, Omar');
INSERT INTO walkover.list_publications VALUES (1, 24312, 3, 1546, 6, 2, 20, NULL, false, '105', 'Poplar, Pia');
INSERT INTO walkover.list_publications VALUES (1, 24313, 0, 1819, -2, 2, 20, NULL, false, '101', 'Larch, Lena');
INSERT INTO walkover.list_publications VALUES (1, 24313, 1, 1662, -27, 2, 20, NULL, false, '102', 'Maple, Moritz');
INSERT INTO walkover.list_publications VALUES (1, 24313, 2, 1631, 18, 2, 20, NULL, false, '104', 'Osier, Omar');
INSERT INTO walkover.list_publications VALUES (1, 24313, 3, 1546, 0, 0, 20, NULL, false, '105', 'Poplar, Pia');
INSERT INTO walkover.list_publications VALUES (1, 24313, 6, 1512, NULL, 2, 20, NULL, true, '103', 'Nettle, Nadia');
INSERT INTO walkover.list_publications VALUES (1, 24314, 0, 1828, 9, 2, 20, NULL, false, '101', 'Larch, Lena');
INSERT INTO walkover.list_publications VALUES (1, 24314, 1, 1652, -10, 2, 20, NULL, false, '102', 'Maple, Moritz');
INSERT INTO walkover.list_publications VALUES (1, 24314, 2, 1631, 0, 0, 20, NULL, false, '104', 'Osier, Omar');
INSERT INTO walkover.list_publications VALUES (1, 24314, 3, 1532, -14, 2, 20, NULL, false, '105', 'Poplar, Pia');
INSERT INTO walkover.list_publications VALUES (1, 24314, 6, 1527, 15, 2, 20, NULL, true, '103', 'Nettle, Nadia');
INSERT INTO walkover.list_publications VALUES (1, 24314, 7, 1520, NULL, 3, 20, NULL, true, NULL, 'Alder, Ann');
INSERT INTO walkover.list_publications VALUES (1, 24314, 8, 1510, NULL, 3, 20, NULL, true, NULL, 'Elmström, Erik');
INSERT INTO walkover.list_publications VALUES (1, 24314, 9, 1480, NULL, 2, 20, NULL, true, NULL, 'Fir, Farida');
INSERT INTO walkover.list_publications VALUES (1, 24314, 10, 1520, NULL, 3, 20, NULL, true, NULL, 'Birch, Benedikt');
INSERT INTO walkover.list_publications VALUES (1, 24314, 11, 1490, NULL, 2, 20, NULL, true, NULL, 'Hazel, Hugo');
INSERT INTO walkover.list_publications VALUES (1, 24314, 12, 1500, NULL, 3, 20, NULL, true, NULL, 'Damson, Dev');
INSERT INTO walkover.list_publications VALUES (1, 24314, 13, 1480, NULL, 2, 20, NULL, true, NULL, 'Ivy, Ines');
INSERT INTO walkover.list_publications VALUES (1, 24314, 14, 1500, NULL, 2, 20, NULL, true, NULL, 'Cedar, Çağla');
INSERT INTO walkover.list_publications VALUES (2, 24312, 0, 1871, 51, 2, NULL, 260, true, '101', 'Larch, Lena');
INSERT INTO walkover.list_publications VALUES (2, 24312, 1, 1563, -137, 2, NULL, 258, true, '102', 'Maple, Moritz');
INSERT INTO walkover.list_publications VALUES (2, 24312, 2, 1642, 32, 2, NULL, 259, true, '104', 'Osier, Omar');
INSERT INTO walkover.list_publications VALUES (2, 24312, 3, 1595, 55, 2, NULL, 257, true, '105', 'Poplar, Pia');
INSERT INTO walkover.list_publications VALUES (2, 24313, 0, 1856, -15, 2, NULL, 218, true, '101', 'Larch, Lena');
INSERT INTO walkover.list_publications VALUES (2, 24313, 1, 1393, -170, 2, NULL, 206, true, '102', 'Maple, Moritz');
INSERT INTO walkover.list_publications VALUES (2, 24313, 2, 1764, 122, 2, NULL, 206, true, '104', 'Osier, Omar');
INSERT INTO walkover.list_publications VALUES (2, 24313, 3, 1595, 0, 0, NULL, 257, true, '105', 'Poplar, Pia');
INSERT INTO walkover.list_publications VALUES (2, 24313, 6, 1616, NULL, 2, NULL, 252, true, '103', 'Nettle, Nadia');
INSERT INTO walkover.list_publications VALUES (2, 24314, 0, 1914, 58, 2, NULL, 194, true, '101', 'Larch, Lena');
INSERT INTO walkover.list_publications VALUES (2, 24314, 1, 1412, 19, 2, NULL, 184, true, '102', 'Maple, Moritz');
INSERT INTO walkover.list_publications VALUES (2, 24314, 2, 1764, 0, 0, NULL, 206, true, '104', 'Osier, Omar');
INSERT INTO walkover.list_publications VALUES (2, 24314, 3, 1462, -133, 2, NULL, 204, true, '105', 'Poplar, Pia');
INSERT INTO walkover.list_publications VALUES (2, 24314, 6, 1654, 38, 2, NULL, 200, true, '103', 'Nettle, Nadia');
INSERT INTO walkover.list_publications VALUES (2, 24314, 7, 1700, NULL, 3, NULL, 228, true, NULL, 'Alder, Ann');
INSERT INTO walkover.list_publications VALUES (2, 24314, 8, 1600, NULL, 3, NULL, 228, true, NULL, 'Elmström, Erik');
INSERT INTO walkover.list_publications VALUES (2, 24314, 9, 1253, NULL, 2, NULL, 253, true, NULL, 'Fir, Farida');
INSERT INTO walkover.list_publications VALUES (2, 24314, 10, 1700, NULL, 3, NULL, 228, true, NULL, 'Birch, Benedikt');
INSERT INTO walkover.list_publications VALUES (2, 24314, 11, 1376, NULL, 2, NULL, 253, true, NULL, 'Hazel, Hugo');
INSERT INTO walkover.list_publications VALUES (2, 24314, 12, 1500, NULL, 3, NULL, 228, true, NULL, 'Damson, Dev');
INSERT INTO walkover.list_publications VALUES (2, 24314, 13, 1253, NULL, 2, NULL, 253, true, NULL, 'Ivy, Ines');
INSERT INTO walkover.list_publications VALUES (2, 24314, 14, 1500, NULL, 2, NULL, 253, true, NULL, 'Cedar, Çağla');
INSERT INTO walkover.list_publications VALUES (3, 24312, 0, 1821, 1, 2, 20, NULL, false, '101', 'Larch, Lena');
INSERT INTO walkover.list_publications VALUES (3, 24312, 1, 1689, -11, 2, 20, NULL, false, '102', 'Maple, Moritz');
INSERT INTO walkover.list_publications VALUES (3, 24312, 2, 1613, 3, 2, 20, NULL, false, '104', 'Osier, Omar');
INSERT INTO walkover.list_publications VALUES (3, 24312, 3, 1546, 6, 2, 20, NULL, false, '105', 'Poplar, Pia');
INSERT INTO walkover.list_publications VALUES (3, 24313, 0, 1816, -5, 1, 20, NULL, false, '101', 'Larch, Lena');
INSERT INTO walkover.list_publications VALUES (3, 24313, 1, 1677, -12, 1, 20, NULL, false, '102', 'Maple, Moritz');
INSERT INTO walkover.list_publications VALUES (3, 24313, 2, 1630, 17, 2, 20, NULL, false, '104', 'Osier, Omar');
INSERT INTO walkover.list_publications VALUES (3, 24313, 3, 1546, 0, 0, 20, NULL, false, '105', 'Poplar, Pia');
INSERT INTO walkover.list_publications VALUES (3, 24314, 0, 1826, 10, 2, 20, NULL, false, '101', 'Larch, Lena');
INSERT INTO walkover.list_publications VALUES (3, 24314, 1, 1671, -6, 1, 20, NULL, false, '102', 'Maple, Moritz');
INSERT INTO walkover.list_publications VALUES (3, 24314, 2, 1630, 0, 0, 20, NULL, false, '104', 'Osier, Omar');
INSERT INTO walkover.list_publications VALUES (3, 24314, 3, 1543, -3, 1, 20, NULL, false, '105', 'Poplar, Pia');
INSERT INTO walkover.list_publications VALUES (4, 24312, 0, 1822, 2, 2, 24, NULL, false, '101', 'Larch, Lena');
INSERT INTO walkover.list_publications VALUES (4, 24312, 1, 1687, -13, 2, 24, NULL, false, '102', 'Maple, Moritz');
INSERT INTO walkover.list_publications VALUES (4, 24312, 2, 1614, 4, 2, 24, NULL, false, '104', 'Osier, Omar');
INSERT INTO walkover.list_publications VALUES (4, 24312, 3, 1548, 8, 2, 24, NULL, false, '105', 'Poplar, Pia');
INSERT INTO walkover.list_publications VALUES (4, 24313, 0, 1825, 3, 2, 24, NULL, false, '101', 'Larch, Lena');
INSERT INTO walkover.list_publications VALUES (4, 24313, 1, 1663, -24, 2, 24, NULL, false, '102', 'Maple, Moritz');
INSERT INTO walkover.list_publications VALUES (4, 24313, 2, 1635, 21, 2, 24, NULL, false, '104', 'Osier, Omar');
INSERT INTO walkover.list_publications VALUES (4, 24313, 3, 1548, 0, 0, 24, NULL, false, '105', 'Poplar, Pia');
INSERT INTO walkover.list_publications VALUES (4, 24313, 6, 1754, NULL, 2, NULL, NULL, true, '103', 'Nettle, Nadia');
INSERT INTO walkover.list_publications VALUES (4, 24314, 0, 1836, 11, 2, 24, NULL, false, '101', 'Larch, Lena');
INSERT INTO walkover.list_publications VALUES (4, 24314, 1, 1660, -3, 2, 24, NULL, false, '102', 'Maple, Moritz');
INSERT INTO walkover.list_publications VALUES (4, 24314, 2, 1635, 0, 0, 24, NULL, false, '104', 'Osier, Omar');
INSERT INTO walkover.list_publications VALUES (4, 24314, 3, 1539, -9, 2, 24, NULL, false, '105', 'Poplar, Pia');
INSERT INTO walkover.list_publications VALUES (4, 24314, 6, 1780, 26, 2, NULL, NULL, true, '103', 'Nettle, Nadia');
INSERT INTO walkover.list_publications VALUES (5, 24312, 0, 1821, 1, 2, NULL, NULL, false, '101', 'Larch, Lena');
INSERT INTO walkover.list_publications VALUES (5, 24312, 1, 1681, -19, 2, NULL, NULL, false, '102', 'Maple, Moritz');
INSERT INTO walkover.list_publications VALUES (5, 24312, 2, 1618, 8, 2, NULL, NULL, false, '104', 'Osier, Omar');
INSERT INTO walkover.list_publications VALUES (5, 24312, 3, 1553, 13, 2, NULL, NULL, false, '105', 'Poplar, Pia');
INSERT INTO walkover.list_publications VALUES (5, 24313, 0, 1827, 6, 2, NULL, NULL, false, '101', 'Larch, Lena');
INSERT INTO walkover.list_publications VALUES (5, 24313, 1, 1646, -35, 2, NULL, NULL, false, '102', 'Maple, Moritz');
INSERT INTO walkover.list_publications VALUES (5, 24313, 2, 1648, 30, 2, NULL, NULL, false, '104', 'Osier, Omar');
INSERT INTO walkover.list_publications VALUES (5, 24313, 3, 1553, 0, 0, NULL, NULL, false, '105', 'Poplar, Pia');
INSERT INTO walkover.list_publications VALUES (5, 24313, 6, 1726, NULL, 2, NULL, NULL, true, '103', 'Nettle, Nadia');
INSERT INTO walkover.list_publications VALUES (5, 24314, 0, 1840, 13, 2, NULL, NULL, false, '101', 'Larch, Lena');
INSERT INTO walkover.list_publications VALUES (5, 24314, 1, 1643, -3, 2, NULL, NULL, false, '102', 'Maple, Moritz');
INSERT INTO walkover.list_publications VALUES (5, 24314, 2, 1648, 0, 0, NULL, NULL, false, '104', 'Osier, Omar');
INSERT INTO walkover.list_publications VALUES (5, 24314, 3, 1536, -17, 2, NULL, NULL, false, '105', 'Poplar, Pia');
INSERT INTO walkover.list_publications VALUES (5, 24314, 6, 1757, 31, 2, NULL, NULL, true, '103', 'Nettle, Nadia');
INSERT INTO walkover.list_publications VALUES (5, 24314, 7, 1637, NULL, 3, NULL, NULL, true, NULL, 'Alder, Ann');
INSERT INTO walkover.list_publications VALUES (5, 24314, 8, 1314, NULL, 3, NULL, NULL, true, NULL, 'Elmström, Erik');
INSERT INTO walkover.list_publications VALUES (5, 24314, 9, 809, NULL, 2, NULL, NULL, true, NULL, 'Fir, Farida');
INSERT INTO walkover.list_publications VALUES (5, 24314, 10, 1593, NULL, 3, NULL, NULL, true, NULL, 'Birch, Benedikt');
INSERT INTO walkover.list_publications VALUES (5, 24314, 11, 1056, NULL, 2, NULL, NULL, true, NULL, 'Hazel, Hugo');
INSERT INTO walkover.list_publications VALUES (5, 24314, 12, 1148, NULL, 3, NULL, NULL, true, NULL, 'Damson, Dev');
INSERT INTO walkover.list_publications VALUES (5, 24314, 13, 806, NULL, 2, NULL, NULL, true, NULL, 'Ivy, Ines');
INSERT INTO walkover.list_publications VALUES (5, 24314, 14, 1178, NULL, 2, NULL, NULL, true, NULL, 'Cedar, Çağla');
INSERT INTO walkover.list_standings VALUES (1, 0, 24311, 10, 0, 20, 1820, NULL, NULL, false, NULL);
INSERT INTO walkover.list_standings VALUES (1, 1, 24311, 10, 0, 20, 1700, NULL, NULL, false, NULL);
INSERT INTO walkover.list_standings VALUES (1, 2, 24311, 10, 0, 20, 1610, NULL, NULL, false, NULL);
INSERT INTO walkover.list_standings VALUES (1, 3, 24311, 10, 0, 20, 1540, NULL, NULL, false, NULL);
INSERT INTO walkover.list_standings VALUES (2, 0, 24311, 0, 0, NULL, 1820, 350, 0.06, true, NULL);
INSERT INTO walkover.list_standings VALUES (2, 1, 24311, 0, 0, NULL, 1700, 350, 0.06, true, NULL);
INSERT INTO walkover.list_standings VALUES (2, 2, 24311, 0, 0, NULL, 1610, 350, 0.06, true, NULL);
INSERT INTO walkover.list_standings VALUES (2, 3, 24311, 0, 0, NULL, 1540, 350, 0.06, true, NULL);
INSERT INTO walkover.list_standings VALUES (3, 0, 24311, 30, 0, 20, 1820, NULL, NULL, false, '\x000000010000000100005ef70000071c0000071c0000001e00000000');
INSERT INTO walkover.list_standings VALUES (3, 1, 24311, 30, 0, 20, 1700, NULL, NULL, false, '\x000000010000000100005ef7000006a4000006a40000001e00000000');
INSERT INTO walkover.list_standings VALUES (3, 2, 24311, 30, 0, 20, 1610, NULL, NULL, false, '\x000000010000000100005ef70000064a0000064a0000001e00000000');
INSERT INTO walkover.list_standings VALUES (3, 3, 24311, 30, 0, 20, 1540, NULL, NULL, false, '\x000000010000000100005ef700000604000006040000001e00000000');
INSERT INTO walkover.list_standings VALUES (4, 0, 24311, 20, 0, NULL, 1820, NULL, NULL, false, '\xffffffff00000000');
INSERT INTO walkover.list_standings VALUES (4, 1, 24311, 20, 0, NULL, 1700, NULL, NULL, false, '\xffffffff00000000');
INSERT INTO walkover.list_standings VALUES (4, 2, 24311, 20, 0, NULL, 1610, NULL, NULL, false, '\xffffffff00000000');
INSERT INTO walkover.list_standings VALUES (4, 3, 24311, 20, 0, NULL, 1540, NULL, NULL, false, '\xffffffff00000000');
INSERT INTO walkover.list_standings VALUES (5, 0, 24311, 50, 0, NULL, 1820, NULL, NULL, false, '\x000000320000071c00000000');
INSERT INTO walkover.list_standings VALUES (5, 1, 24311, 50, 0, NULL, 1700, NULL, NULL, false, '\x00000032000006a400000000');
INSERT INTO walkover.list_standings VALUES (5, 2, 24311, 50, 0, NULL, 1610, NULL, NULL, false, '\x000000320000064a00000000');
INSERT INTO walkover.list_standings VALUES (5, 3, 24311, 50, 0, NULL, 1540, NULL, NULL, false, '\x000000320000060400000000');
INSERT INTO walkover.list_standings VALUES (1, 0, 24312, 12, 2, 20, 1821.275277975118, NULL, NULL, false, NULL);
INSERT INTO walkover.list_standings VALUES (1, 1, 24312, 11, 1, 20, 1703.3227884916625, NULL, NULL, false, NULL);
INSERT INTO walkover.list_standings VALUES (1, 2, 24312, 12, 2, 20, 1613.4139975990345, NULL, NULL, false, NULL);
INSERT INTO walkover.list_standings VALUES (1, 3, 24312, 11, 1, 20, 1531.987935934185, NULL, NULL, false, NULL);
INSERT INTO walkover.list_standings VALUES (1, 0, 24313, 14, 2, 20, 1818.635929324357, NULL, NULL, false, NULL);
INSERT INTO walkover.list_standings VALUES (1, 1, 24313, 13, 2, 20, 1675.526844980897, NULL, NULL, false, NULL);
INSERT INTO walkover.list_standings VALUES (1, 2, 24313, 14, 2, 20, 1631.3037167326536, NULL, NULL, false, NULL);
INSERT INTO walkover.list_standings VALUES (1, 6, 24313, 2, 2, 20, 1512.5455730279073, NULL, NULL, true, NULL);
INSERT INTO walkover.list_standings VALUES (1, 0, 24314, 16, 2, 20, 1827.9570396328531, NULL, NULL, false, NULL);
INSERT INTO walkover.list_standings VALUES (1, 1, 24314, 15, 2, 20, 1665.0530007705543, NULL, NULL, false, NULL);
INSERT INTO walkover.list_standings VALUES (1, 3, 24314, 13, 2, 20, 1518.206956306433, NULL, NULL, false, NULL);
INSERT INTO walkover.list_standings VALUES (1, 6, 24314, 4, 2, 20, 1527.4792865575057, NULL, NULL, true, NULL);
INSERT INTO walkover.list_standings VALUES (1, 7, 24314, 3, 3, 20, 1520, NULL, NULL, true, NULL);
INSERT INTO walkover.list_standings VALUES (1, 8, 24314, 3, 3, 20, 1510, NULL, NULL, true, NULL);
INSERT INTO walkover.list_standings VALUES (1, 9, 24314, 2, 2, 20, 1480, NULL, NULL, true, NULL);
INSERT INTO walkover.list_standings VALUES (1, 10, 24314, 3, 3, 20, 1520, NULL, NULL, true, NULL);
INSERT INTO walkover.list_standings VALUES (1, 11, 24314, 2, 2, 20, 1490, NULL, NULL, true, NULL);
INSERT INTO walkover.list_standings VALUES (1, 12, 24314, 3, 3, 20, 1500, NULL, NULL, true, NULL);
INSERT INTO walkover.list_standings VALUES (1, 13, 24314, 2, 2, 20, 1480, NULL, NULL, true, NULL);
INSERT INTO walkover.list_standings VALUES (1, 14, 24314, 2, 2, 20, 1500, NULL, NULL, true, NULL);
INSERT INTO walkover.list_standings VALUES (1, 4, 24316, 1, 1, 20, 1510, NULL, NULL, true, NULL);
INSERT INTO walkover.list_standings VALUES (1, 5, 24316, 1, 1, 20, 1490, NULL, NULL, true, NULL);
INSERT INTO walkover.list_standings VALUES (1, 15, 24316, 1, 1, 20, 1510, NULL, NULL, true, NULL);
INSERT INTO walkover.list_standings VALUES (1, 16, 24316, 1, 1, 20, 1490, NULL, NULL, true, NULL);
INSERT INTO walkover.list_standings VALUES (1, 17, 24316, 2, 2, 20, 1520, NULL, NULL, true, NULL);
INSERT INTO walkover.list_standings VALUES (1, 18, 24316, 1, 1, 20, 1490, NULL, NULL, true, NULL);
INSERT INTO walkover.list_standings VALUES (1, 19, 24316, 1, 1, 20, 1490, NULL, NULL, true, NULL);
INSERT INTO walkover.list_standings VALUES (2, 0, 24312, 2, 2, NULL, 1870.5232422909316, 259.6242857493795, 0.059998573213772916, true, NULL);
INSERT INTO walkover.list_standings VALUES (2, 1, 24312, 1, 1, NULL, 1737.4580881733903, 292.6868581630893, 0.059999036888714205, true, NULL);
INSERT INTO walkover.list_standings VALUES (2, 2, 24312, 2, 2, NULL, 1642.1446718713955, 258.54072517813586, 0.05999851681556689, true, NULL);
INSERT INTO walkover.list_standings VALUES (2, 3, 24312, 1, 1, NULL, 1398.644045674163, 291.1370009554769, 0.05999951582031028, true, NULL);
INSERT INTO walkover.list_standings VALUES (2, 0, 24313, 4, 2, NULL, 1856.3756509393668, 218.26198703557205, 0.059996814912509966, true, NULL);
INSERT INTO walkover.list_standings VALUES (2, 1, 24313, 3, 2, NULL, 1457.3906604711215, 226.90497368309067, 0.06000148176365596, true, NULL);
INSERT INTO walkover.list_standings VALUES (2, 2, 24313, 4, 2, NULL, 1796.7797084185477, 208.2318555300312, 0.05999854594766162, true, NULL);
INSERT INTO walkover.list_standings VALUES (2, 6, 24313, 2, 2, NULL, 1665.1923588019383, 264.2071729627383, 0.05999930855767014, true, NULL);
INSERT INTO walkover.list_standings VALUES (2, 0, 24314, 6, 2, NULL, 1901.982740417208, 198.22151576288988, 0.059995675900284116, true, NULL);
INSERT INTO walkover.list_standings VALUES (2, 1, 24314, 5, 2, NULL, 1469.8715880956584, 196.4601844043167, 0.05999951637200952, true, NULL);
INSERT INTO walkover.list_standings VALUES (2, 3, 24314, 3, 2, NULL, 1310.5903599110827, 240.14537480550922, 0.059998412686869174, true, NULL);
INSERT INTO walkover.list_standings VALUES (2, 6, 24314, 4, 2, NULL, 1664.3900881688683, 213.42444867768188, 0.05999727816572215, true, NULL);
INSERT INTO walkover.list_standings VALUES (2, 7, 24314, 3, 3, NULL, 1699.750532476017, 227.73540056714455, 0.0599991641147995, true, NULL);
INSERT INTO walkover.list_standings VALUES (2, 8, 24314, 3, 3, NULL, 1599.8752652261658, 227.73539941354366, 0.05999835320009435, true, NULL);
INSERT INTO walkover.list_standings VALUES (2, 9, 24314, 2, 2, NULL, 1252.6819280218533, 253.4046024532236, 0.06000007510925696, true, NULL);
INSERT INTO walkover.list_standings VALUES (2, 10, 24314, 3, 3, NULL, 1699.750532476017, 227.73540056714455, 0.0599991641147995, true, NULL);
INSERT INTO walkover.list_standings VALUES (2, 11, 24314, 2, 2, NULL, 1376.3409663889095, 253.4046000167183, 0.05999883194055691, true, NULL);
INSERT INTO walkover.list_standings VALUES (2, 12, 24314, 3, 3, NULL, 1500, 227.73539902903312, 0.05999808290901417, true, NULL);
INSERT INTO walkover.list_standings VALUES (2, 13, 24314, 2, 2, NULL, 1252.6819280218533, 253.4046024532236, 0.06000007510925696, true, NULL);
INSERT INTO walkover.list_standings VALUES (2, 14, 24314, 2, 2, NULL, 1500, 253.40459920459182, 0.059998417566679604, true, NULL);
INSERT INTO walkover.list_standings VALUES (2, 4, 24316, 1, 1, NULL, 1662.3108939063027, 290.31896371798484, 0.059999675373836166, true, NULL);
INSERT INTO walkover.list_standings VALUES (2, 5, 24316, 1, 1, NULL, 1337.6891060936973, 290.31896371798484, 0.059999675373836166, true, NULL);
INSERT INTO walkover.list_standings VALUES (2, 15, 24316, 1, 1, NULL, 1662.3108939063027, 290.31896371798484, 0.059999675373836166, true, NULL);
INSERT INTO walkover.list_standings VALUES (2, 16, 24316, 1, 1, NULL, 1337.6891060936973, 290.31896371798484, 0.059999675373836166, true, NULL);
INSERT INTO walkover.list_standings VALUES (2, 17, 24316, 2, 2, NULL, 1747.3180719781467, 253.4046024532236, 0.06000007510925696, true, NULL);
INSERT INTO walkover.list_standings VALUES (2, 18, 24316, 1, 1, NULL, 1337.6891060936973, 290.31896371798484, 0.059999675373836166, true, NULL);
INSERT INTO walkover.list_standings VALUES (2, 19, 24316, 1, 1, NULL, 1337.6891060936973, 290.31896371798484, 0.059999675373836166, true, NULL);
INSERT INTO walkover.list_standings VALUES (3, 0, 24312, 32, 2, 20, 1821, NULL, NULL, false, '\x000000010000000200005ef70000071c0000071c0000001e0000000000005ef80000071d0000071d0000002000000000');
INSERT INTO walkover.list_standings VALUES (3, 1, 24312, 31, 1, 20, 1703, NULL, NULL, false, '\x000000010000000200005ef7000006a4000006a40000001e0000000000005ef8000006a7000006a70000001f00000000');
INSERT INTO walkover.list_standings VALUES (3, 2, 24312, 32, 2, 20, 1613, NULL, NULL, false, '\x000000010000000200005ef70000064a0000064a0000001e0000000000005ef80000064d0000064d0000002000000000');
INSERT INTO walkover.list_standings VALUES (3, 3, 24312, 31, 1, 20, 1532, NULL, NULL, false, '\x000000010000000200005ef700000604000006040000001e0000000000005ef8000005fc000006040000001f00000000');
INSERT INTO walkover.list_standings VALUES (3, 0, 24313, 33, 1, 20, 1816, NULL, NULL, false, '\x000000010000000300005ef70000071c0000071c0000001e0000000000005ef80000071d0000071d000000200000000000005ef9000007180000071d0000002100000000');
INSERT INTO walkover.list_standings VALUES (3, 1, 24313, 32, 1, 20, 1691, NULL, NULL, false, '\x000000010000000300005ef7000006a4000006a40000001e0000000000005ef8000006a7000006a70000001f0000000000005ef90000069b000006a70000002000000000');
INSERT INTO walkover.list_standings VALUES (3, 2, 24313, 34, 2, 20, 1631, NULL, NULL, false, '\x000000010000000300005ef70000064a0000064a0000001e0000000000005ef80000064d0000064d000000200000000000005ef90000065f0000065f0000002200000000');
INSERT INTO walkover.list_standings VALUES (3, 6, 24313, 2, 2, 40, NULL, NULL, NULL, false, '\x000000010000000100005ef90000000000000000000000020000000000005ef9000006a70000006400005ef90000071d00000000');
INSERT INTO walkover.list_standings VALUES (3, 0, 24314, 35, 2, 20, 1826, NULL, NULL, false, '\x000000010000000400005ef70000071c0000071c0000001e0000000000005ef80000071d0000071d000000200000000000005ef9000007180000071d000000210000000000005efa00000722000007220000002300000000');
INSERT INTO walkover.list_standings VALUES (3, 1, 24314, 33, 1, 20, 1684, NULL, NULL, false, '\x000000010000000400005ef7000006a4000006a40000001e0000000000005ef8000006a7000006a70000001f0000000000005ef90000069b000006a7000000200000000000005efa00000694000006a70000002100000000');
INSERT INTO walkover.list_standings VALUES (3, 3, 24314, 32, 1, 20, 1529, NULL, NULL, false, '\x000000010000000300005ef700000604000006040000001e0000000000005ef8000005fc000006040000001f0000000000005efa000005f9000006040000002000000000');
INSERT INTO walkover.list_standings VALUES (3, 6, 24314, 4, 2, 40, NULL, NULL, NULL, false, '\x000000010000000200005ef90000000000000000000000020000000000005efa0000000000000000000000040000000000005ef9000006a70000006400005ef90000071d0000000000005efa000005fc0000006400005efa0000069b00000032');
INSERT INTO walkover.list_standings VALUES (3, 7, 24314, 0, 0, NULL, NULL, NULL, NULL, false, NULL);
INSERT INTO walkover.list_standings VALUES (3, 8, 24314, 0, 0, NULL, NULL, NULL, NULL, false, NULL);
INSERT INTO walkover.list_standings VALUES (3, 9, 24314, 0, 0, NULL, NULL, NULL, NULL, false, NULL);
INSERT INTO walkover.list_standings VALUES (3, 10, 24314, 0, 0, NULL, NULL, NULL, NULL, false, NULL);
INSERT INTO walkover.list_standings VALUES (3, 11, 24314, 0, 0, NULL, NULL, NULL, NULL, false, NULL);
INSERT INTO walkover.list_standings VALUES (3, 12, 24314, 0, 0, NULL, NULL, NULL, NULL, false, NULL);
INSERT INTO walkover.list_standings VALUES (3, 13, 24314, 0, 0, NULL, NULL, NULL, NULL, false, NULL);
INSERT INTO walkover.list_standings VALUES (3, 14, 24314, 0, 0, NULL, NULL, NULL, NULL, false, NULL);
INSERT INTO walkover.list_standings VALUES (3, 4, 24316, 0, 0, NULL, NULL, NULL, NULL, false, NULL);
INSERT INTO walkover.list_standings VALUES (3, 5, 24316, 0, 0, NULL, NULL, NULL, NULL, false, NULL);
INSERT INTO walkover.list_standings VALUES (3, 15, 24316, 0, 0, NULL, NULL, NULL, NULL, false, NULL);
INSERT INTO walkover.list_standings VALUES (3, 16, 24316, 0, 0, NULL, NULL, NULL, NULL, false, NULL);
INSERT INTO walkover.list_standings VALUES (3, 17, 24316, 0, 0, NULL, NULL, NULL, NULL, false, NULL);
INSERT INTO walkover.list_standings VALUES (3, 18, 24316, 0, 0, NULL, NULL, NULL, NULL, false, NULL);
INSERT INTO walkover.list_standings VALUES (3, 19, 24316, 0, 0, NULL, NULL, NULL, NULL, false, NULL);
INSERT INTO walkover.list_standings VALUES (4, 0, 24312, 22, 2, 24, 1821.5303335701415, NULL, NULL, false, '\xffffffff00000000');
INSERT INTO walkover.list_standings VALUES (4, 1, 24312, 21, 1, 24, 1703.987346189995, NULL, NULL, false, '\xffffffff00000000');
INSERT INTO walkover.list_standings VALUES (4, 2, 24312, 22, 2, 24, 1614.0967971188413, NULL, NULL, false, '\xffffffff00000000');
INSERT INTO walkover.list_standings VALUES (4, 3, 24312, 21, 1, 24, 1530.385523121022, NULL, NULL, false, '\xffffffff00000000');
INSERT INTO walkover.list_standings VALUES (4, 0, 24313, 24, 2, 24, 1825.1002863960252, NULL, NULL, false, '\xffffffff00000000');
INSERT INTO walkover.list_standings VALUES (4, 1, 24313, 23, 2, 24, 1678.9608592025863, NULL, NULL, false, '\xffffffff00000000');
INSERT INTO walkover.list_standings VALUES (4, 2, 24313, 24, 2, 24, 1635.5533312803661, NULL, NULL, false, '\xffffffff00000000');
INSERT INTO walkover.list_standings VALUES (4, 6, 24313, 2, 2, NULL, 1762.7588398800683, NULL, NULL, true, '\xffffffff00005ef9');
INSERT INTO walkover.list_standings VALUES (4, 0, 24314, 26, 2, 24, 1836.0489285962622, NULL, NULL, false, '\xffffffff00000000');
INSERT INTO walkover.list_standings VALUES (4, 1, 24314, 25, 2, 24, 1675.2426434804145, NULL, NULL, false, '\xffffffff00000000');
INSERT INTO walkover.list_standings VALUES (4, 3, 24314, 23, 2, 24, 1522.1379131705737, NULL, NULL, false, '\xffffffff00000000');
INSERT INTO walkover.list_standings VALUES (4, 6, 24314, 4, 2, NULL, 1783.7160155209363, NULL, NULL, true, '\xffffffff00005ef9');
INSERT INTO walkover.list_standings VALUES (4, 7, 24314, 0, 0, NULL, NULL, NULL, NULL, false, NULL);
INSERT INTO walkover.list_standings VALUES (4, 8, 24314, 0, 0, NULL, NULL, NULL, NULL, false, NULL);
INSERT INTO walkover.list_standings VALUES (4, 9, 24314, 0, 0, NULL, NULL, NULL, NULL, false, NULL);
INSERT INTO walkover.list_standings VALUES (4, 10, 24314, 0, 0, NULL, NULL, NULL, NULL, false, NULL);
INSERT INTO walkover.list_standings VALUES (4, 11, 24314, 0, 0, NULL, NULL, NULL, NULL, false, NULL);
INSERT INTO walkover.list_standings VALUES (4, 12, 24314, 0, 0, NULL, NULL, NULL, NULL, false, NULL);
INSERT INTO walkover.list_standings VALUES (4, 13, 24314, 0, 0, NULL, NULL, NULL, NULL, false, NULL);
INSERT INTO walkover.list_standings VALUES (4, 14, 24314, 0, 0, NULL, NULL, NULL, NULL, false, NULL);
INSERT INTO walkover.list_standings VALUES (4, 4, 24316, 0, 0, NULL, NULL, NULL, NULL, false, NULL);
INSERT INTO walkover.list_standings VALUES (4, 5, 24316, 0, 0, NULL, NULL, NULL, NULL, false, NULL);
INSERT INTO walkover.list_standings VALUES (4, 15, 24316, 0, 0, NULL, NULL, NULL, NULL, false, NULL);
INSERT INTO walkover.list_standings VALUES (4, 16, 24316, 0, 0, NULL, NULL, NULL, NULL, false, NULL);
INSERT INTO walkover.list_standings VALUES (4, 17, 24316, 0, 0, NULL, NULL, NULL, NULL, false, NULL);
INSERT INTO walkover.list_standings VALUES (4, 18, 24316, 0, 0, NULL, NULL, NULL, NULL, false, NULL);
INSERT INTO walkover.list_standings VALUES (4, 19, 24316, 0, 0, NULL, NULL, NULL, NULL, false, NULL);
INSERT INTO walkover.list_standings VALUES (5, 0, 24312, 52, 2, NULL, 1822.5427378257104, NULL, NULL, false, '\x000000350000071f00000006');
INSERT INTO walkover.list_standings VALUES (5, 1, 24312, 51, 1, NULL, 1706.4256190714082, NULL, NULL, false, '\x00000033000006aa00000002');
INSERT INTO walkover.list_standings VALUES (5, 2, 24312, 52, 2, NULL, 1615.856323394449, NULL, NULL, false, '\x000000340000065000000004');
INSERT INTO walkover.list_standings VALUES (5, 3, 24312, 51, 1, NULL, 1522.7631151395285, NULL, NULL, false, '\x000000320000060400000000');
INSERT INTO walkover.list_standings VALUES (5, 0, 24313, 54, 2, NULL, 1828.606751562108, NULL, NULL, false, '\x00000038000007250000000c');
INSERT INTO walkover.list_standings VALUES (5, 1, 24313, 53, 2, NULL, 1670.4283141400692, NULL, NULL, false, '\x00000033000006aa00000002');
INSERT INTO walkover.list_standings VALUES (5, 2, 24313, 54, 2, NULL, 1648.2049134612957, NULL, NULL, false, '\x00000037000006700000000a');
INSERT INTO walkover.list_standings VALUES (5, 6, 24313, 2, 2, NULL, 1739.3011390390989, NULL, NULL, true, '\x000000020000000000000004');
INSERT INTO walkover.list_standings VALUES (5, 0, 24314, 56, 2, NULL, 1841.8520099041043, NULL, NULL, false, '\x0000003c0000073200000014');
INSERT INTO walkover.list_standings VALUES (5, 1, 24314, 55, 2, NULL, 1665.4206943326872, NULL, NULL, false, '\x00000034000006aa00000004');
INSERT INTO walkover.list_standings VALUES (5, 3, 24314, 53, 2, NULL, 1508.6683489666573, NULL, NULL, false, '\x000000320000060400000000');
INSERT INTO walkover.list_standings VALUES (5, 6, 24314, 4, 2, NULL, 1762.268038910925, NULL, NULL, true, '\x00000005000000000000000a');
INSERT INTO walkover.list_standings VALUES (5, 7, 24314, 3, 3, NULL, 1637.475281715393, NULL, NULL, true, '\x00000005000000000000000b');
INSERT INTO walkover.list_standings VALUES (5, 8, 24314, 3, 3, NULL, 1313.8304243087769, NULL, NULL, true, '\x000000040000000000000009');
INSERT INTO walkover.list_standings VALUES (5, 9, 24314, 2, 2, NULL, 809.3162994384766, NULL, NULL, true, '\x000000000000000000000000');
INSERT INTO walkover.list_standings VALUES (5, 10, 24314, 3, 3, NULL, 1593.3901815414429, NULL, NULL, true, '\x00000005000000000000000b');
INSERT INTO walkover.list_standings VALUES (5, 11, 24314, 2, 2, NULL, 1055.6430155762575, NULL, NULL, true, '\x000000010000000000000002');
INSERT INTO walkover.list_standings VALUES (5, 12, 24314, 3, 3, NULL, 1148.0792293548584, NULL, NULL, true, '\x000000030000000000000007');
INSERT INTO walkover.list_standings VALUES (5, 13, 24314, 2, 2, NULL, 805.6468193614263, NULL, NULL, true, '\x000000000000000000000000');
INSERT INTO walkover.list_standings VALUES (5, 14, 24314, 2, 2, NULL, 1177.7121858596802, NULL, NULL, true, '\x000000020000000000000004');
INSERT INTO walkover.list_standings VALUES (5, 4, 24316, 1, 1, NULL, 1499.9999990463257, NULL, NULL, true, '\x000000020000000000000004');
INSERT INTO walkover.list_standings VALUES (5, 5, 24316, 1, 1, NULL, 1100.0000009536743, NULL, NULL, true, '\x000000000000000000000000');
INSERT INTO walkover.list_standings VALUES (5, 15, 24316, 1, 1, NULL, 1499.9999990463257, NULL, NULL, true, '\x000000020000000000000004');
INSERT INTO walkover.list_standings VALUES (5, 16, 24316, 1, 1, NULL, 1100.0000009536743, NULL, NULL, true, '\x000000000000000000000000');
INSERT INTO walkover.list_standings VALUES (5, 17, 24316, 2, 2, NULL, 1566.6666660308838, NULL, NULL, true, '\x000000040000000000000008');
INSERT INTO walkover.list_standings VALUES (5, 18, 24316, 1, 1, NULL, 1100.0000009536743, NULL, NULL, true, '\x000000000000000000000000');
INSERT INTO walkover.list_standings VALUES (5, 19, 24316, 1, 1, NULL, 1100.0000009536743, NULL, NULL, true, '\x000000000000000000000000');
INSERT INTO walkover.lists VALUES (1, 'elo', 'elo', 'standard', 'board', 24312, 1, false, '', '', 0, 0, 32, '7233a55dcfd336b62823c90da7737b805e2b51b40d9c000eda1b1f13498a373f');
INSERT INTO walkover.lists VALUES (2, 'glicko2', 'glicko2', 'standard', 'board', 24312, 1, false, '', '', 350, 110, 33, 'a9cc626bfeb7cac1c2a5450750ac1a1a22449b6a715dfc95e0404d984aa8528f');
INSERT INTO walkover.lists VALUES (3, 'fide', 'fide', 'standard', 'board', 24312, 1, false, '', '', 0, 0, 34, '9ea93983a4103f15def7f2d045102134a61680cc02e571a5577dc5e715b52fde');
INSERT INTO walkover.lists VALUES (4, 'icu', 'icu', 'standard', 'board', 24312, 1, false, '', '', 0, 0, 35, '24c04e264a517f0d00d254236c53cb87ae89169375c09c86dbfedee045a14369');
INSERT INTO walkover.lists VALUES (5, 'uschess', 'uschess', 'standard', 'board', 24312, 1, false, '', '', 0, 0, 36, 'b965da2203c405f40b627bb0bd78d2ab0f0f91a48d3ee129bbafb16e257423ec');
INSERT INTO walkover.match_keys VALUES (-9052285045601522517, 8, 9, 3, 0);
INSERT INTO walkover.match_keys VALUES (-9048538891064055603, 8, 8, 3, 0);
INSERT INTO walkover.match_keys VALUES (-9048538891064055603, 9, 10, 12, 0);
INSERT INTO walkover.match_keys VALUES (-8829834228464384287, 8, 8, 3, 0);
INSERT INTO walkover.match_keys VALUES (-8829834228464384287, 9, 10, 12, 0);
INSERT INTO walkover.match_keys VALUES (-8785519847281258109, 8, 7, 4, 0);
INSERT INTO walkover.match_keys VALUES (-8671277997450281835, 6, 5, 4, 0);
INSERT INTO walkover.match_keys VALUES (-8609415032584654021, 10, 11, 1, 0);
INSERT INTO walkover.match_keys VALUES (-8509992808315077094, 4, 3, 4, 0);
INSERT INTO walkover.match_keys VALUES (-8445619355962564683, 9, 10, 12, 0);
INSERT INTO walkover.match_keys VALUES (-8424506446452371260, 5, 4, 1, 0);
INSERT INTO walkover.match_keys VALUES (-8373694457405038105, 9, 10, 12, 0);
INSERT INTO walkover.match_keys VALUES (-8195118154182766461, 2, 2, 1, 0);
INSERT INTO walkover.match_keys VALUES (-7856521431290966899, 4, 3, 4, 0);
INSERT INTO walkover.match_keys VALUES (-7856521431290966899, 6, 5, 4, 0);
INSERT INTO walkover.match_keys VALUES (-7641405625821885099, 8, 9, 3, 0);
INSERT INTO walkover.match_keys VALUES (-7641405625821885099, 9, 10, 12, 0);
INSERT INTO walkover.match_keys VALUES (-7441829841551899784, 7, 6, 4, 0);
INSERT INTO walkover.match_keys VALUES (-7343829545298649535, 8, 9, 3, 7270);
INSERT INTO walkover.match_keys VALUES (-7343829545298649535, 9, 10, 12, 0);
INSERT INTO walkover.match_keys VALUES (-7206781562124596321, 8, 8, 3, 0);
INSERT INTO walkover.match_keys VALUES (-7192323860287840429, 8, 7, 4, 0);
INSERT INTO walkover.match_keys VALUES (-6959396620241361209, 6, 5, 4, 0);
INSERT INTO walkover.match_keys VALUES (-6793550623220684929, 8, 9, 3, 0);
INSERT INTO walkover.match_keys VALUES (-6781063982499383584, 10, 11, 1, 0);
INSERT INTO walkover.match_keys VALUES (-6773849571077865723, 9, 10, 12, 0);
INSERT INTO walkover.match_keys VALUES (-6509813442201531291, 6, 5, 4, 0);
INSERT INTO walkover.match_keys VALUES (-6010944817751629067, 9, 10, 12, 0);
INSERT INTO walkover.match_keys VALUES (-5942295690024079168, 2, 2, 1, 0);
INSERT INTO walkover.match_keys VALUES (-5902083732268225583, 9, 10, 12, 0);
INSERT INTO walkover.match_keys VALUES (-5855437580886114598, 6, 5, 4, 0);
INSERT INTO walkover.match_keys VALUES (-5852530408040824777, 8, 7, 4, 0);
INSERT INTO walkover.match_keys VALUES (-5776782981588739234, 9, 10, 12, 0);
INSERT INTO walkover.match_keys VALUES (-5676647382193974953, 1, 1, 1, 0);
INSERT INTO walkover.match_keys VALUES (-5649244911211537120, 8, 7, 4, 0);
INSERT INTO walkover.match_keys VALUES (-5649244911211537120, 8, 8, 3, 0);
INSERT INTO walkover.match_keys VALUES (-5649244911211537120, 8, 9, 3, 0);
INSERT INTO walkover.match_keys VALUES (-5389926568516287320, 10, 11, 1, 0);
INSERT INTO walkover.match_keys VALUES (-5209726625084892307, 8, 9, 3, 0);
INSERT INTO walkover.match_keys VALUES (-5209726625084892307, 9, 10, 12, 0);
INSERT INTO walkover.match_keys VALUES (-4875785702405372935, 7, 6, 4, 0);
INSERT INTO walkover.match_keys VALUES (-4321257600739799315, 5, 4, 1, 0);
INSERT INTO walkover.match_keys VALUES (-3552905395204517277, 8, 9, 3, 0);
INSERT INTO walkover.match_keys VALUES (-3229104217121608693, 4, 3, 4, 0);
INSERT INTO walkover.match_keys VALUES (-3177185136313244477, 8, 8, 3, 0);
INSERT INTO walkover.match_keys VALUES (-2941331562747542699, 9, 10, 12, 0);
INSERT INTO walkover.match_keys VALUES (-2797383813913646314, 7, 6, 4, 0);
INSERT INTO walkover.match_keys VALUES (-2503054886788903633, 7, 6, 4, 0);
INSERT INTO walkover.match_keys VALUES (-2492171009039766239, 4, 3, 4, 0);
INSERT INTO walkover.match_keys VALUES (-2304537719312872069, 8, 7, 4, 0);
INSERT INTO walkover.match_keys VALUES (-2210956302977715565, 5, 4, 1, 0);
INSERT INTO walkover.match_keys VALUES (-1370600544603056435, 8, 8, 3, 0);
INSERT INTO walkover.match_keys VALUES (-1370600544603056435, 9, 10, 12, 0);
INSERT INTO walkover.match_keys VALUES (-1244300109419505585, 10, 11, 1, 0);
INSERT INTO walkover.match_keys VALUES (-1162707152928658891, 9, 10, 12, 0);
INSERT INTO walkover.match_keys VALUES (-1137288843497191103, 8, 7, 4, 0);
INSERT INTO walkover.match_keys VALUES (-1137288843497191103, 9, 10, 12, 0);
INSERT INTO walkover.match_keys VALUES (-444786779141833311, 3, 1, 1, 0);
INSERT INTO walkover.match_keys VALUES (-283149229897677985, 8, 9, 3, 0);
INSERT INTO walkover.match_keys VALUES (229969874778869361, 9, 10, 12, 0);
INSERT INTO walkover.match_keys VALUES (245169224359149025, 9, 10, 12, 0);
INSERT INTO walkover.match_keys VALUES (394820317916444827, 2, 2, 1, 0);
INSERT INTO walkover.match_keys VALUES (445062378842310148, 1, 1, 1, 0);
INSERT INTO walkover.match_keys VALUES (445062378842310148, 3, 1, 1, 0);
INSERT INTO walkover.match_keys VALUES (612150997681843004, 2, 2, 1, 0);
INSERT INTO walkover.match_keys VALUES (1067742422565344253, 4, 3, 4, 0);
INSERT INTO walkover.match_keys VALUES (1327240937515966332, 1, 1, 1, 0);
INSERT INTO walkover.match_keys VALUES (1327240937515966332, 3, 1, 1, 0);
INSERT INTO walkover.match_keys VALUES (1521360249748649271, 3, 1, 1, 0);
INSERT INTO walkover.match_keys VALUES (1641834890684424245, 6, 5, 4, 0);
INSERT INTO walkover.match_keys VALUES (1823120202951975953, 8, 7, 4, 0);
INSERT INTO walkover.match_keys VALUES (1823120202951975953, 9, 10, 12, 0);
INSERT INTO walkover.match_keys VALUES (1870972365777072421, 9, 10, 12, 0);
INSERT INTO walkover.match_keys VALUES (2207074399168359076, 7, 6, 4, 0);
INSERT INTO walkover.match_keys VALUES (2467773609095412573, 8, 7, 4, 31782);
INSERT INTO walkover.match_keys VALUES (2467773609095412573, 9, 10, 12, 0);
INSERT INTO walkover.match_keys VALUES (2838506435086029059, 1, 1, 1, 0);
INSERT INTO walkover.match_keys VALUES (2848933120780918177, 9, 10, 12, 0);
INSERT INTO walkover.match_keys VALUES (3275622557739046633, 9, 10, 12, 0);
INSERT INTO walkover.match_keys VALUES (3480809210767996209, 9, 10, 12, 0);
INSERT INTO walkover.match_keys VALUES (3767374414952142473, 4, 3, 4, 0);
INSERT INTO walkover.match_keys VALUES (3767374414952142473, 7, 6, 4, 0);
INSERT INTO walkover.match_keys VALUES (3853730926736178424, 9, 10, 12, 0);
INSERT INTO walkover.match_keys VALUES (3952844286116039921, 7, 6, 4, 0);
INSERT INTO walkover.match_keys VALUES (3952844286116039921, 10, 11, 1, 0);
INSERT INTO walkover.match_keys VALUES (3986471060575142371, 3, 1, 1, 0);
INSERT INTO walkover.match_keys VALUES (5530018953423175512, 6, 5, 4, 0);
INSERT INTO walkover.match_keys VALUES (5541818011473679549, 8, 7, 4, 0);
INSERT INTO walkover.match_keys VALUES (5541818011473679549, 9, 10, 12, 0);
INSERT INTO walkover.match_keys VALUES (6008398182428055652, 4, 3, 4, 0);
INSERT INTO walkover.match_keys VALUES (6028317683952688905, 1, 1, 1, 0);
INSERT INTO walkover.match_keys VALUES (6210764084982156956, 8, 7, 4, 0);
INSERT INTO walkover.match_keys VALUES (6210764084982156956, 8, 8, 3, 0);
INSERT INTO walkover.match_keys VALUES (6210764084982156956, 8, 9, 3, 0);
INSERT INTO walkover.match_keys VALUES (6610083721202566493, 9, 10, 12, 0);
INSERT INTO walkover.match_keys VALUES (6716143544502710621, 2, 2, 1, 0);
INSERT INTO walkover.match_keys VALUES (6777309682264160445, 9, 10, 12, 0);
INSERT INTO walkover.match_keys VALUES (6781341026852881627, 5, 4, 1, 0);
INSERT INTO walkover.match_keys VALUES (7429758038501205109, 7, 6, 4, 0);
INSERT INTO walkover.match_keys VALUES (7429758038501205109, 6, 5, 4, 0);
INSERT INTO walkover.match_keys VALUES (7490930736121915696, 4, 3, 4, 0);
INSERT INTO walkover.match_keys VALUES (8088012466258248361, 6, 5, 4, 0);
INSERT INTO walkover.match_keys VALUES (8308873018388334788, 5, 4, 1, 0);
INSERT INTO walkover.match_keys VALUES (8374386628293026803, 8, 8, 3, 0);
INSERT INTO walkover.match_keys VALUES (8953892108865754424, 9, 10, 12, 0);
INSERT INTO walkover.match_keys VALUES (9012251709275268068, 6, 5, 4, 0);
INSERT INTO walkover.match_keys VALUES (-7441829841551899784, 12, 12, 4, 0);
INSERT INTO walkover.match_keys VALUES (-4875785702405372935, 12, 12, 4, 0);
INSERT INTO walkover.match_keys VALUES (-3577346881268752391, 1, 1, 1, 0);
INSERT INTO walkover.match_keys VALUES (-2797383813913646314, 12, 12, 4, 0);
INSERT INTO walkover.match_keys VALUES (-2503054886788903633, 12, 12, 4, 0);
INSERT INTO walkover.match_keys VALUES (-723599125532560133, 1, 1, 1, 0);
INSERT INTO walkover.match_keys VALUES (445062378842310148, 1, 1, 1, 0);
INSERT INTO walkover.match_keys VALUES (1327240937515966332, 1, 1, 1, 0);
INSERT INTO walkover.match_keys VALUES (2207074399168359076, 12, 12, 4, 0);
INSERT INTO walkover.match_keys VALUES (2838506435086029059, 1, 1, 1, 0);
INSERT INTO walkover.match_keys VALUES (3767374414952142473, 12, 12, 4, 0);
INSERT INTO walkover.match_keys VALUES (3952844286116039921, 12, 12, 4, 0);
INSERT INTO walkover.match_keys VALUES (7429758038501205109, 12, 12, 4, 0);
INSERT INTO walkover.member_changes VALUES ('101', 1, 'member', NULL, 'Larch, Lena');
INSERT INTO walkover.member_changes VALUES ('102', 1, 'member', NULL, 'Maple, Moritz');
INSERT INTO walkover.member_changes VALUES ('103', 1, 'member', NULL, 'Nettle, Nadia');
INSERT INTO walkover.member_changes VALUES ('104', 1, 'member', NULL, 'Osier, Omar');
INSERT INTO walkover.member_changes VALUES ('105', 1, 'member', NULL, 'Poplar, Pia');
INSERT INTO walkover.members VALUES ('101', 'Larch, Lena', NULL, NULL, 19880412, NULL, 'F', 'Mossgate', NULL, NULL);
INSERT INTO walkover.members VALUES ('102', 'Maple, Moritz', 'Mo Maple', NULL, 19751102, NULL, 'M', 'Mossgate', NULL, NULL);
INSERT INTO walkover.members VALUES ('103', 'Nettle, Nadia', NULL, NULL, 20110630, NULL, 'F', 'Mossgate', NULL, NULL);
INSERT INTO walkover.members VALUES ('104', 'Osier, Omar', NULL, NULL, 19990117, NULL, 'M', 'Mossgate', NULL, NULL);
INSERT INTO walkover.members VALUES ('105', 'Poplar, Pia', NULL, NULL, 19640905, NULL, 'F', 'Mossgate', NULL, NULL);
INSERT INTO walkover.migrations VALUES (1, '001_schema.sql', '40fdf7d5e4bb6d7f1769f82b445f49d831eaf7fe2939df96ec7024e23ea1c214', '2027-01-02 10:49:36.213973+00');
INSERT INTO walkover.migrations VALUES (2, '002_ratings.sql', 'c8f31031db89cb1f5b0be593cc9b81dd8e47d9b6feb7307ca67451425e301041', '2027-01-02 10:49:36.259829+00');
INSERT INTO walkover.migrations VALUES (3, '003_audit.sql', 'bbf4d02f31a6a4f3c77164d6007d183437ed357670d720e9178568ebe46d7cc1', '2027-01-02 10:49:36.266382+00');
INSERT INTO walkover.migrations VALUES (4, '004_plain_names.sql', 'a8b5a9aba012984bb18b1c3a2747650afa78c6e1b9476bd665832551607a61e5', '2027-01-02 10:49:36.273972+00');
INSERT INTO walkover.migrations VALUES (5, '005_matching.sql', '6199b6c9f2ce43d44a650ad534cf494c2ec5279d72dc620fc1f5bdc0c5c9e76a', '2027-01-02 10:49:36.27813+00');
INSERT INTO walkover.migrations VALUES (6, '006_categories.sql', '197d9449b719e6ee3d09b1ad3c2c493451e6c51ecb9a06df1a78413a412fef12', '2027-01-02 10:49:36.28759+00');
INSERT INTO walkover.migrations VALUES (7, '007_register_and_lists.sql', '4ce8d3afeee8bf18ff1103b76a52641655cc2cf866111b22a54d4f5109865822', '2027-01-02 10:49:36.289328+00');
INSERT INTO walkover.migrations VALUES (8, '008_review_and_jobs.sql', '49e1099d10a13bb1077aaaaa0acd43c493fe2663712d0d4926f35144547837ef', '2027-01-02 10:49:36.306458+00');
INSERT INTO walkover.migrations VALUES (9, '009_distribution.sql', '43f51ee14ad681d040ebcdb22a03e3b60f761b686174847882d91ef723a9e11b', '2027-01-02 10:49:36.314632+00');
INSERT INTO walkover.pairings VALUES (1, 1, 1, 2, 1, 20260507, 1, 1, '1-0', NULL, 'yes', 'unspecified', NULL, NULL, NULL, NULL, NULL, NULL, true, true, false, 'played', NULL, NULL, NULL, NULL, 1, 2);
INSERT INTO walkover.pairings VALUES (4, 3, 6, 7, 1, 20260210, NULL, NULL, '1-0', NULL, 'yes', 'unspecified', NULL, NULL, NULL, NULL, NULL, NULL, true, true, false, 'played-by-report', NULL, NULL, NULL, NULL, 6, 7);
INSERT INTO walkover.pairings VALUES (5, 3, 8, 9, 1, 20260210, NULL, NULL, '1/2-1/2', NULL, 'yes', 'unspecified', NULL, NULL, NULL, NULL, NULL, NULL, true, true, false, 'played-by-report', NULL, NULL, NULL, NULL, 8, 9);
INSERT INTO walkover.pairings VALUES (6, 3, 9, 6, 2, 20260217, NULL, NULL, '1-0', NULL, 'yes', 'unspecified', NULL, NULL, NULL, NULL, NULL, NULL, true, true, false, 'played-by-report', NULL, NULL, NULL, NULL, 9, 6);
INSERT INTO walkover.pairings VALUES (7, 3, 7, 8, 2, 20260217, NULL, NULL, '0-1', NULL, 'yes', 'unspecified', NULL, NULL, NULL, NULL, NULL, NULL, true, true, false, 'played-by-report', NULL, NULL, NULL, NULL, 7, 8);
INSERT INTO walkover.pairings VALUES (9, 5, 9, 8, 1, 20260113, NULL, NULL, '1-0', NULL, 'yes', 'unspecified', NULL, NULL, NULL, NULL, NULL, NULL, true, true, false, 'played-by-report', NULL, NULL, NULL, NULL, 9, 8);
INSERT INTO walkover.pairings VALUES (11, 5, 12, 9, 2, 20260120, NULL, NULL, '1/2-1/2', NULL, 'yes', 'unspecified', NULL, NULL, NULL, NULL, NULL, NULL, true, true, false, 'played-by-report', NULL, NULL, NULL, NULL, 7, 9);
INSERT INTO walkover.pairings VALUES (12, 5, 8, 11, 2, 20260120, NULL, NULL, '1-0', NULL, 'yes', 'unspecified', NULL, NULL, NULL, NULL, NULL, NULL, true, true, false, 'played-by-report', NULL, NULL, NULL, NULL, 8, 11);
INSERT INTO walkover.pairings VALUES (14, 6, 7, 9, 1, 20260310, NULL, NULL, '0-1', NULL, 'yes', 'unspecified', NULL, NULL, NULL, NULL, NULL, NULL, true, true, false, 'played-by-report', NULL, NULL, NULL, NULL, 7, 9);
INSERT INTO walkover.pairings VALUES (15, 6, 9, 11, 2, 20260317, NULL, NULL, '1-0', NULL, 'yes', 'unspecified', NULL, NULL, NULL, NULL, NULL, NULL, true, true, false, 'played-by-report', NULL, NULL, NULL, NULL, 9, 11);
INSERT INTO walkover.pairings VALUES (17, 7, 14, 15, 1, 20260306, 8, 1, '1-0', NULL, 'yes', 'checkmate', NULL, NULL, NULL, 1, 2310, 1990, true, true, false, 'checkmate', NULL, NULL, NULL, NULL, 13, 14);
INSERT INTO walkover.pairings VALUES (18, 7, 16, 17, 1, 20260306, 8, 2, '0-1', NULL, 'yes', 'time', NULL, NULL, NULL, 2, 1915, 2205, true, true, false, 'time', NULL, NULL, NULL, NULL, 15, 16);
INSERT INTO walkover.pairings VALUES (19, 7, 18, 19, 1, 20260306, 8, 3, '+/-', NULL, 'no', 'forfeit', NULL, NULL, NULL, 3, 2140, 1820, true, false, false, 'forfeit', NULL, NULL, NULL, NULL, 17, 18);
INSERT INTO walkover.pairings VALUES (20, 7, 20, 21, 1, 20260306, 8, 4, '1/2-1/2', NULL, 'yes', 'unspecified', NULL, NULL, NULL, 4, 1745, 2075, true, true, false, 'played', NULL, NULL, NULL, NULL, 19, 20);
INSERT INTO walkover.pairings VALUES (21, 7, 17, 14, 2, 20260307, 8, 5, '1/2-1/2', NULL, 'yes', 'repetition', NULL, NULL, NULL, 1, 2205, 2310, true, true, false, 'repetition', NULL, NULL, NULL, NULL, 16, 13);
INSERT INTO walkover.pairings VALUES (22, 7, 22, 18, 2, 20260307, 8, 6, '0-1', NULL, 'yes', 'unspecified', NULL, NULL, NULL, 2, 1610, 2140, true, true, false, 'played', NULL, NULL, NULL, NULL, 21, 17);
INSERT INTO walkover.pairings VALUES (23, 7, 21, 16, 2, 20260307, 8, 7, '1-0', NULL, 'yes', 'unspecified', NULL, NULL, NULL, 3, 2075, 1915, true, true, false, 'played', NULL, NULL, NULL, NULL, 20, 15);
INSERT INTO walkover.pairings VALUES (25, 7, 21, 17, 3, 20260308, 8, 9, '0-1', NULL, 'yes', 'unspecified', NULL, NULL, NULL, 2, 2075, 2205, true, true, false, 'played', NULL, NULL, NULL, NULL, 20, 16);
INSERT INTO walkover.pairings VALUES (26, 7, 19, 20, 3, 20260308, 8, 10, '-/-', NULL, 'no', 'double_forfeit', NULL, NULL, NULL, 4, 1820, 1745, true, false, false, 'double-forfeit', NULL, NULL, NULL, NULL, 18, 19);
INSERT INTO walkover.pairings VALUES (40, 7, 15, 20, 2, 20260307, NULL, NULL, '1-0', NULL, 'yes', 'unspecified', NULL, NULL, NULL, NULL, 1990, 1745, true, true, false, 'played-by-report', NULL, NULL, NULL, NULL, 14, 19);
INSERT INTO walkover.pairings VALUES (41, 7, 15, 22, 3, 20260308, NULL, NULL, '1-0', NULL, 'yes', 'unspecified', NULL, NULL, NULL, NULL, 1990, 1610, true, true, false, 'played-by-report', NULL, NULL, NULL, NULL, 14, 21);
INSERT INTO walkover.pairings VALUES (44, 7, 16, NULL, 3, 20260308, NULL, NULL, NULL, NULL, 'no', NULL, NULL, 'allocated_bye', '1', NULL, 1915, NULL, false, NULL, false, 'allocated-bye', NULL, NULL, NULL, NULL, 15, NULL);
INSERT INTO walkover.pairings VALUES (46, 7, 19, NULL, 2, 20260307, NULL, NULL, NULL, NULL, 'no', NULL, NULL, 'half_point_bye', '0.5', NULL, 1820, NULL, false, NULL, false, 'half-point-bye', NULL, NULL, NULL, NULL, 18, NULL);
INSERT INTO walkover.pairings VALUES (51, 7, 22, NULL, 1, 20260306, NULL, NULL, NULL, NULL, 'no', NULL, NULL, 'allocated_bye', '1', NULL, 1610, NULL, false, NULL, false, 'allocated-bye', NULL, NULL, NULL, NULL, 21, NULL);
INSERT INTO walkover.pairings VALUES (55, 1, 41, 42, 1, 20260507, 1, 2, '1-0', NULL, 'yes', 'unspecified', NULL, NULL, NULL, NULL, NULL, NULL, true, true, false, 'played', NULL, NULL, NULL, NULL, 22, 23);
INSERT INTO walkover.pairings VALUES (24, 7, 14, 18, 3, 20260308, 8, 8, '1-0', NULL, 'yes', 'unspecified', NULL, NULL, NULL, 1, 2310, 2140, true, true, false, 'ruling', NULL, NULL, NULL, NULL, 13, 17);
INSERT INTO walkover.pairings VALUES (8, 1, 10, 5, 2, 20260514, 5, 1, '1-0', NULL, 'yes', 'unspecified', NULL, NULL, NULL, NULL, NULL, NULL, true, true, false, 'played', NULL, NULL, NULL, NULL, 3, 5);
INSERT INTO walkover.pairings VALUES (2, 1, 10, 4, 1, 20260507, 3, 1, '1-0', NULL, 'yes', 'unspecified', NULL, NULL, NULL, NULL, NULL, NULL, true, true, false, 'played', NULL, NULL, NULL, NULL, 3, 4);
INSERT INTO walkover.pairings VALUES (16, 6, 13, 7, 2, 20260317, NULL, NULL, '1/2-1/2', NULL, 'yes', 'unspecified', NULL, NULL, NULL, NULL, NULL, NULL, true, true, false, 'played-by-report', NULL, NULL, NULL, NULL, 6, 7);
INSERT INTO walkover.pairings VALUES (13, 6, 13, 11, 1, 20260310, NULL, NULL, '1-0', NULL, 'yes', 'unspecified', NULL, NULL, NULL, NULL, NULL, NULL, true, true, false, 'played-by-report', NULL, NULL, NULL, NULL, 6, 11);
INSERT INTO walkover.pairings VALUES (54, 8, 9, 11, 1, 20260221, 10, 1, '1-0', NULL, 'no', 'unspecified', NULL, NULL, NULL, NULL, NULL, NULL, true, true, false, 'excluded_event', NULL, NULL, NULL, NULL, 9, 11);
INSERT INTO walkover.pairings VALUES (3, 2, 3, 5, NULL, 20260402, 2, 1, '1-0', NULL, 'hold', 'suspected_forfeit', NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false, 'win-without-play', NULL, NULL, NULL, NULL, 3, 5);
INSERT INTO walkover.pairings VALUES (10, 5, 11, 12, 1, 20260113, NULL, NULL, '+/-', NULL, 'no', 'forfeit', 'absent', NULL, NULL, NULL, NULL, NULL, true, false, false, 'ruling', NULL, NULL, NULL, NULL, 11, 7);
INSERT INTO walkover.player_links VALUES (7, 25, 23, 42, 'same', 'name identical +30; games several +12');
INSERT INTO walkover.player_links VALUES (7, 37, 36, 42, 'same', 'name identical +30; games several +12');
INSERT INTO walkover.player_links VALUES (7, 30, 27, 38, 'same', 'name identical +30; games two +8');
INSERT INTO walkover.player_links VALUES (7, 34, 32, 38, 'same', 'name identical +30; games two +8');
INSERT INTO walkover.player_links VALUES (7, 38, 35, 38, 'same', 'name identical +30; games two +8');
INSERT INTO walkover.player_links VALUES (7, 40, 39, 35, 'same', 'name identical +30; games one +5');
INSERT INTO walkover.player_links VALUES (7, 33, 31, 32, 'same', 'name same_words +20; games several +12');
INSERT INTO walkover.player_links VALUES (7, 26, 24, 25, 'same', 'name same_words +20; games one +5');
INSERT INTO walkover.player_links VALUES (7, 29, 28, 20, 'same', 'name compatible +8; games several +12');
INSERT INTO walkover.player_links VALUES (1, 3, 10, 100, 'same', 'decision same +100; name one_word +0');
INSERT INTO walkover.player_names VALUES (-89041044256972711, 1, 1, 'name', NULL, NULL, false, 'Teak, Tove', NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.player_names VALUES (2698035636721193427, 2, 2, 'name', NULL, NULL, false, 'Yew, Yara', NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.player_names VALUES (-3180352508512984469, 5, 5, 'name', NULL, NULL, false, 'Pine, Pia', NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.player_names VALUES (-4366255480460439205, 4, 4, 'name', NULL, NULL, false, 'Rowan, Rolf', NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.player_names VALUES (-5253981620601595515, 7, 7, 'name', NULL, NULL, false, 'Maple, Moritz', NULL, NULL, NULL, NULL, '102');
INSERT INTO walkover.player_names VALUES (-2737734938103311725, 8, 8, 'name', NULL, NULL, false, 'Osier, Omar', NULL, NULL, NULL, NULL, '104');
INSERT INTO walkover.player_names VALUES (-5310477755402923280, 9, 9, 'name', NULL, NULL, false, 'Larch, Lena', NULL, NULL, NULL, NULL, '101');
INSERT INTO walkover.player_names VALUES (-4597657156415446856, 11, 11, 'name', NULL, NULL, false, 'Poplar, Pia', NULL, NULL, NULL, NULL, '105');
INSERT INTO walkover.player_names VALUES (6790432269035567264, 12, 7, 'name', NULL, NULL, false, 'Mo Maple', NULL, NULL, NULL, 'name differ -3; member same +33', '102');
INSERT INTO walkover.player_names VALUES (4260059683850219770, 23, NULL, NULL, NULL, NULL, false, 'Alder, Ann', NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.player_names VALUES (9138915684814304715, 24, NULL, NULL, NULL, NULL, false, 'Elmstroem, Erik', NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.player_names VALUES (-4793357115545386149, 27, NULL, NULL, NULL, NULL, false, 'Fir, Farida', NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.player_names VALUES (2239485940071193231, 28, NULL, NULL, NULL, NULL, false, 'Birch, B.', NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.player_names VALUES (-6275501991026635983, 31, NULL, NULL, NULL, NULL, false, 'Cedar, Cagla', NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.player_names VALUES (8228513133621692991, 32, NULL, NULL, NULL, NULL, false, 'Gorse, Gwen', NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.player_names VALUES (-2605826537972925778, 35, NULL, NULL, NULL, NULL, false, 'Hazel, Hugo', NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.player_names VALUES (5999315975758654608, 36, NULL, NULL, NULL, NULL, false, 'Damson, Dev', NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.player_names VALUES (-6974064202859156607, 39, NULL, NULL, NULL, NULL, false, 'Ivy, Ines', NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.player_names VALUES (4260059683850219770, 25, NULL, NULL, 990000101, NULL, false, 'Alder, Ann', NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.player_names VALUES (-3935700144035498763, 29, NULL, NULL, 990000102, NULL, false, 'Birch, Benedikt', NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.player_names VALUES (-271090072052319380, 33, NULL, NULL, 990000103, NULL, false, 'Cedar, Çağla', NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.player_names VALUES (5999315975758654608, 37, NULL, NULL, 990000104, NULL, false, 'Damson, Dev', NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.player_names VALUES (-5684633702354019927, 26, NULL, NULL, 990000105, NULL, false, 'Elmström, Erik', NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.player_names VALUES (-4793357115545386149, 30, NULL, NULL, 990000106, NULL, false, 'Fir, Farida', NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.player_names VALUES (8228513133621692991, 34, NULL, NULL, 990000107, NULL, false, 'Gorse, Gwen', NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.player_names VALUES (-2605826537972925778, 38, NULL, NULL, 990000108, NULL, false, 'Hazel, Hugo', NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.player_names VALUES (-6974064202859156607, 40, NULL, NULL, 990000109, NULL, false, 'Ivy, Ines', NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.player_names VALUES (4260059683850219770, 14, 13, 'fide_id', 990000101, NULL, false, 'Alder, Ann', NULL, NULL, 1983, NULL, NULL);
INSERT INTO walkover.player_names VALUES (-3935700144035498763, 17, 16, 'fide_id', 990000102, NULL, false, 'Birch, Benedikt', NULL, NULL, 1986, NULL, NULL);
INSERT INTO walkover.player_names VALUES (-271090072052319380, 18, 17, 'fide_id', 990000103, NULL, false, 'Cedar, Çağla', NULL, NULL, 1989, NULL, NULL);
INSERT INTO walkover.player_names VALUES (5999315975758654608, 21, 20, 'fide_id', 990000104, NULL, false, 'Damson, Dev', NULL, NULL, 1992, NULL, NULL);
INSERT INTO walkover.player_names VALUES (-5684633702354019927, 15, 14, 'fide_id', 990000105, NULL, false, 'Elmström, Erik', NULL, NULL, 1995, NULL, NULL);
INSERT INTO walkover.player_names VALUES (-4793357115545386149, 16, 15, 'fide_id', 990000106, NULL, false, 'Fir, Farida', NULL, NULL, 1998, NULL, NULL);
INSERT INTO walkover.player_names VALUES (8228513133621692991, 19, 18, 'fide_id', 990000107, NULL, false, 'Gorse, Gwen', NULL, NULL, 2001, NULL, NULL);
INSERT INTO walkover.player_names VALUES (-2605826537972925778, 20, 19, 'fide_id', 990000108, NULL, false, 'Hazel, Hugo', NULL, NULL, 2004, NULL, NULL);
INSERT INTO walkover.player_names VALUES (-6974064202859156607, 22, 21, 'fide_id', 990000109, NULL, false, 'Ivy, Ines', NULL, NULL, 2007, NULL, NULL);
INSERT INTO walkover.player_names VALUES (1335410458462372323, 41, 22, 'name', NULL, NULL, false, 'Walnut, Wim', NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.player_names VALUES (724728685360852648, 42, 23, 'name', NULL, NULL, false, 'Sloe, Sam', NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.player_names VALUES (-3125091949177400242, 3, 3, 'decision', NULL, 2, false, 'Oak, Ola', NULL, NULL, NULL, 'decision same +100; name differ -3', NULL);
INSERT INTO walkover.player_names VALUES (-9126314296531663841, 10, 3, 'decision', NULL, 2, false, 'Ekholm, Ola', NULL, NULL, NULL, NULL, NULL);
INSERT INTO walkover.player_names VALUES (4792201505792753425, 6, 6, 'name', NULL, NULL, false, 'Nettle, N.', NULL, NULL, NULL, NULL, '103');
INSERT INTO walkover.player_names VALUES (-6082011355203232281, 13, 6, 'name', NULL, NULL, false, 'Nettle, Nadia', NULL, NULL, NULL, 'name differ -3; member assigned +100', '103');
INSERT INTO walkover.players VALUES (1, NULL, 'Teak, Tove', NULL, NULL);
INSERT INTO walkover.players VALUES (2, NULL, 'Yew, Yara', NULL, NULL);
INSERT INTO walkover.players VALUES (4, NULL, 'Rowan, Rolf', NULL, NULL);
INSERT INTO walkover.players VALUES (5, NULL, 'Pine, Pia', NULL, NULL);
INSERT INTO walkover.players VALUES (7, NULL, 'Maple, Moritz', NULL, '102');
INSERT INTO walkover.players VALUES (8, NULL, 'Osier, Omar', NULL, '104');
INSERT INTO walkover.players VALUES (9, NULL, 'Larch, Lena', NULL, '101');
INSERT INTO walkover.players VALUES (11, NULL, 'Poplar, Pia', NULL, '105');
INSERT INTO walkover.players VALUES (13, 990000101, 'Alder, Ann', NULL, NULL);
INSERT INTO walkover.players VALUES (14, 990000105, 'Elmström, Erik', NULL, NULL);
INSERT INTO walkover.players VALUES (15, 990000106, 'Fir, Farida', NULL, NULL);
INSERT INTO walkover.players VALUES (16, 990000102, 'Birch, Benedikt', NULL, NULL);
INSERT INTO walkover.players VALUES (17, 990000103, 'Cedar, Çağla', NULL, NULL);
INSERT INTO walkover.players VALUES (18, 990000107, 'Gorse, Gwen', NULL, NULL);
INSERT INTO walkover.players VALUES (19, 990000108, 'Hazel, Hugo', NULL, NULL);
INSERT INTO walkover.players VALUES (20, 990000104, 'Damson, Dev', NULL, NULL);
INSERT INTO walkover.players VALUES (21, 990000109, 'Ivy, Ines', NULL, NULL);
INSERT INTO walkover.players VALUES (22, NULL, 'Walnut, Wim', NULL, NULL);
INSERT INTO walkover.players VALUES (23, NULL, 'Sloe, Sam', NULL, NULL);
INSERT INTO walkover.players VALUES (3, NULL, 'Ekholm, Ola', NULL, NULL);
INSERT INTO walkover.players VALUES (6, NULL, 'Nettle, Nadia', NULL, '103');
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
INSERT INTO walkover.rule_sets VALUES (1, 'fide', 'fbee0d521c0c58fa90decdb451681968471c698b928c981636a6db24abda9d5b', '{fide}', '{""}');
INSERT INTO walkover.rulings VALUES (7, 24, 7, '2027-01-02 10:49:36.558962+00', 'R. Hale', 'both scoresheets show the mate', '1-0', NULL, 'yes', 'yes', NULL, NULL, -1178477906297907493, NULL, NULL, NULL, false, NULL, NULL);
INSERT INTO walkover.rulings VALUES (10, 3, 2, '2027-01-02 10:49:36.892093+00', 'R. Hale', 'a mistaken report', '+/-', NULL, 'no', 'no', NULL, NULL, -4026296410994213895, '2027-01-02 10:49:36.948881+00', 'R. Hale', 'the report was of another night', false, NULL, NULL);
INSERT INTO walkover.rulings VALUES (14, 10, 5, '2027-01-02 10:49:37.729383+00', 'R. Hale', 'the captain''s letter', '+/-', NULL, 'no', 'no', NULL, 'absent', -4195754238757535127, NULL, NULL, NULL, false, NULL, NULL);
INSERT INTO walkover.runs VALUES (1, '2027-01-02 10:49:36.350997+00', '2027-01-02 10:49:36.361722+00', 'members import', '0.1.0', 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 'format 1, ICU 72.1, 16 and 24 plies', NULL);
INSERT INTO walkover.runs VALUES (2, '2027-01-02 10:49:36.383732+00', '2027-01-02 10:49:36.425765+00', 'import', '0.1.0', 1, 32, 22, 0, 0, 10, 0, 0, 1, 55, 2, 'format 1, ICU 72.1, 16 and 24 plies', NULL);
INSERT INTO walkover.runs VALUES (3, '2027-01-02 10:49:36.445964+00', '2027-01-02 10:49:36.490386+00', 'import', '0.1.0', 1, 1, 4, 50, 0, 2, 8, 0, 55, 60, 2, 'format 1, ICU 72.1, 16 and 24 plies', NULL);
INSERT INTO walkover.runs VALUES (4, '2027-01-02 10:49:36.558962+00', '2027-01-02 10:49:36.585219+00', 'decide', '0.1.0', 1, 0, 0, 0, 0, 0, 0, 0, 60, 60, 2, 'format 1, ICU 72.1, 16 and 24 plies', NULL);
INSERT INTO walkover.runs VALUES (5, '2027-01-02 10:49:36.642001+00', '2027-01-02 10:49:36.665758+00', 'events merge', '0.1.0', 1, 0, 0, 0, 0, 0, 0, 0, 60, 60, 2, 'format 1, ICU 72.1, 16 and 24 plies', NULL);
INSERT INTO walkover.runs VALUES (6, '2027-01-02 10:49:36.708236+00', '2027-01-02 10:49:36.733678+00', 'players merge', '0.1.0', 1, 0, 0, 0, 0, 0, 0, 0, 60, 60, 2, 'format 1, ICU 72.1, 16 and 24 plies', NULL);
INSERT INTO walkover.runs VALUES (7, '2027-01-02 10:49:36.771164+00', '2027-01-02 10:49:36.790768+00', 'players assign', '0.1.0', 1, 0, 0, 0, 0, 0, 0, 0, 60, 60, 2, 'format 1, ICU 72.1, 16 and 24 plies', NULL);
INSERT INTO walkover.runs VALUES (8, '2027-01-02 10:49:36.827607+00', '2027-01-02 10:49:36.85013+00', 'events exclude', '0.1.0', 1, 0, 0, 0, 0, 0, 0, 0, 60, 60, 2, 'format 1, ICU 72.1, 16 and 24 plies', NULL);
INSERT INTO walkover.runs VALUES (9, '2027-01-02 10:49:36.892093+00', '2027-01-02 10:49:36.910992+00', 'decide', '0.1.0', 1, 0, 0, 0, 0, 0, 0, 0, 60, 60, 2, 'format 1, ICU 72.1, 16 and 24 plies', NULL);
INSERT INTO walkover.runs VALUES (10, '2027-01-02 10:49:36.948881+00', '2027-01-02 10:49:36.967527+00', 'runs undo', '0.1.0', 1, 0, 0, 0, 0, 0, 0, 0, 60, 60, 2, 'format 1, ICU 72.1, 16 and 24 plies', NULL);
INSERT INTO walkover.runs VALUES (11, '2027-01-02 10:49:36.986539+00', '2027-01-02 10:49:37.010686+00', 'lists create', '0.1.0', 1, 0, 0, 0, 0, 0, 0, 0, 60, 60, 2, 'format 1, ICU 72.1, 16 and 24 plies', NULL);
INSERT INTO walkover.runs VALUES (12, '2027-01-02 10:49:37.029285+00', '2027-01-02 10:49:37.046194+00', 'lists publish', '0.1.0', 1, 0, 0, 0, 0, 0, 0, 0, 60, 60, 2, 'format 1, ICU 72.1, 16 and 24 plies', NULL);
INSERT INTO walkover.runs VALUES (13, '2027-01-02 10:49:37.063622+00', '2027-01-02 10:49:37.080263+00', 'lists publish', '0.1.0', 1, 0, 0, 0, 0, 0, 0, 0, 60, 60, 2, 'format 1, ICU 72.1, 16 and 24 plies', NULL);
INSERT INTO walkover.runs VALUES (14, '2027-01-02 10:49:37.097668+00', '2027-01-02 10:49:37.11458+00', 'lists publish', '0.1.0', 1, 0, 0, 0, 0, 0, 0, 0, 60, 60, 2, 'format 1, ICU 72.1, 16 and 24 plies', NULL);
INSERT INTO walkover.runs VALUES (15, '2027-01-02 10:49:37.134954+00', '2027-01-02 10:49:37.161621+00', 'lists create', '0.1.0', 1, 0, 0, 0, 0, 0, 0, 0, 60, 60, 2, 'format 1, ICU 72.1, 16 and 24 plies', NULL);
INSERT INTO walkover.runs VALUES (16, '2027-01-02 10:49:37.182893+00', '2027-01-02 10:49:37.203485+00', 'lists publish', '0.1.0', 1, 0, 0, 0, 0, 0, 0, 0, 60, 60, 2, 'format 1, ICU 72.1, 16 and 24 plies', NULL);
INSERT INTO walkover.runs VALUES (17, '2027-01-02 10:49:37.222827+00', '2027-01-02 10:49:37.245845+00', 'lists publish', '0.1.0', 1, 0, 0, 0, 0, 0, 0, 0, 60, 60, 2, 'format 1, ICU 72.1, 16 and 24 plies', NULL);
INSERT INTO walkover.runs VALUES (18, '2027-01-02 10:49:37.263094+00', '2027-01-02 10:49:37.279568+00', 'lists publish', '0.1.0', 1, 0, 0, 0, 0, 0, 0, 0, 60, 60, 2, 'format 1, ICU 72.1, 16 and 24 plies', NULL);
INSERT INTO walkover.runs VALUES (19, '2027-01-02 10:49:37.296111+00', '2027-01-02 10:49:37.316723+00', 'lists create', '0.1.0', 1, 0, 0, 0, 0, 0, 0, 0, 60, 60, 2, 'format 1, ICU 72.1, 16 and 24 plies', NULL);
INSERT INTO walkover.runs VALUES (20, '2027-01-02 10:49:37.333791+00', '2027-01-02 10:49:37.350291+00', 'lists publish', '0.1.0', 1, 0, 0, 0, 0, 0, 0, 0, 60, 60, 2, 'format 1, ICU 72.1, 16 and 24 plies', NULL);
INSERT INTO walkover.runs VALUES (21, '2027-01-02 10:49:37.36744+00', '2027-01-02 10:49:37.383862+00', 'lists publish', '0.1.0', 1, 0, 0, 0, 0, 0, 0, 0, 60, 60, 2, 'format 1, ICU 72.1, 16 and 24 plies', NULL);
INSERT INTO walkover.runs VALUES (22, '2027-01-02 10:49:37.401113+00', '2027-01-02 10:49:37.417568+00', 'lists publish', '0.1.0', 1, 0, 0, 0, 0, 0, 0, 0, 60, 60, 2, 'format 1, ICU 72.1, 16 and 24 plies', NULL);
INSERT INTO walkover.runs VALUES (23, '2027-01-02 10:49:37.434284+00', '2027-01-02 10:49:37.455281+00', 'lists create', '0.1.0', 1, 0, 0, 0, 0, 0, 0, 0, 60, 60, 2, 'format 1, ICU 72.1, 16 and 24 plies', NULL);
INSERT INTO walkover.runs VALUES (24, '2027-01-02 10:49:37.471601+00', '2027-01-02 10:49:37.488011+00', 'lists publish', '0.1.0', 1, 0, 0, 0, 0, 0, 0, 0, 60, 60, 2, 'format 1, ICU 72.1, 16 and 24 plies', NULL);
INSERT INTO walkover.runs VALUES (25, '2027-01-02 10:49:37.504621+00', '2027-01-02 10:49:37.521205+00', 'lists publish', '0.1.0', 1, 0, 0, 0, 0, 0, 0, 0, 60, 60, 2, 'format 1, ICU 72.1, 16 and 24 plies', NULL);
INSERT INTO walkover.runs VALUES (26, '2027-01-02 10:49:37.537216+00', '2027-01-02 10:49:37.553591+00', 'lists publish', '0.1.0', 1, 0, 0, 0, 0, 0, 0, 0, 60, 60, 2, 'format 1, ICU 72.1, 16 and 24 plies', NULL);
INSERT INTO walkover.runs VALUES (27, '2027-01-02 10:49:37.569689+00', '2027-01-02 10:49:37.590507+00', 'lists create', '0.1.0', 1, 0, 0, 0, 0, 0, 0, 0, 60, 60, 2, 'format 1, ICU 72.1, 16 and 24 plies', NULL);
INSERT INTO walkover.runs VALUES (28, '2027-01-02 10:49:37.605845+00', '2027-01-02 10:49:37.62215+00', 'lists publish', '0.1.0', 1, 0, 0, 0, 0, 0, 0, 0, 60, 60, 2, 'format 1, ICU 72.1, 16 and 24 plies', NULL);
INSERT INTO walkover.runs VALUES (29, '2027-01-02 10:49:37.639103+00', '2027-01-02 10:49:37.655418+00', 'lists publish', '0.1.0', 1, 0, 0, 0, 0, 0, 0, 0, 60, 60, 2, 'format 1, ICU 72.1, 16 and 24 plies', NULL);
INSERT INTO walkover.runs VALUES (30, '2027-01-02 10:49:37.672141+00', '2027-01-02 10:49:37.689136+00', 'lists publish', '0.1.0', 1, 0, 0, 0, 0, 0, 0, 0, 60, 60, 2, 'format 1, ICU 72.1, 16 and 24 plies', NULL);
INSERT INTO walkover.runs VALUES (31, '2027-01-02 10:49:37.729383+00', '2027-01-02 10:49:37.747013+00', 'decide', '0.1.0', 1, 0, 0, 0, 0, 0, 0, 0, 60, 60, 2, 'format 1, ICU 72.1, 16 and 24 plies', NULL);
INSERT INTO walkover.runs VALUES (32, '2027-01-02 10:49:37.763389+00', '2027-01-02 10:49:37.788121+00', 'lists rate', '0.1.0', 1, 0, 0, 0, 0, 0, 0, 0, 60, 60, 2, 'format 1, ICU 72.1, 16 and 24 plies', NULL);
INSERT INTO walkover.runs VALUES (33, '2027-01-02 10:49:37.804304+00', '2027-01-02 10:49:37.829292+00', 'lists rate', '0.1.0', 1, 0, 0, 0, 0, 0, 0, 0, 60, 60, 2, 'format 1, ICU 72.1, 16 and 24 plies', NULL);
INSERT INTO walkover.runs VALUES (34, '2027-01-02 10:49:37.847602+00', '2027-01-02 10:49:37.872738+00', 'lists rate', '0.1.0', 1, 0, 0, 0, 0, 0, 0, 0, 60, 60, 2, 'format 1, ICU 72.1, 16 and 24 plies', NULL);
INSERT INTO walkover.runs VALUES (35, '2027-01-02 10:49:37.890727+00', '2027-01-02 10:49:37.915089+00', 'lists rate', '0.1.0', 1, 0, 0, 0, 0, 0, 0, 0, 60, 60, 2, 'format 1, ICU 72.1, 16 and 24 plies', NULL);
INSERT INTO walkover.runs VALUES (36, '2027-01-02 10:49:37.932249+00', '2027-01-02 10:49:37.956382+00', 'lists rate', '0.1.0', 1, 0, 0, 0, 0, 0, 0, 0, 60, 60, 2, 'format 1, ICU 72.1, 16 and 24 plies', NULL);
INSERT INTO walkover.sources VALUES (1, 2, '/inbox/board-2.pgn', '60391d8172a0ae6a2f7bfdc484f1e24fe67da444324e516994fc58651afbe3b1', 142, 'pgn', 'UTF-8', 1, false, true, NULL, '');
INSERT INTO walkover.sources VALUES (2, 2, '/inbox/club.pgn', '2de424e5aa0c0c8d55200a80156a95af8a244333b1e74bddba646c256aec1ec9', 119, 'pgn', 'UTF-8', 1, false, true, NULL, '');
INSERT INTO walkover.sources VALUES (3, 2, '/inbox/cup.pgn', '64665f7984e5970445371be1feca864a2574e855a055b10ca32da7400fe6582d', 143, 'pgn', 'UTF-8', 1, false, true, NULL, '');
INSERT INTO walkover.sources VALUES (4, 2, '/inbox/february.csv', 'fc9a69561fb32f8e8ed7ad4841adf9b7ab1a270288a9c8b04ca07ada61f3c2de', 286, 'results', 'UTF-8', 4, false, false, NULL, '');
INSERT INTO walkover.sources VALUES (5, 2, '/inbox/final.pgn', '0bf9d990ac41f186eb4fb289cd94e0e2cf95474f71cef3692410a4017703ef5c', 148, 'pgn', 'UTF-8', 1, false, true, NULL, '');
INSERT INTO walkover.sources VALUES (6, 2, '/inbox/january.csv', '9c9151858ff2dd3be97ffb6374988d14f1d4bcfeae43f7a2162b51bab48d60d3', 290, 'results', 'UTF-8', 4, false, false, NULL, '');
INSERT INTO walkover.sources VALUES (7, 2, '/inbox/march.csv', 'c4372c24e65beaa7b144e73f492b830cf9c48cfda6559a6278832de6b098e940', 308, 'results', 'UTF-8', 4, false, false, NULL, '');
INSERT INTO walkover.sources VALUES (8, 2, '/inbox/spring-open.pgn', '0a36d9eea08108ccef3243b0ec15016e4b34ef43d533d469a8d419e8b9a82874', 2203, 'pgn', 'UTF-8', 10, false, true, NULL, '');
INSERT INTO walkover.sources VALUES (9, 2, '/inbox/spring-open.trf', '1351943e8a3b6219452e2b41c988a2440a1f1823743e7045c1925a3a9fb006bd', 1381, 'trf', 'UTF-8', 27, false, false, NULL, '');
INSERT INTO walkover.sources VALUES (10, 2, '/inbox/training.pgn', 'f3e1919ccc7f3f879243ce6a52203567bced705a37a82ed3e30a929dfe7b9340', 150, 'pgn', 'UTF-8', 1, false, true, NULL, '');
INSERT INTO walkover.sources VALUES (11, 3, '/inbox/board-2.pgn', 'a737b372be9bddebc776a932f553b7dce5992fd6b266b26ea144a568d8998965', 284, 'pgn', 'UTF-8', 2, false, true, 1, '');
INSERT INTO walkover.sources VALUES (12, 3, '/inbox/march.csv', '4e2fdf36a0d6807b6cccc6cc6f433f5e66bd6a54d97585b3583676c6571547f9', 312, 'results', 'UTF-8', 4, false, false, NULL, '');
INSERT INTO walkover.touched_events VALUES (5, 31);
INSERT INTO walkover.views VALUES ('chess.audit_claims', '7b40a4c78c1f7c9463bc26ad4c5cb1029cf5ddb3d7773da31534a7e6a08063d3', 9);
INSERT INTO walkover.views VALUES ('chess.audit_events', '3a8f543a5d8f190b9dca3ec443630bfb59bfec004e105e039b033bbfb5554e00', 9);
INSERT INTO walkover.views VALUES ('chess.changes', 'c6c9ba7d8bb84b1a28cfc40f363b341102cfceb3b26bae0383b9c88c901d47c3', 9);
INSERT INTO walkover.views VALUES ('chess.claims', '88095f9fc0b440d8fc043d5228123b2a137f3f86015c9eb402b146febf25dab5', 9);
INSERT INTO walkover.views VALUES ('chess.entries', '28f137088fd326a7e26b8be7dcec4bfe061d5e3b97114a56a994854ffbd12cee', 9);
INSERT INTO walkover.views VALUES ('chess.events', '33f6351159bcce10d1a1dff5c617f4671d97ac7a0efdac9cc773583541a8ea19', 9);
INSERT INTO walkover.views VALUES ('chess.games', 'f1635e3be7ccfeaf89437acbd5fec9403a749fb64ab610a38515248d8188b308', 9);
INSERT INTO walkover.views VALUES ('chess.list_periods', 'aac0ef5bca5f32d7dc5f6d969027af6d1828f5e991514318f517d826eeb39b5a', 9);
INSERT INTO walkover.views VALUES ('chess.lists', '0dd8653c89b9b1860c0453563e663dfe35ed1a26b3c7a97da6d2743c97ab07af', 9);
INSERT INTO walkover.views VALUES ('chess.members', '8c2f57378efc86c7b9f52ccd7675224881e783aa7f236aa6a249c8880fb59d4f', 9);
INSERT INTO walkover.views VALUES ('chess.player_names', 'a4d73a2c24334c4ee264b4c91bfdef7cbdbb3eb28172b61ee6a2bdce8be52728', 9);
INSERT INTO walkover.views VALUES ('chess.player_rounds', 'e5b3151d7911a18cd69692e66c91b4fda0e6a16b7376bd230c2c63cddaad9013', 9);
INSERT INTO walkover.views VALUES ('chess.players', '1b1b4f0ac9f4663fa09c80827bda76964b04a6d9aa64bff736ceaf27c899efe0', 9);
INSERT INTO walkover.views VALUES ('chess.rating_lists', 'ef5ffdf4196a1d4251c3f8d31360b79410ec3e0b80eeeeb6c671aff48abb77bd', 9);
INSERT INTO walkover.views VALUES ('chess.reasons', '465309679259ffbefbc1fd5ab9545ddd1f8e3d39223487da0115de751e56e05e', 9);
INSERT INTO walkover.views VALUES ('chess.rulings', '15e381ab474e2ae2aef6084be2c7b505167f3b4d8c9f78eab960e74bd101b5d3', 9);
INSERT INTO walkover.views VALUES ('chess.runs', '04637ae21082ac333e9f129f090b521268de45eabe9869738fc1b1507babfae3', 9);
INSERT INTO walkover.views VALUES ('chess.sources', 'fed52382c72dd4a2cfb645e17d7ffcac04d529e8f1141b9af72b73dbe8ca842b', 9);
INSERT INTO walkover.views VALUES ('chess.tags', 'd6c6fb8b6b9f1379b99a57b7f85afafc9481e80b8a16bf8c81fdca9fdf6a4f37', 9);
INSERT INTO walkover.views VALUES ('walkover.decided_values', '5b69d54921bd0c2a47683aedc0819b1eb8a9a3aa6761377a09d99197cc980e27', 9);
INSERT INTO walkover.views VALUES ('walkover.event_settings', '699a4d2a5d40becf78045097ffba89f24243bf67266e0f0928e7b30b8a5f44b3', 9);
INSERT INTO walkover.views VALUES ('walkover.list_figures', '057092c9b4aa6ec323d67d271fc52fb32142a11f235809fb4e8c0674a19efa71', 9);
INSERT INTO walkover.views VALUES ('walkover.list_ratings', 'b81a942a30eb778081d408e91db74eb28149721d9854e60153574cabb3fa8f16', 9);
INSERT INTO walkover.views VALUES ('walkover.listed_participants', '7e009f8452aea07612401474c6d929c3f5f359584bf28426cf8e010b745be4bf', 9);
INSERT INTO walkover.views VALUES ('walkover.outcomes', '01da08a4d017b9726ed4b4f1a9ce17f6178086dec808fe97b28260cc423eec47', 9);
INSERT INTO walkover.views VALUES ('chess.audit_copies', '9b808808ef091e70e9f2dbddf64fd7d6b1d5f5db439241cc77621646ec439eef', 9);
INSERT INTO walkover.views VALUES ('chess.findings', 'a070373eb609e579bafb94a334d931f52a883204ba2295ab7d13c1df425ecfb4', 9);
INSERT INTO walkover.views VALUES ('chess.list_ratings', '4f297dafdf635f681e5a31130758f67eaac92556be12c8eaeb501534b604fea4', 9);
INSERT INTO walkover.views VALUES ('chess.player_ratings', '81a929149af5c498de4132dc811a848f55f8191e2f3e544b0e953f9bd28beb41', 9);
INSERT INTO walkover.views VALUES ('chess.rejects', '44efe239003d0a795a95a0601f86c90065f51c57f10dab6e6a1aadbce69674f4', 9);
INSERT INTO walkover.views VALUES ('walkover.participants', '57cd9d5c666bbf16aede052476ea7a4086c761b414666aa492b67b00a9738c5f', 9);
INSERT INTO walkover.views VALUES ('chess.audit_pairings', '8629d3ccc18da83f56d8ec87cd8e77927a31936b5f6f757dd89c5b1e8c941b10', 9);
INSERT INTO walkover.views VALUES ('chess.audit_rounds', 'caecfd9fa4d04b0b50b8ddff7147c13f422de245f61ad0ae045f0b8e4fa7dadf', 9);
INSERT INTO walkover.weight_sets VALUES (1, 'c22856df5caca7c33d06e334fa8d8758b783c7315f41d73791a42aeb621a9677', '', '');
INSERT INTO walkover.weight_sets VALUES (2, 'ac61f2442c9cd45b72f33b1e548ffd6437b917f5ca0101dd086e4c4526faec23', '/config/matching.yaml', '# The weights by which walkover tells whether two events, two players or two games are the same. See docs/matching.md.
#
# Two things are compared field by field. Each field has a level, such as `same` or `differ`, and each level a weight; a
# field that a source does not give has no level and weighs nothing. If the weights add up to `same_from` or more, the
# two are the same. Below `different_below` they are different. In between they are doubtful, and a person decides.
#
# A file for --matching needs only the values that it changes.
event:
  same_from: 8
  different_below: -4
  name:
    same_numbered: 9   # with a year or another number, which says more than a bare "Open"
    same: 6
    alike: 0           # one name has all the words of the other
    both_missing: 3
    one_missing: 2
    differ: -2
    other_year: -4     # as "Open 2025" and "Open 2026"
  section: {same: 1, differ: -8}
  place: {same: 1, differ: -3}
  dates:
    overlap: 4
    near: 3
    same_year: 2       # one source gives only the year
    follow: 2          # one may be later rounds of the other
    far: -3
    differ: -9         # they tell of the same rounds, on other days
    other_year: -11
  file:
    same: 2            # days of one PGN file, which names no event or has other days in a table
    new_version: 8
  players:
    listed: 8          # one is a list of players with no games, and the other has them all
    most: 2            # half of the smaller''s players or more are in the other
    some: 1
    few_in_table: -5   # a table lists everyone, so players who are missing from it count against
    none_in_table: -10
  games: {one: 4, two: 5, few: 6, several: 16, many: 24}   # games that agree, less a cost for each conflict
  conflicts: {rare: 0, some: -2, one: -4, many: -7, most: -12}
  rounds: {shifted: -1}   # the games agree once a fixed number is added to the rounds
player:
  same_from: 8
  different_below: 2
  decision: {same: 100}
  member: {assigned: 100, same: 33}   # by `players assign`; or by the register, for names that are not identical
  fide_id: {same: 50}
  national_id: {same: 30, differ: -40}
  name: {identical: 30, same_words: 20, compatible: 8, shortened: 5, sounds_alike: 3, one_word: 0, differ: -3}
  rarity: {common: -2}       # the name fits another player of the event as well
  games: {one: 5, two: 8, several: 12}   # games with the same opponent, round and result
  conflicts: {few: -1, many: -12}        # rounds in which the two have different opponents
  file: {spelt_apart: -5}    # one source has both spellings, and a source usually keeps to one
  birth_year: {same: 6, differ: -40}
  rating: {far_apart: -40}   # on the same days
  namesake: {differ: -40}    # a table or a decision has told two people of this name apart
game:
  same_from: 8
  different_below: 4
  event: {same: 4}
  players: {same: 4, alike: 4, renamed: 2, unknown: 0, one_differs: -7, differ: -20}
  moves:
    same_very_long: 26
    same_long: 16
    same: 10
    same_short: 4
    continues: 8           # one record is the start of the other
    continues_short: 2
    same_start: -8         # as in two readings of one scoresheet
    differ: -12
    differ_in_one_file: -14
  round:
    same: 5
    misplaced: -1          # a table shows that the record''s round is a slip
    differ: -10
    differ_in_one_file: -36
    none_in_one_file: -12  # without rounds, a file''s records that look alike are still separate games
  date:
    same: 2
    postponed: 0           # one source has the day that was planned
    near: -1
    differ_from_table: -2  # a table has all of the players'' games, and may have a session''s day for them
    differ: -8
    differ_in_one_file: -14
  colours: {same: 2, swapped: -1, swapped_in_like_sources: -7, swapped_in_one_file: -16}   # like: two tables, or two PGN
  result: {same: 1, awaited: 0, differ: -1}
  played: {same: 1, differ: -1}
  board: {same: 1, differ: -1, differ_in_one_file: -16}
  game_tag: {same: 8, differ_in_one_round: -4, differ: -16, differ_in_one_file: -40}   # its address or start time
  place_in_file: {same: 6}   # a new version has it between the same neighbours
limits:
  rival_margin: 2           # a second choice that scores within this of the best makes the match doubtful
  holders_of_a_key: 64      # the most events, names or games under one key that are all compared with each other
  near_days: 3
  days_between_rounds: 120
  days_to_another_year: 330
  short_game_plies: 10      # shorter lines are often played twice
  same_start_plies: 16
  long_game_plies: 24
  very_long_game_plies: 60
  few_games: 3
  several_games: 6
  many_games: 12
  long_game_counts_as: 6    # games, when two events have a long game with the same moves
  conflict_costs: 4         # games that agree
  rare_conflicts_percent: 10
  some_conflicts_percent: 25
  redated_percent: 80       # with this share of its games on other days than elsewhere, a file''s dates are wrong
  birth_years_apart: 2      # a year of birth that is worked out from an age can be one off
  ratings_apart: 500
  same_days_span: 31        # events that last longer tell nothing about where a player was
  playoff_players: 4        # if more play after a table''s last round, the table is behind
  playoff_players_percent: 10
  section_overlap_percent: 25   # tables that share this many of their players are one section
  roundless_games: 20000    # an event of this many games without rounds is matched a pair of players at a time
');
ALTER TABLE ONLY walkover.acceptances
    ADD CONSTRAINT acceptances_pkey PRIMARY KEY (finding_id);
ALTER TABLE ONLY walkover.assignments
    ADD CONSTRAINT assignments_pkey PRIMARY KEY (name_id);
ALTER TABLE ONLY walkover.changes
    ADD CONSTRAINT changes_pkey PRIMARY KEY (event_id, game_id, change_id);
ALTER TABLE ONLY walkover.claims
    ADD CONSTRAINT claims_pkey PRIMARY KEY (event_id, game_id, source_id, ordinal);
ALTER TABLE ONLY walkover.counters
    ADD CONSTRAINT counters_pkey PRIMARY KEY (name);
ALTER TABLE ONLY walkover.decision_steps
    ADD CONSTRAINT decision_steps_pkey PRIMARY KEY (run_id, subject, id, heading_id);
ALTER TABLE ONLY walkover.decisions
    ADD CONSTRAINT decisions_pkey PRIMARY KEY (run_id);
ALTER TABLE ONLY walkover.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (event_id, heading_id, ordinal);
ALTER TABLE ONLY walkover.event_aliases
    ADD CONSTRAINT event_aliases_pkey PRIMARY KEY (alias);
ALTER TABLE ONLY walkover.event_decisions
    ADD CONSTRAINT event_decisions_pkey PRIMARY KEY (heading_id, run_id);
ALTER TABLE ONLY walkover.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (event_id);
ALTER TABLE ONLY walkover.game_findings
    ADD CONSTRAINT game_findings_pkey PRIMARY KEY (event_id, game_id, finding_id);
ALTER TABLE ONLY walkover.game_links
    ADD CONSTRAINT game_links_pkey PRIMARY KEY (event_id, game_id);
ALTER TABLE ONLY walkover.headings
    ADD CONSTRAINT headings_pkey PRIMARY KEY (heading_id);
ALTER TABLE ONLY walkover.list_changes
    ADD CONSTRAINT list_changes_pkey PRIMARY KEY (list_id, list_player_id, period, run_id, game_id, added);
ALTER TABLE ONLY walkover.list_events
    ADD CONSTRAINT list_events_pkey PRIMARY KEY (list_id, event_id, period);
ALTER TABLE ONLY walkover.list_openings
    ADD CONSTRAINT list_openings_pkey PRIMARY KEY (list_id, line);
ALTER TABLE ONLY walkover.list_periods
    ADD CONSTRAINT list_periods_pkey PRIMARY KEY (list_id, period);
ALTER TABLE ONLY walkover.list_players
    ADD CONSTRAINT list_players_pkey PRIMARY KEY (list_id, list_player_id);
ALTER TABLE ONLY walkover.list_publications
    ADD CONSTRAINT list_publications_pkey PRIMARY KEY (list_id, period, list_player_id);
ALTER TABLE ONLY walkover.list_rows
    ADD CONSTRAINT list_rows_pkey PRIMARY KEY (source_id, fide_id);
ALTER TABLE ONLY walkover.list_standings
    ADD CONSTRAINT list_standings_pkey PRIMARY KEY (list_id, list_player_id, period);
ALTER TABLE ONLY walkover.listed_players
    ADD CONSTRAINT listed_players_pkey PRIMARY KEY (fide_id);
ALTER TABLE ONLY walkover.listed_players
    ADD CONSTRAINT listed_players_player_id_key UNIQUE (player_id);
ALTER TABLE ONLY walkover.lists
    ADD CONSTRAINT lists_name_key UNIQUE (name);
ALTER TABLE ONLY walkover.lists
    ADD CONSTRAINT lists_pkey PRIMARY KEY (list_id);
ALTER TABLE ONLY walkover.member_changes
    ADD CONSTRAINT member_changes_pkey PRIMARY KEY (member_id, run_id, field);
ALTER TABLE ONLY walkover.members
    ADD CONSTRAINT members_pkey PRIMARY KEY (member_id);
ALTER TABLE ONLY walkover.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (number);
ALTER TABLE ONLY walkover.namesakes
    ADD CONSTRAINT namesakes_pkey PRIMARY KEY (heading_id, name_id);
ALTER TABLE ONLY walkover.pairings
    ADD CONSTRAINT pairings_pkey PRIMARY KEY (event_id, game_id);
ALTER TABLE ONLY walkover.player_names
    ADD CONSTRAINT player_names_pkey PRIMARY KEY (name_id);
ALTER TABLE ONLY walkover.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY walkover.rating_lists
    ADD CONSTRAINT rating_lists_source_id_kind_key UNIQUE (source_id, kind);
ALTER TABLE ONLY walkover.reasons
    ADD CONSTRAINT reasons_pkey PRIMARY KEY (reason);
ALTER TABLE ONLY walkover.rejects
    ADD CONSTRAINT rejects_pkey PRIMARY KEY (reject_id);
ALTER TABLE ONLY walkover.removed_sources
    ADD CONSTRAINT removed_sources_pkey PRIMARY KEY (sha256);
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
ALTER TABLE ONLY walkover.touched_events
    ADD CONSTRAINT touched_events_pkey PRIMARY KEY (event_id);
ALTER TABLE ONLY walkover.views
    ADD CONSTRAINT views_pkey PRIMARY KEY (name);
ALTER TABLE ONLY walkover.weight_sets
    ADD CONSTRAINT weight_sets_pkey PRIMARY KEY (weight_set_id);
ALTER TABLE ONLY walkover.weight_sets
    ADD CONSTRAINT weight_sets_sha256_key UNIQUE (sha256);
CREATE INDEX changes_by_merged_game ON walkover.changes USING btree (merged_game_id) WHERE (merged_game_id IS NOT NULL);
CREATE INDEX changes_by_run ON walkover.changes USING btree (run_id);
CREATE INDEX downloads_by_url ON walkover.downloads USING hash (url);
CREATE INDEX entries_by_participant ON walkover.entries USING btree (participant_id);
CREATE INDEX event_links_by_event ON walkover.event_links USING btree (event_id);
CREATE INDEX event_links_by_other_event ON walkover.event_links USING btree (other_event_id) WHERE (outcome <> 'same'::text);
CREATE INDEX events_by_lead ON walkover.events USING btree (lead_event_id);
CREATE INDEX game_links_by_finding ON walkover.game_links USING btree (finding_game_id);
CREATE INDEX headings_by_event ON walkover.headings USING btree (event_id);
CREATE INDEX headings_by_name ON walkover.headings USING btree (name_key);
CREATE INDEX headings_by_source ON walkover.headings USING btree (source_id) WHERE (source_id IS NOT NULL);
CREATE INDEX headings_manual_group_idx ON walkover.headings USING btree (manual_group) WHERE (manual_group IS NOT NULL);
CREATE INDEX list_events_by_period ON walkover.list_events USING btree (list_id, period);
CREATE INDEX list_players_by_player ON walkover.list_players USING btree (player_id);
CREATE INDEX list_standings_by_period ON walkover.list_standings USING btree (list_id, period);
CREATE INDEX match_keys_by_key ON walkover.match_keys USING btree (key);
CREATE INDEX match_keys_by_source ON walkover.match_keys USING brin (source_id) WITH (pages_per_range='16');
CREATE INDEX pairings_by_black ON walkover.pairings USING btree (black_name_id);
CREATE INDEX pairings_by_black_player ON walkover.pairings USING btree (black_id);
CREATE INDEX pairings_by_first_copy ON walkover.pairings USING btree (first_copy_id) WHERE (first_copy_id IS NOT NULL);
CREATE INDEX pairings_by_id ON walkover.pairings USING btree (game_id);
CREATE INDEX pairings_by_white ON walkover.pairings USING btree (white_name_id, black_name_id);
CREATE INDEX pairings_by_white_player ON walkover.pairings USING btree (white_id);
CREATE INDEX pairings_event_id_idx ON walkover.pairings USING btree (event_id) WHERE ((rated = 'hold'::walkover.rated) AND (reason <> 'pending'::walkover.reason));
CREATE INDEX player_links_by_event ON walkover.player_links USING btree (event_id);
CREATE INDEX player_names_by_fide_id ON walkover.player_names USING btree (fide_id) WHERE (fide_id IS NOT NULL);
CREATE INDEX player_names_by_identity ON walkover.player_names USING btree (identity);
CREATE INDEX player_names_by_manual_group ON walkover.player_names USING btree (manual_group) WHERE (manual_group IS NOT NULL);
CREATE INDEX player_names_by_member ON walkover.player_names USING btree (member_id) WHERE (member_id IS NOT NULL);
CREATE INDEX player_names_by_national_id ON walkover.player_names USING btree (national_id) WHERE (national_id IS NOT NULL);
CREATE INDEX player_names_by_player ON walkover.player_names USING btree (player_id);
CREATE INDEX players_by_fide_id ON walkover.players USING btree (fide_id) WHERE (fide_id IS NOT NULL);
CREATE INDEX players_by_member ON walkover.players USING btree (member_id) WHERE (member_id IS NOT NULL);
CREATE INDEX rejects_by_path ON walkover.rejects USING hash (path);
CREATE INDEX source_findings_by_source ON walkover.source_findings USING btree (source_id);
CREATE INDEX sources_by_path ON walkover.sources USING hash (path);
CREATE INDEX touched_events_by_run ON walkover.touched_events USING btree (run_id);
ALTER TABLE ONLY walkover.assignments
    ADD CONSTRAINT assignments_run_id_fkey FOREIGN KEY (run_id) REFERENCES walkover.runs(run_id);
ALTER TABLE ONLY walkover.decision_steps
    ADD CONSTRAINT decision_steps_run_id_fkey FOREIGN KEY (run_id) REFERENCES walkover.decisions(run_id);
ALTER TABLE ONLY walkover.decisions
    ADD CONSTRAINT decisions_run_id_fkey FOREIGN KEY (run_id) REFERENCES walkover.runs(run_id);
ALTER TABLE ONLY walkover.decisions
    ADD CONSTRAINT decisions_undone_by_fkey FOREIGN KEY (undone_by) REFERENCES walkover.runs(run_id);
ALTER TABLE ONLY walkover.event_decisions
    ADD CONSTRAINT event_decisions_run_id_fkey FOREIGN KEY (run_id) REFERENCES walkover.runs(run_id);
ALTER TABLE ONLY walkover.list_periods
    ADD CONSTRAINT list_periods_published_run_id_fkey FOREIGN KEY (published_run_id) REFERENCES walkover.runs(run_id);
ALTER TABLE ONLY walkover.member_changes
    ADD CONSTRAINT member_changes_run_id_fkey FOREIGN KEY (run_id) REFERENCES walkover.runs(run_id);
ALTER TABLE ONLY walkover.namesakes
    ADD CONSTRAINT namesakes_heading_id_fkey FOREIGN KEY (heading_id) REFERENCES walkover.headings(heading_id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY walkover.namesakes
    ADD CONSTRAINT namesakes_name_id_fkey FOREIGN KEY (name_id) REFERENCES walkover.player_names(name_id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY walkover.rating_lists
    ADD CONSTRAINT rating_lists_source_id_fkey FOREIGN KEY (source_id) REFERENCES walkover.sources(source_id) ON DELETE CASCADE;
ALTER TABLE ONLY walkover.rejects
    ADD CONSTRAINT rejects_run_id_fkey FOREIGN KEY (run_id) REFERENCES walkover.runs(run_id);
ALTER TABLE ONLY walkover.rejects
    ADD CONSTRAINT rejects_source_id_fkey FOREIGN KEY (source_id) REFERENCES walkover.sources(source_id) ON DELETE CASCADE;
ALTER TABLE ONLY walkover.runs
    ADD CONSTRAINT runs_rule_set_id_fkey FOREIGN KEY (rule_set_id) REFERENCES walkover.rule_sets(rule_set_id);
ALTER TABLE ONLY walkover.runs
    ADD CONSTRAINT runs_weight_set_id_fkey FOREIGN KEY (weight_set_id) REFERENCES walkover.weight_sets(weight_set_id);
ALTER TABLE ONLY walkover.source_findings
    ADD CONSTRAINT source_findings_run_id_fkey FOREIGN KEY (run_id) REFERENCES walkover.runs(run_id);
ALTER TABLE ONLY walkover.source_findings
    ADD CONSTRAINT source_findings_source_id_fkey FOREIGN KEY (source_id) REFERENCES walkover.sources(source_id) ON DELETE CASCADE;
ALTER TABLE ONLY walkover.sources
    ADD CONSTRAINT sources_grown_from_id_fkey FOREIGN KEY (grown_from_id) REFERENCES walkover.sources(source_id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY walkover.sources
    ADD CONSTRAINT sources_run_id_fkey FOREIGN KEY (run_id) REFERENCES walkover.runs(run_id);
GRANT SELECT ON TABLE walkover.views TO PUBLIC;
