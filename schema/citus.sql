-- Distributes the tables by event. This is untested on Citus; see docs/performance.md.
-- A table comes after those that it refers to.

SELECT create_reference_table(('walkover.' || name)::regclass) FROM unnest(ARRAY[
  'migrations', 'views', 'counters', 'reasons', 'rule_sets', 'runs', 'sources', 'rejects', 'source_findings', 'acceptances',
  'weight_sets', 'events', 'event_aliases', 'headings', 'players', 'player_names', 'rating_lists', 'list_rows', 'listed_players',
  'namesakes']) name;

SELECT create_distributed_table('walkover.pairings', 'event_id');

SELECT create_distributed_table(('walkover.' || name)::regclass, 'event_id', colocate_with => 'walkover.pairings')
FROM unnest(ARRAY['claims', 'entries', 'game_findings', 'rulings', 'changes',
                  'event_links', 'player_links', 'game_links']) name;

SELECT create_distributed_table('walkover.match_keys', 'source_id');
