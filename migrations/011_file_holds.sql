ALTER TABLE walkover.source_findings ADD COLUMN key text, ADD COLUMN player text;
COMMENT ON COLUMN walkover.source_findings.key IS
  'Null unless the finding holds games of its file. Findings with one key have one cause, and one acceptance covers them.';
COMMENT ON COLUMN walkover.source_findings.player IS 'With a key: the name whose games are held, or null for all games.';
CREATE INDEX ON walkover.source_findings (key) WHERE key IS NOT NULL;

ALTER TABLE walkover.acceptances ADD COLUMN key text;
COMMENT ON COLUMN walkover.acceptances.key IS 'The key of the finding, if it has one. Later findings with this key are accepted too.';
