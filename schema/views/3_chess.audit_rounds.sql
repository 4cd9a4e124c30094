-- Every join to a table or view is an outer join on a key, so the planner skips those whose columns a query does not read.
CREATE OR REPLACE VIEW chess.audit_rounds AS
SELECT g.event_id, g.game_id AS pairing_id, g.round, g.board, g.day, g.in_table,
       CASE WHEN g.outcome = 'played' OR g.status = 'played' THEN 'played'
            WHEN g.status = 'forfeit_win' OR (g.outcome = 'forfeit' AND (g.result = '+/-') = s.white) THEN 'forfeit_win'
            WHEN g.status = 'forfeit_loss' OR g.outcome IN ('forfeit', 'double_forfeit')
              THEN CASE g.cause WHEN 'excused' THEN 'excused_no_show' ELSE 'no_show' END
            WHEN g.outcome = 'suspected'
              THEN CASE WHEN g.result IN ('1-0', '0-1') AND (g.result = '1-0') = s.white THEN 'held' ELSE 'suspected' END
            WHEN g.status = 'forfeit_draw' THEN 'other_unplayed'
            ELSE coalesce(g.outcome, g.status::text) END AS outcome,
       g.forfeited IS TRUE AS forfeited, g.cause::text, g.rule,
       CASE WHEN s.white THEN g.white_id ELSE g.black_id END AS player_id,
       CASE WHEN s.white THEN g.black_id ELSE g.white_id END AS opponent_id,
       CASE WHEN g.colours_known AND g.black_name_id IS NOT NULL
            THEN CASE WHEN s.white THEN 'white' ELSE 'black' END END AS colour,
       CASE WHEN g.black_name_id IS NULL THEN g.points::text::numeric
            WHEN s.white THEN walkover.white_points(g.result) ELSE walkover.black_points(g.result) END AS points,
       CASE WHEN s.white THEN g.white_rating ELSE g.black_rating END AS rating,
       CASE WHEN s.white THEN g.black_rating ELSE g.white_rating END AS opponent_rating,
       n.federation, n.birth_year, t.title,
       coalesce(t.team, walkover.detail(g.tags, CASE WHEN s.white <> g.reversed THEN 'WhiteTeam' ELSE 'BlackTeam' END)) AS team,
       g.kind, g.category
FROM walkover.outcomes g
JOIN (VALUES (true, true), (true, false), (false, true)) s (paired, white) ON s.paired = (g.black_name_id IS NOT NULL)
LEFT JOIN walkover.participants n
  ON (n.event_id, n.name_id) = (g.event_id, CASE WHEN s.white THEN g.white_name_id ELSE g.black_name_id END)
LEFT JOIN (SELECT event_id, participant_id, max(team) AS team, max(title) AS title FROM walkover.entries GROUP BY 1, 2) t
  ON (t.event_id, t.participant_id) = (g.event_id, CASE WHEN s.white THEN g.white_name_id ELSE g.black_name_id END);

COMMENT ON VIEW chess.audit_rounds IS
  'One row a player and round, with the class that audits count it in and the player''s details at the time.';
COMMENT ON COLUMN chess.audit_rounds.event_id IS 'The event, in chess.events.';
COMMENT ON COLUMN chess.audit_rounds.pairing_id IS
  'The game''s id, or the id of a bye or other round with no opponent.';
COMMENT ON COLUMN chess.audit_rounds.round IS 'The round''s number; null when unknown.';
COMMENT ON COLUMN chess.audit_rounds.board IS 'The board''s number; null when unknown.';
COMMENT ON COLUMN chess.audit_rounds.day IS
  'The day under which audits count the pairing, as YYYYMMDD with 00 for an unknown part: its own, or else its '
  'event''s last.';
COMMENT ON COLUMN chess.audit_rounds.in_table IS
  'True when a crosstable or another table lists the pairing; false when only PGN does.';
COMMENT ON COLUMN chess.audit_rounds.outcome IS
  'played, forfeit_win, no_show, excused_no_show, other_unplayed, suspected, held or pending; otherwise the status '
  'in chess.player_rounds, such as a kind of bye.';
COMMENT ON COLUMN chess.audit_rounds.forfeited IS 'True for a forfeit of any kind that is not on hold.';
COMMENT ON COLUMN chess.audit_rounds.cause IS
  'What lay behind the result, such as absent, late or illness; null unless a source or a ruling states it.';
COMMENT ON COLUMN chess.audit_rounds.rule IS 'The id of the rule that decided, or "ruling" when a person did.';
COMMENT ON COLUMN chess.audit_rounds.player_id IS
  'The player, in chess.players; null when the name is a placeholder such as NN.';
COMMENT ON COLUMN chess.audit_rounds.opponent_id IS
  'The opponent, in chess.players; null when there is none or the name is a placeholder.';
COMMENT ON COLUMN chess.audit_rounds.colour IS 'white or black; null when no source says, or there is no opponent.';
COMMENT ON COLUMN chess.audit_rounds.points IS 'The player''s points: 1, 0.5 or 0; null when unknown.';
COMMENT ON COLUMN chess.audit_rounds.rating IS 'The player''s rating at the time, as the sources give it.';
COMMENT ON COLUMN chess.audit_rounds.opponent_rating IS 'The opponent''s rating at the time, as the sources give it.';
COMMENT ON COLUMN chess.audit_rounds.federation IS
  'The player''s federation at the time: from the event''s table, or else from a rating list.';
COMMENT ON COLUMN chess.audit_rounds.birth_year IS
  'The player''s year of birth: from the event''s table, or else from a rating list.';
COMMENT ON COLUMN chess.audit_rounds.title IS 'The player''s title in the event''s table.';
COMMENT ON COLUMN chess.audit_rounds.team IS
  'The player''s team or club: from the event''s table, or else from the game''s tags.';
COMMENT ON COLUMN chess.audit_rounds.kind IS 'As in chess.games. A round with no opponent has that of most of its event''s games.';
COMMENT ON COLUMN chess.audit_rounds.category IS 'As in chess.games. A round with no opponent has that of most of its event''s games.';
