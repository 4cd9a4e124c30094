-- Games rated twice
-- Two rated games between players whose surnames sound alike, with the same moves from 20 plies, or from different files
-- with the same day or round. Every write holds the second of two such games, so this is empty.
WITH games AS MATERIALIZED (
    SELECT *, least(white >> 10, black >> 10)::bigint << 32 | greatest(white >> 10, black >> 10) AS pair FROM chess.audit_copy_keys
), met_again AS MATERIALIZED (
  SELECT * FROM games WHERE pair IN (
    SELECT pair FROM games GROUP BY pair HAVING min(source_id) < max(source_id)
    UNION SELECT pair FROM games WHERE moves IS NOT NULL GROUP BY pair, moves HAVING count(*) > 1)
), keys AS MATERIALIZED (
  SELECT *, 'moves' AS sign, moves AS value FROM met_again WHERE moves IS NOT NULL
  UNION ALL SELECT *, 'day', day % 10000 FROM met_again WHERE day % 100 > 0
  -- Two players may meet in round 1 of hundreds of events, so rounds are compared year by year.
  UNION ALL SELECT *, 'round', round * 10000::bigint + generate_series(first_year, last_year) FROM met_again WHERE round IS NOT NULL
  UNION ALL SELECT *, 'undated', round FROM met_again
  WHERE (pair, round) IN (SELECT pair, round FROM met_again WHERE first_year IS NULL OR day IS NULL)
  UNION ALL SELECT *, 'event', event_id FROM met_again
  WHERE (pair, event_id) IN (SELECT pair, event_id FROM met_again WHERE round IS NULL AND coalesce(day % 100, 0) = 0)
), alike AS MATERIALIZED (
  SELECT a.event_id, a.game_id, b.event_id AS other_event_id, b.game_id AS other_game_id, bool_or(straight) AS straight
  FROM keys a JOIN keys b USING (pair, sign, value),
  LATERAL (SELECT chess.surnames_fit(a.white, b.white) AND chess.surnames_fit(a.black, b.black),
                  chess.surnames_fit(a.white, b.black) AND chess.surnames_fit(a.black, b.white)) sides (straight, turned)
  WHERE a.game_id > b.game_id AND (sign = 'moves' OR a.source_id <> b.source_id) AND (straight OR turned)
  GROUP BY 1, 2, 3, 4
), details AS MATERIALIZED (
  SELECT c.* FROM (SELECT event_id, game_id FROM alike UNION SELECT other_event_id, other_game_id FROM alike) g,
  LATERAL (SELECT * FROM chess.audit_copies WHERE (event_id, game_id) = (g.event_id, g.game_id) /* row by row */) c
), compared AS MATERIALIZED (
  SELECT a.game_id, a.event_id, a.event, a.round, a.white, a.black, a.result, b.game_id AS other_game_id,
         b.event_id AS other_event_id, b.event AS other_event,
         a.in_table <> b.in_table AND NOT swapped
           AND (a.played_on = b.played_on OR a.event_has_table AND b.event_has_table) AS table_and_record,
         CASE
           -- Different addresses or start times are different games, unless two files broadcast one round.
           WHEN a.plies >= 20 AND a.moves = b.moves THEN
             CASE WHEN (a.game_tag <> b.game_tag AND (one_source OR a.round IS NULL OR b.round IS NULL)) IS NOT TRUE
                   AND (one_source AND a.round <> b.round AND a.result = '1/2-1/2' AND b.result = a.result) IS NOT TRUE THEN 'moves' END
           WHEN one_source OR a.game_tag <> b.game_tag OR a.event_group <> b.event_group OR parted_players
             OR (a.plies >= 2 AND b.plies >= 2 AND NOT starts_with(a.moves || ' ', b.moves || ' ') AND NOT starts_with(b.moves || ' ', a.moves || ' '))
             OR (swapped AND a.in_table = b.in_table)
             OR (a.round <> b.round AND CASE WHEN a.event_id = b.event_id THEN a.in_table OR b.in_table ELSE a.in_table AND b.in_table END)
             THEN NULL
           WHEN a.played_on = b.played_on THEN 'day'
           -- If a date is missing, two tables' events are still told apart by the seasons in their names.
           WHEN a.round = b.round AND (a.undated OR b.undated OR coalesce(a.first_day > b.last_day OR b.first_day > a.last_day,
                                                                          a.in_table AND b.in_table AND a.season <> b.season) IS NOT TRUE)
             THEN 'round'
           WHEN a.event_id = b.event_id AND a.in_table <> b.in_table
             AND CASE WHEN a.in_table THEN (b.round, b.played_on) IS NULL ELSE (a.round, a.played_on) IS NULL END THEN 'event'
           WHEN to_char(a.played_on, 'MMDD') = to_char(b.played_on, 'MMDD') AND (a.played_on - b.played_on) % 7 <> 0
             THEN 'day of another year'
         END AS same
      FROM alike
  JOIN details a USING (event_id, game_id)
  JOIN details b ON (b.event_id, b.game_id) = (other_event_id, other_game_id),
LATERAL (SELECT a.sources && b.sources, a.colours_known AND b.colours_known AND NOT straight,
                  CASE WHEN straight THEN a.white_group <> b.white_group OR a.black_group <> b.black_group
                       ELSE a.white_group <> b.black_group OR a.black_group <> b.white_group END) facts (one_source, swapped, parted_players)
  WHERE NOT (a.released OR b.released OR a.ruled AND b.ruled)
), suspects AS MATERIALIZED (
  SELECT *, count(*) OVER (PARTITION BY least(event_id, other_event_id), greatest(event_id, other_event_id)) AS in_common
  FROM compared WHERE same IS NOT NULL
), sizes AS MATERIALIZED (
  SELECT e.event_id, count(*) AS games FROM (SELECT event_id FROM suspects UNION SELECT other_event_id FROM suspects) e,
  LATERAL (SELECT FROM chess.audit_copies WHERE event_id = e.event_id AND NOT roundless /* row by row */) g GROUP BY 1
)
SELECT s.game_id, s.event, s.round, s.white, s.black, s.result, s.other_game_id, s.other_event, s.same
FROM suspects s
CROSS JOIN LATERAL (SELECT FROM chess.audit_pairings p
                    WHERE (p.event_id, p.pairing_id) = (s.event_id, s.game_id) AND /* filter p */ true /* row by row */) selected
LEFT JOIN sizes a ON a.event_id = s.event_id
LEFT JOIN sizes b ON b.event_id = s.other_event_id
-- A few games in common are no sign when both events are sizeable, as when two juniors meet in a cup and its junior cup.
WHERE (s.same = 'moves' OR s.table_and_record IS TRUE OR s.event_id = s.other_event_id
       OR (a.games >= greatest(6, 4 * in_common) AND b.games >= greatest(6, 4 * in_common)) IS NOT TRUE)
ORDER BY s.game_id, s.other_game_id;
