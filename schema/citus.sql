-- What `walkover db distribute` runs. The tables that grow with the games are spread over the workers, and each of the
-- others is copied to every node.
-- A table comes after those that it refers to.

SELECT create_reference_table(('walkover.' || name)::regclass) FROM unnest(ARRAY[
  'migrations', 'views', 'counters', 'reasons', 'rule_sets', 'weight_sets', 'runs', 'sources', 'rejects', 'source_findings',
  'acceptances', 'events', 'event_aliases', 'headings', 'players', 'player_names', 'rating_lists', 'list_rows', 'listed_players',
  'namesakes', 'decisions', 'decision_steps', 'members', 'member_changes', 'assignments', 'event_decisions', 'touched_events', 'lists',
  'list_openings', 'list_players', 'list_standings', 'list_events', 'list_periods', 'list_publications', 'list_changes',
  'downloads', 'job_notes', 'removed_sources', 'source_files', 'source_removals']) name;

SELECT create_distributed_table('walkover.pairings', 'event_id');

SELECT create_distributed_table(('walkover.' || name)::regclass, 'event_id', colocate_with => 'walkover.pairings')
FROM unnest(ARRAY['claims', 'entries', 'game_findings', 'rulings', 'changes',
                  'event_links', 'player_links', 'game_links', 'matches', 'team_boards', 'team_standings']) name;

SELECT create_distributed_table('walkover.match_keys', 'key');

-- Citus copies to the workers only the functions that a table or a view uses. The queries call others.
SELECT create_distributed_function(oid) FROM pg_proc WHERE pronamespace IN ('chess'::regnamespace, 'walkover'::regnamespace);
