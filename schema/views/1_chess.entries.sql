CREATE OR REPLACE VIEW chess.entries AS
SELECT n.event_id, p.player_id, written.name, h.source_id, n.line, n.number, coalesce(n.rating, national_rating) AS rating,
       n.birth_year, n.federation,
       n.title, n.team, n.total,
       national_rating, substring(walkover.detail(n.details, 'rank') FROM '^[0-9]{1,6}')::integer AS rank
FROM walkover.entries n
JOIN walkover.headings h USING (heading_id)
JOIN walkover.player_names p ON p.name_id = n.participant_id
JOIN walkover.player_names written ON written.name_id = n.name_id,
LATERAL (SELECT walkover.detail(n.details, 'national_rating') AS written) detail,
LATERAL (SELECT CASE WHEN detail.written ~ '^[0-9]{1,4}$' THEN detail.written::integer END) national (national_rating);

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
COMMENT ON COLUMN chess.entries.rank IS 'The player''s place in the standings, if the table gives it.';
