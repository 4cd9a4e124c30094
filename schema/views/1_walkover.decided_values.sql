CREATE OR REPLACE VIEW walkover.decided_values AS
SELECT 'heading_group' AS subject, heading_id::bigint AS id, 0 AS heading_id, manual_group::text AS value
FROM walkover.headings WHERE manual_group IS NOT NULL
UNION ALL SELECT 'name_group', name_id, 0, manual_group::text FROM walkover.player_names WHERE manual_group IS NOT NULL
UNION ALL SELECT 'namesake', name_id, heading_id, label FROM walkover.namesakes
UNION ALL SELECT 'assignment', name_id, 0, coalesce(member_id, '') FROM walkover.assignments
UNION ALL SELECT 'ruling', ruling_id, 0, '' FROM walkover.rulings WHERE withdrawn_at IS NULL
UNION ALL SELECT 'acceptance', finding_id, 0, '' FROM walkover.acceptances
UNION ALL SELECT 'event_setting', run_id, heading_id, '' FROM walkover.event_decisions
UNION ALL SELECT 'alias', hashtextextended(alias, 0), 0, alias || E'\t' || name FROM walkover.event_aliases
UNION ALL SELECT 'removal', source_id, 0, '' FROM walkover.source_removals;

COMMENT ON VIEW walkover.decided_values IS 'All that users have decided about games, findings, events, sources and who is who, one value a row.';
COMMENT ON COLUMN walkover.decided_values.subject IS 'The kind of value.';
COMMENT ON COLUMN walkover.decided_values.id IS 'The heading, name, ruling, finding or source; the run that set something; or a hash of an alias.';
COMMENT ON COLUMN walkover.decided_values.heading_id IS 'For a namesake, where the name has its label; for an event''s setting, the heading that has it; else 0.';
COMMENT ON COLUMN walkover.decided_values.value IS 'The group, label, member, or alias and name; empty where only the row itself counts.';
