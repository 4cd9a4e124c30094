-- Every join to a table or view is an outer join on a key, so the planner skips those whose columns a query does not read.
CREATE OR REPLACE VIEW chess.audit_pairings AS
SELECT g.event_id, g.game_id AS pairing_id, g.round, g.board, g.day, g.in_table,
       CASE WHEN g.black_name_id IS NOT NULL THEN g.outcome
            WHEN b.other_defaulted AND b.defaulted THEN 'double_forfeit'
            WHEN b.other_defaulted THEN 'forfeit'
            WHEN g.status IN ('forfeit_win', 'forfeit_draw', 'forfeit_loss') THEN 'lone_forfeit'
            WHEN g.status IN ('allocated_bye', 'full_point_bye', 'half_point_bye') THEN 'bye'
            ELSE 'no_opponent' END AS outcome,
       g.black_name_id IS NOT NULL AS two_players, g.forfeited IS TRUE AS forfeited,
       coalesce(g.reason::text, CASE WHEN b.other_defaulted THEN CASE WHEN b.defaulted THEN 'double_forfeit' ELSE 'forfeit' END END)
         AS reason, g.cause::text,
       g.white_id, g.black_id,
       wn.federation AS white_federation, bn.federation AS black_federation,
       coalesce(e.time_control, nullif(walkover.detail(g.tags, 'TimeControl'), '?')) AS time_control,
       g.kind, g.category
FROM walkover.outcomes g
LEFT JOIN chess.audit_events e USING (event_id)
LEFT JOIN walkover.participants wn ON (wn.event_id, wn.name_id) = (g.event_id, g.white_name_id)
LEFT JOIN walkover.participants bn ON (bn.event_id, bn.name_id) = (g.event_id, g.black_name_id)
LEFT JOIN walkover.team_boards b ON (b.event_id, b.game_id, b.is_white) = (g.event_id, g.game_id, true);

COMMENT ON VIEW chess.audit_pairings IS
  'One row a pairing, or a round with no opponent, with the class that audits count it in.';
COMMENT ON COLUMN chess.audit_pairings.event_id IS 'The event, in chess.events.';
COMMENT ON COLUMN chess.audit_pairings.pairing_id IS
  'The game''s id, or the id of a bye or other round with no opponent.';
COMMENT ON COLUMN chess.audit_pairings.round IS 'The round''s number; null when unknown.';
COMMENT ON COLUMN chess.audit_pairings.board IS 'The board''s number; null when unknown.';
COMMENT ON COLUMN chess.audit_pairings.day IS
  'The day under which audits count the pairing, as YYYYMMDD with 00 for an unknown part: its own, or else its '
  'event''s last.';
COMMENT ON COLUMN chess.audit_pairings.in_table IS
  'True when a crosstable or another table lists the pairing; false when only PGN does.';
COMMENT ON COLUMN chess.audit_pairings.outcome IS
  'played, forfeit, double_forfeit, other_unplayed, suspected, held or pending; with no opponent, lone_forfeit, bye '
  'or no_opponent. A board that a team left empty is a forfeit.';
COMMENT ON COLUMN chess.audit_pairings.two_players IS 'False for a round with no opponent.';
COMMENT ON COLUMN chess.audit_pairings.forfeited IS 'True for a forfeit of any kind that is not on hold.';
COMMENT ON COLUMN chess.audit_pairings.reason IS
  'Why the game has its result, as in chess.games; null for a round with no opponent, unless it is an empty board.';
COMMENT ON COLUMN chess.audit_pairings.cause IS
  'What lay behind the result, such as absent, late or illness; null unless a source or a ruling states it.';
COMMENT ON COLUMN chess.audit_pairings.white_id IS
  'White, or the only player of a round with no opponent, in chess.players.';
COMMENT ON COLUMN chess.audit_pairings.black_id IS
  'Black, in chess.players; null when there is none or the name is a placeholder.';
COMMENT ON COLUMN chess.audit_pairings.white_federation IS
  'White''s federation at the time: from the event''s table, or else from a rating list.';
COMMENT ON COLUMN chess.audit_pairings.black_federation IS
  'Black''s federation at the time: from the event''s table, or else from a rating list.';
COMMENT ON COLUMN chess.audit_pairings.time_control IS
  'The time control as written: in the event''s table, or else in the game''s TimeControl tag.';
COMMENT ON COLUMN chess.audit_pairings.kind IS 'As in chess.games. A round with no opponent has that of most of its event''s games.';
COMMENT ON COLUMN chess.audit_pairings.category IS 'As in chess.games. A round with no opponent has that of most of its event''s games.';
