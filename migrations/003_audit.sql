-- What the filters and the audit queries share.

CREATE FUNCTION walkover.counted_day(day integer, event walkover.events) RETURNS integer
  LANGUAGE sql IMMUTABLE PARALLEL SAFE
  RETURN CASE WHEN day % 100 > 0 OR event.pool THEN day
              WHEN day IS NULL
                OR day IN (coalesce(event.last_day, event.first_day) / 100 * 100,
                           coalesce(event.last_day, event.first_day) / 10000 * 10000)
              THEN coalesce(event.last_day, event.first_day)
              ELSE day END;
COMMENT ON FUNCTION walkover.counted_day IS
  'The YYYYMMDD under which a pairing is counted: its own, or its event''s last where that says more and agrees.';

CREATE FUNCTION walkover.latest_day(day integer) RETURNS integer LANGUAGE sql IMMUTABLE PARALLEL SAFE
  RETURN day + CASE WHEN day % 10000 = 0 THEN 1231 WHEN day % 100 = 0 THEN 31 ELSE 0 END;
COMMENT ON FUNCTION walkover.latest_day IS 'A YYYYMMDD number that no day of a partial date is after.';

CREATE FUNCTION walkover.first_date(day integer) RETURNS date LANGUAGE sql IMMUTABLE PARALLEL SAFE
  RETURN make_date(day / 10000, greatest(day / 100 % 100, 1), greatest(day % 100, 1));
COMMENT ON FUNCTION walkover.first_date IS 'The earliest date that a YYYYMMDD number can stand for.';

CREATE FUNCTION walkover.detail(details text, label text) RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE
  RETURN nullif(split_part(split_part(E'\n' || details, E'\n' || label || E'\t', 2), E'\n', 1), '');
COMMENT ON FUNCTION walkover.detail IS 'One value out of a column of details or tags.';

CREATE VIEW walkover.listed_participants AS
WITH seats AS (
  SELECT event_id, white_id AS person_id FROM walkover.pairings UNION SELECT event_id, black_id FROM walkover.pairings
), in_force AS MATERIALIZED (
  SELECT event_id, ARRAY(SELECT source_id FROM walkover.rating_lists
                         ORDER BY period > starts_on, abs(period - starts_on), period DESC NULLS LAST
                         FETCH FIRST ROW WITH TIES) AS lists
  FROM (SELECT event_id, walkover.first_date(first_day) AS starts_on FROM walkover.events) e
), found AS MATERIALIZED (
  SELECT event_id, person_id, (SELECT r FROM walkover.list_rows r WHERE r.source_id = ANY(lists) AND r.fide_id = p.fide_id
                               ORDER BY r.source_id DESC LIMIT 1) AS listed
  FROM seats JOIN in_force USING (event_id) JOIN walkover.persons USING (person_id) JOIN walkover.players p USING (player_id)
  WHERE p.fide_id IS NOT NULL AND EXISTS (SELECT FROM walkover.rating_lists)
    AND NOT EXISTS (SELECT FROM walkover.entries n WHERE (n.event_id, n.participant_id) = (seats.event_id, seats.person_id)
                    AND n.federation IS NOT NULL AND n.birth_year IS NOT NULL))
SELECT event_id, person_id, (listed).federation, (listed).birth_year::integer FROM found;
COMMENT ON VIEW walkover.listed_participants IS
  'An event''s players in the latest rating list before it, or else the first after it, unless a table says it all.';

CREATE VIEW walkover.participants AS
SELECT event_id, person_id, upper(coalesce(max(federation) FILTER (WHERE entered), max(federation))) AS federation,
       coalesce(max(birth_year) FILTER (WHERE entered), max(birth_year)) AS birth_year
FROM (SELECT event_id, participant_id AS person_id, federation, birth_year, true AS entered FROM walkover.entries
      UNION ALL
      SELECT *, false FROM walkover.listed_participants) known
GROUP BY 1, 2;
COMMENT ON VIEW walkover.participants IS 'A player at the time of an event: as its table says, or else a rating list.';

-- Every join in these views is an outer join on a key, so a query pays only for the columns that it reads.

CREATE VIEW walkover.outcomes AS
SELECT g.event_id, g.game_id, g.white_id, g.black_id, g.round, g.board::integer, walkover.counted_day(g.day, e) AS day,
       g.record_source_id IS NULL OR t.game_id IS NOT NULL AS in_table,
       CASE WHEN g.reason = 'suspected_forfeit' THEN 'suspected'
            WHEN g.reason = 'pending' THEN 'pending'
            WHEN g.rated = 'hold' THEN 'held'
            WHEN g.black_id IS NULL THEN NULL
            WHEN g.played THEN 'played'
            WHEN g.reason = 'forfeit' THEN 'forfeit'
            WHEN g.reason = 'double_forfeit' THEN 'double_forfeit'
            WHEN NOT g.played THEN 'other_unplayed'
            ELSE 'held' END AS outcome,
       g.rated <> 'hold' AND (g.reason IN ('forfeit', 'double_forfeit')
                              OR g.status IN ('forfeit_win', 'forfeit_draw', 'forfeit_loss')) AS forfeited,
       g.result, g.reason, g.cause, g.status, g.points, g.white_rating::integer, g.black_rating::integer,
       g.colours_known, g.rule, c.tags, c.reversed
FROM walkover.pairings g
LEFT JOIN walkover.events e USING (event_id)
-- A game with no PGN record is from a table, so only the claims of events with both need reading.
LEFT JOIN (SELECT DISTINCT game_id FROM walkover.claims WHERE plies IS NULL AND NOT superseded AND event_id = ANY(ARRAY(
             SELECT DISTINCT event_id FROM walkover.pairings WHERE record_source_id IS NOT NULL
               AND event_id = ANY(ARRAY(SELECT DISTINCT event_id FROM walkover.headings WHERE is_table))))) t USING (game_id)
LEFT JOIN walkover.claims c
  ON (c.event_id, c.game_id, c.source_id, c.ordinal) = (g.event_id, g.game_id, g.record_source_id, g.record_ordinal)
 AND (c.tags LIKE '%Team%' OR c.tags LIKE '%TimeControl%')
WHERE NOT g.retired AND g.reason IS DISTINCT FROM 'cancelled' AND g.status IS DISTINCT FROM 'cancelled';
COMMENT ON VIEW walkover.outcomes IS 'The pairings that stand, each in one class; the outcome is null with no opponent.';

CREATE VIEW chess.audit_events AS
SELECT e.event_id, concat_ws(', ', e.name, CASE WHEN strpos(e.name, e.section) = 0 THEN e.section END) AS event,
       walkover.exact_day(e.last_day) AS ends_on, h.planned_rounds, coalesce(h.round_robin, false) AS round_robin,
       coalesce(h.teams, false) AS teams, h.arbiter, h.time_control
FROM walkover.events e
LEFT JOIN (SELECT event_id, max(rounds) AS planned_rounds, bool_or(round_robin) AS round_robin, bool_or(teams) AS teams,
                  (array_remove(array_agg(walkover.detail(details, 'arbiter') ORDER BY heading_id DESC), NULL))[1] AS arbiter,
                  (array_remove(array_agg(walkover.detail(details, 'time_control') ORDER BY heading_id DESC), NULL))[1]
                    AS time_control
           FROM walkover.headings WHERE is_table GROUP BY 1) h USING (event_id);
COMMENT ON VIEW chess.audit_events IS 'One row an event, with what its tables say of it.';

CREATE VIEW chess.audit_pairings AS
SELECT g.event_id, g.game_id AS pairing_id, g.round, g.board, g.day, g.in_table,
       CASE WHEN g.black_id IS NOT NULL THEN g.outcome
            WHEN g.status IN ('forfeit_win', 'forfeit_draw', 'forfeit_loss') THEN 'lone_forfeit'
            WHEN g.status IN ('allocated_bye', 'full_point_bye', 'half_point_bye') THEN 'bye'
            ELSE 'no_opponent' END AS outcome,
       g.black_id IS NOT NULL AS two_players, g.forfeited IS TRUE AS forfeited, g.reason::text, g.cause::text,
       w.player_id AS white_id, b.player_id AS black_id,
       wn.federation AS white_federation, bn.federation AS black_federation,
       coalesce(e.time_control, nullif(walkover.detail(g.tags, 'TimeControl'), '?')) AS time_control
FROM walkover.outcomes g
LEFT JOIN chess.audit_events e USING (event_id)
LEFT JOIN walkover.persons w ON w.person_id = g.white_id
LEFT JOIN walkover.persons b ON b.person_id = g.black_id
LEFT JOIN walkover.participants wn ON (wn.event_id, wn.person_id) = (g.event_id, g.white_id)
LEFT JOIN walkover.participants bn ON (bn.event_id, bn.person_id) = (g.event_id, g.black_id);
COMMENT ON VIEW chess.audit_pairings IS 'One row a pairing, or a round with no opponent, with the class that audit counts it in.';

CREATE VIEW chess.audit_rounds AS
SELECT g.event_id, g.game_id AS pairing_id, g.round, g.board, g.day, g.in_table,
       CASE WHEN g.outcome = 'played' OR g.status = 'played' THEN 'played'
            WHEN g.status = 'forfeit_win' OR (g.outcome = 'forfeit' AND (g.result = '+/-') = s.white) THEN 'forfeit_win'
            WHEN g.status = 'forfeit_loss' OR g.outcome IN ('forfeit', 'double_forfeit')
              THEN CASE g.cause WHEN 'excused' THEN 'excused_no_show' ELSE 'no_show' END
            WHEN g.outcome = 'suspected'
              THEN CASE WHEN g.result IN ('1-0', '0-1') AND (g.result = '1-0') = s.white THEN 'held' ELSE 'suspected' END
            WHEN g.status = 'forfeit_draw' THEN 'other_unplayed'
            ELSE coalesce(g.outcome, g.status::text) END AS outcome,
       g.forfeited IS TRUE AS forfeited, g.cause::text, g.rule, p.player_id, o.player_id AS opponent_id,
       CASE WHEN g.colours_known AND g.black_id IS NOT NULL THEN CASE WHEN s.white THEN 'white' ELSE 'black' END END AS colour,
       CASE WHEN g.black_id IS NULL THEN g.points::text::numeric
            WHEN s.white THEN walkover.white_points(g.result) ELSE walkover.black_points(g.result) END AS points,
       CASE WHEN s.white THEN g.white_rating ELSE g.black_rating END AS rating,
       CASE WHEN s.white THEN g.black_rating ELSE g.white_rating END AS opponent_rating,
       n.federation, n.birth_year, t.title,
       coalesce(t.team, walkover.detail(g.tags, CASE WHEN s.white <> g.reversed THEN 'WhiteTeam' ELSE 'BlackTeam' END)) AS team
FROM walkover.outcomes g
JOIN (VALUES (true, true), (true, false), (false, true)) s (paired, white) ON s.paired = (g.black_id IS NOT NULL)
LEFT JOIN walkover.persons p ON p.person_id = CASE WHEN s.white THEN g.white_id ELSE g.black_id END
LEFT JOIN walkover.persons o ON o.person_id = CASE WHEN s.white THEN g.black_id ELSE g.white_id END
LEFT JOIN walkover.participants n
  ON (n.event_id, n.person_id) = (g.event_id, CASE WHEN s.white THEN g.white_id ELSE g.black_id END)
LEFT JOIN (SELECT event_id, participant_id, max(team) AS team, max(title) AS title FROM walkover.entries GROUP BY 1, 2) t
  ON (t.event_id, t.participant_id) = (g.event_id, CASE WHEN s.white THEN g.white_id ELSE g.black_id END);
COMMENT ON VIEW chess.audit_rounds IS 'One row a player and round, with the class that audit counts it in and the player as they were then.';

CREATE VIEW chess.audit_claims AS
SELECT event_id, game_id, source_id, line, superseded, plies,
       mark IN ('forfeit_win', 'forfeit_draw', 'forfeit_loss') OR ending IS NOT DISTINCT FROM 'forfeit' AS says_forfeit,
       mark IN ('win', 'draw', 'loss') AND cause IS NULL
         AND (ending IN ('forfeit', 'before_moves', 'time', 'abandoned', 'penalty')) IS NOT TRUE AS says_played
FROM walkover.claims;
COMMENT ON VIEW chess.audit_claims IS 'Whether each record or cell calls its game a forfeit, or gives a result with no hint of one.';

CREATE FUNCTION chess.rate(part bigint, whole bigint) RETURNS TABLE (percent numeric, low numeric, high numeric)
  LANGUAGE sql IMMUTABLE PARALLEL SAFE ROWS 1
BEGIN ATOMIC
  SELECT round(100.0 * part / nullif(whole, 0), 2),
         round((100 * (part + z * z / 2 - spread) / (whole + z * z))::numeric, 2),
         round((100 * (part + z * z / 2 + spread) / (whole + z * z))::numeric, 2)
  FROM (SELECT 1.959964::float8) normal (z),
  LATERAL (SELECT z * sqrt(part::float8 * (whole - part) / nullif(whole, 0) + z * z / 4)) wilson (spread);
END;
COMMENT ON FUNCTION chess.rate IS 'A share in percent, with its 95% Wilson score interval; null when the whole is 0.';

CREATE FUNCTION chess.pairing_figures(outcomes text[])
  RETURNS TABLE (forfeits bigint, pairings bigint, percent numeric, low numeric, high numeric, double_forfeits bigint,
                 other_unplayed bigint, suspected bigint, held bigint, pending bigint, lone_forfeits bigint, byes bigint)
  LANGUAGE sql IMMUTABLE PARALLEL SAFE ROWS 1
BEGIN ATOMIC
  SELECT n.forfeits, n.pairings, rate.*, n.doubles, n.other, n.suspected, n.held, n.pending, n.lone, n.byes
  FROM (SELECT count(*) FILTER (WHERE o IN ('forfeit', 'double_forfeit')) AS forfeits,
               cardinality(outcomes) - count(*) FILTER (WHERE o IN ('lone_forfeit', 'bye', 'no_opponent')) AS pairings,
               count(*) FILTER (WHERE o = 'double_forfeit') AS doubles, count(*) FILTER (WHERE o = 'other_unplayed') AS other,
               count(*) FILTER (WHERE o = 'suspected') AS suspected, count(*) FILTER (WHERE o = 'held') AS held,
               count(*) FILTER (WHERE o = 'pending') AS pending, count(*) FILTER (WHERE o = 'lone_forfeit') AS lone,
               count(*) FILTER (WHERE o = 'bye') AS byes
        FROM unnest(array_remove(outcomes, 'played')) o) n,
       chess.rate(n.forfeits, n.pairings) rate;
END;
COMMENT ON FUNCTION chess.pairing_figures IS 'The forfeit rate, and what is counted apart, of array_agg(outcome) over chess.audit_pairings.';

CREATE FUNCTION chess.round_figures(outcomes text[])
  RETURNS TABLE (no_shows bigint, paired bigint, percent numeric, low numeric, high numeric, excused bigint,
                 forfeit_wins bigint, suspected bigint, held bigint, pending bigint, byes bigint)
  LANGUAGE sql IMMUTABLE PARALLEL SAFE ROWS 1
BEGIN ATOMIC
  SELECT n.no_shows, n.paired, rate.*, n.excused, n.wins, n.suspected, n.held, n.pending, n.byes
  FROM (SELECT count(*) FILTER (WHERE o IN ('no_show', 'excused_no_show')) AS no_shows,
               cardinality(outcomes) - count(*) FILTER (WHERE o IN (
                 'allocated_bye', 'full_point_bye', 'half_point_bye', 'zero_point_bye', 'rest', 'withdrawn', 'unknown')) AS paired,
               count(*) FILTER (WHERE o = 'excused_no_show') AS excused, count(*) FILTER (WHERE o = 'forfeit_win') AS wins,
               count(*) FILTER (WHERE o = 'suspected') AS suspected, count(*) FILTER (WHERE o = 'held') AS held,
               count(*) FILTER (WHERE o = 'pending') AS pending,
               count(*) FILTER (WHERE o IN ('allocated_bye', 'full_point_bye', 'half_point_bye')) AS byes
        FROM unnest(array_remove(outcomes, 'played')) o) n,
       chess.rate(n.no_shows, n.paired) rate;
END;
COMMENT ON FUNCTION chess.round_figures IS 'The no-show rate, and what is counted apart, of array_agg(outcome) over chess.audit_rounds.';
