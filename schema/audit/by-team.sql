-- No-shows by team or club
-- Forfeit losses out of rounds paired, under the team or club that the table or the PGN's tags give. In a team match,
-- a board that the team left empty counts too.
WITH selected AS MATERIALIZED (
  SELECT event_id, pairing_id, player_id, in_table, team, outcome FROM chess.audit_rounds r WHERE /* filter r */ true
), boards AS MATERIALIZED (
  SELECT event_id, pairing_id, player_id, team, defaulted, opponents_defaulted FROM chess.team_boards
), rounds AS (
  SELECT in_table, coalesce(b.team, s.team) AS team,
         CASE WHEN defaulted AND outcome <> 'excused_no_show' THEN 'no_show' ELSE outcome END AS outcome
  FROM selected s LEFT JOIN boards b USING (pairing_id, player_id)
  WHERE player_id IS NOT NULL OR pairing_id NOT IN (SELECT pairing_id FROM boards)
  UNION ALL
  SELECT in_table, team, CASE WHEN defaulted THEN 'no_show' WHEN opponents_defaulted THEN 'forfeit_win' ELSE 'played' END
  FROM boards JOIN (SELECT DISTINCT pairing_id, in_table FROM selected WHERE pairing_id IN (SELECT pairing_id FROM boards)) s
    USING (pairing_id)
  WHERE player_id IS NULL)
SELECT in_table, team, figures.*
FROM (SELECT in_table, team, array_agg(outcome) AS outcomes FROM rounds GROUP BY 1, 2) groups,
     chess.round_figures(outcomes) figures
ORDER BY in_table DESC, team IS NULL, no_shows DESC, paired DESC, team;
