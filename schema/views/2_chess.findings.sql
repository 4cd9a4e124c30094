CREATE OR REPLACE VIEW chess.findings AS
SELECT f.code, f.severity::text, f.message, CASE WHEN g.black_name_id IS NOT NULL THEN f.game_id END AS game_id,
       f.source_id, f.line, f.finding_id, f.event_id, f.run_id,
       a.finding_id IS NULL AND (f.by_rule OR g.rule <> 'ruling') AS open, a.who AS accepted_by,
       f.game_id AS pairing_id
FROM walkover.game_findings f
JOIN walkover.pairings g USING (event_id, game_id)
JOIN walkover.claims c USING (event_id, game_id, source_id, ordinal)
LEFT JOIN walkover.acceptances a USING (finding_id)
WHERE NOT c.superseded
UNION ALL
SELECT f.code, f.severity::text, f.message, NULL, f.source_id, f.line, f.finding_id, NULL, f.run_id,
       a.finding_id IS NULL AND k.key IS NULL AND (s.next_version_id IS NULL OR f.code = 'games_removed'),
       coalesce(a.who, k.who), NULL
FROM (SELECT finding_id, source_id, run_id, line, code, severity, message, key FROM walkover.source_findings
      UNION ALL
      SELECT reject_id, source_id, run_id, line, code, 'review', message, NULL FROM walkover.rejects) f
JOIN chess.sources s USING (source_id)
LEFT JOIN walkover.acceptances a USING (finding_id)
LEFT JOIN (SELECT key, min(who) AS who FROM walkover.acceptances WHERE key IS NOT NULL GROUP BY key) k ON k.key = f.key;

COMMENT ON VIEW chess.findings IS 'One row a thing that a person should see, about a game or a file.';
COMMENT ON COLUMN chess.findings.code IS 'The kind of finding, as a word that stays the same between versions.';
COMMENT ON COLUMN chess.findings.severity IS 'review or advice. A review finding about a game holds it out of rating.';
COMMENT ON COLUMN chess.findings.message IS 'What is wrong, and what to do.';
COMMENT ON COLUMN chess.findings.game_id IS
  'The game, in chess.games; null for a finding about a file or a round with no opponent.';
COMMENT ON COLUMN chess.findings.source_id IS 'The source file, in chess.sources.';
COMMENT ON COLUMN chess.findings.line IS 'The line or row of the source that the finding points to.';
COMMENT ON COLUMN chess.findings.finding_id IS 'The finding''s id.';
COMMENT ON COLUMN chess.findings.event_id IS 'The event, in chess.events; null for a finding about a file.';
COMMENT ON COLUMN chess.findings.run_id IS 'The run that raised the finding, in chess.runs.';
COMMENT ON COLUMN chess.findings.open IS
  'True until the finding is accepted, settled by a ruling, or outdated by a later version of the file.';
COMMENT ON COLUMN chess.findings.accepted_by IS 'Who accepted the finding, if anyone did.';
COMMENT ON COLUMN chess.findings.pairing_id IS
  'The game''s id, or the id of a round with no opponent; null for a finding about a file.';
