-- Matches with defaults
-- Each match in which a team defaulted a board. A board that it left empty shows only as the other team's forfeit win,
-- and counts too; when it left all empty, no source names the team.
WITH seats AS MATERIALIZED (
  SELECT event_id, round, pairing_id, team, outcome, opponent_id, /* filter r */ true AS selected FROM chess.audit_rounds r
  WHERE event_id = ANY(ARRAY(SELECT event_id FROM chess.audit_events WHERE teams)) AND team IS NOT NULL
    AND outcome IN ('played', 'no_show', 'excused_no_show', 'forfeit_win', 'other_unplayed', 'suspected', 'held', 'pending')
), sides AS (
  SELECT s.event_id, s.round, s.team, mode() WITHIN GROUP (ORDER BY o.team) AS opponents, count(*) AS boards,
         count(*) FILTER (WHERE s.outcome IN ('no_show', 'excused_no_show') AND s.opponent_id IS NOT NULL) AS absent,
         count(*) FILTER (WHERE s.outcome IN ('no_show', 'excused_no_show') AND s.opponent_id IS NULL) AS lone_losses,
         count(*) FILTER (WHERE s.outcome = 'forfeit_win' AND s.opponent_id IS NULL) AS lone_wins,
         bool_or(s.selected) AS selected
  FROM seats s LEFT JOIN seats o ON o.pairing_id = s.pairing_id AND o.team <> s.team GROUP BY 1, 2, 3
), matches AS (
  SELECT coalesce(a.event_id, b.event_id) AS event_id, coalesce(a.round, b.round) AS round, a.team, b.team AS opponents,
         coalesce(a.absent, 0) + greatest(a.lone_losses, b.lone_wins) AS defaulted, greatest(a.boards, b.boards) AS boards
  FROM sides a FULL JOIN sides b ON (b.event_id, b.round, b.opponents) = (a.event_id, a.round, a.team)
  WHERE coalesce(a.selected, b.selected))
SELECT event_id, event, round, team, opponents, defaulted, boards, defaulted >= boards AS whole_match
FROM matches JOIN chess.audit_events USING (event_id) WHERE defaulted > 0
ORDER BY whole_match DESC, defaulted DESC, event_id, round, team, opponents;
