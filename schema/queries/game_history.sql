-- The imports, rulings, acceptances and changes of game $2 of event $1, in the order of time.
SELECT to_char(at, 'YYYY-MM-DD HH24:MI') AS at, what FROM (
  SELECT DISTINCT s.imported_at AS at, 1 AS step, s.source_id::bigint AS id, 'imported ' || s.path AS what
  FROM walkover.claims c JOIN chess.sources s USING (source_id) WHERE (c.event_id, c.game_id) = ($1, $2)
  UNION ALL
  SELECT withdrawn_at, 2, ruling_id, format('%s withdrew the ruling: %s', withdrawn_by, withdrawn_why)
  FROM chess.rulings WHERE (event_id, game_id) = ($1, $2) AND withdrawn_at IS NOT NULL
  UNION ALL
  SELECT decided_at, 3, ruling_id, format('%s ruled %s: %s', who, coalesce(result, status), why) FROM chess.rulings WHERE (event_id, game_id) = ($1, $2)
  UNION ALL
  SELECT accepted_at, 4, finding_id, format('%s accepted %s: %s', who, code, why)
  FROM walkover.game_findings JOIN walkover.acceptances USING (finding_id) WHERE (event_id, game_id) = ($1, $2)
  UNION ALL
  SELECT changed_at, 5, change_id, format('%s: %s%s => %s', command, 'game ' || merged_game_id || ' merged in; ', verdict_before, verdict_after)
  FROM chess.changes WHERE (event_id, game_id) = ($1, $2)) steps
ORDER BY steps.at, step, id;
