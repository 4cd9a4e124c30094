CREATE OR REPLACE VIEW chess.members AS
SELECT m.member_id, m.name, coalesce(string_to_array(m.other_names, E'\n'), '{}') AS other_names,
       walkover.exact_day(m.birth) AS born_on, m.birth / 10000 AS birth_year, m.sex, m.club, m.federation, m.fide_id,
       walkover.first_date(m.joined) AS joined_on, p.player_id
FROM walkover.members m LEFT JOIN walkover.players p USING (member_id);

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
