-- Decisions that can be undone, what the review queue needs to be quick, and what a job remembers between nights.

CREATE TABLE walkover.decisions (
  run_id integer PRIMARY KEY REFERENCES walkover.runs,
  who text NOT NULL,
  why text NOT NULL,
  what text NOT NULL,
  undone_by integer REFERENCES walkover.runs
);
COMMENT ON TABLE walkover.decisions IS 'A run in which a person decided something.';
COMMENT ON COLUMN walkover.decisions.run_id IS 'The run.';
COMMENT ON COLUMN walkover.decisions.who IS 'Who decided.';
COMMENT ON COLUMN walkover.decisions.why IS 'The reason, which may be empty.';
COMMENT ON COLUMN walkover.decisions.what IS 'A sentence that says what was done.';
COMMENT ON COLUMN walkover.decisions.undone_by IS 'The run that undid it.';

CREATE TABLE walkover.decision_steps (
  run_id integer NOT NULL REFERENCES walkover.decisions,
  subject text NOT NULL,
  id bigint NOT NULL,
  heading_id integer NOT NULL,
  before text,
  after text,
  PRIMARY KEY (run_id, subject, id, heading_id)
);
COMMENT ON TABLE walkover.decision_steps IS 'One value that a decision changed, kept so that it can be put back.';
COMMENT ON COLUMN walkover.decision_steps.run_id IS 'The decision.';
COMMENT ON COLUMN walkover.decision_steps.subject IS 'As in walkover.decided_values.';
COMMENT ON COLUMN walkover.decision_steps.id IS 'As there.';
COMMENT ON COLUMN walkover.decision_steps.heading_id IS 'As there.';
COMMENT ON COLUMN walkover.decision_steps.before IS 'The value before; null if there was none.';
COMMENT ON COLUMN walkover.decision_steps.after IS 'The value after; null if there was none.';

CREATE INDEX ON walkover.pairings (event_id) WHERE rated = 'hold' AND reason <> 'pending';
CREATE INDEX match_keys_by_source ON walkover.match_keys USING brin (source_id) WITH (pages_per_range = 16);
CREATE INDEX ON walkover.headings (manual_group) WHERE manual_group IS NOT NULL;

CREATE TABLE walkover.downloads (
  url text NOT NULL,
  options text NOT NULL,
  etag text NOT NULL,
  last_modified text NOT NULL,
  lines text NOT NULL
);
CREATE INDEX downloads_by_url ON walkover.downloads USING hash (url);
COMMENT ON TABLE walkover.downloads IS 'The last download from each address, by which its server can say that it is unchanged.';
COMMENT ON COLUMN walkover.downloads.url IS 'The address.';
COMMENT ON COLUMN walkover.downloads.options IS 'How it was read. Under other options it is downloaded again.';
COMMENT ON COLUMN walkover.downloads.etag IS 'The ETag header; may be empty.';
COMMENT ON COLUMN walkover.downloads.last_modified IS 'The Last-Modified header; may be empty.';
COMMENT ON COLUMN walkover.downloads.lines IS 'A page''s links or a robots.txt''s rules, one a line.';

CREATE TABLE walkover.job_notes (
  job text NOT NULL,
  kind text NOT NULL,
  subject text NOT NULL
);
COMMENT ON TABLE walkover.job_notes IS 'What a job has seen or said, so that it says each thing once.';
COMMENT ON COLUMN walkover.job_notes.job IS 'The job file''s path.';
COMMENT ON COLUMN walkover.job_notes.kind IS 'file for one that it has seen, or the code of what it has no need to say again.';
COMMENT ON COLUMN walkover.job_notes.subject IS 'A path, a pattern or an address.';

CREATE TABLE walkover.removed_sources (
  sha256 text PRIMARY KEY,
  options text
);
COMMENT ON TABLE walkover.removed_sources IS 'Content that a person has removed, which no job imports again under the same options.';
COMMENT ON COLUMN walkover.removed_sources.sha256 IS 'The content''s hash.';
COMMENT ON COLUMN walkover.removed_sources.options IS 'As in walkover.sources.';

ALTER TABLE walkover.sources ADD options text;
ALTER TABLE walkover.sources ALTER options SET DEFAULT '';
COMMENT ON COLUMN walkover.sources.options IS 'The options under which it was read, in words; null if they are not known.';
ALTER TABLE walkover.rejects ADD sha256 text;
COMMENT ON COLUMN walkover.rejects.sha256 IS 'The hash of a whole file, if it could be read to its end.';
ALTER TABLE walkover.runs ADD failure text;
COMMENT ON COLUMN walkover.runs.failure IS 'Why a job failed; null if it did not.';

-- Under logical replication, rows cannot be changed in a table that has neither a primary key nor this.
ALTER TABLE walkover.rating_lists REPLICA IDENTITY FULL;
ALTER TABLE walkover.match_keys REPLICA IDENTITY FULL;
ALTER TABLE walkover.event_links REPLICA IDENTITY FULL;
ALTER TABLE walkover.player_links REPLICA IDENTITY FULL;
ALTER TABLE walkover.downloads REPLICA IDENTITY FULL;
ALTER TABLE walkover.job_notes REPLICA IDENTITY FULL;

-- Roles that may read or write the games may do the same with the new tables.
DO $$
DECLARE old record;
BEGIN
  FOR old IN SELECT CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END AS role, privilege_type, name
             FROM pg_class, aclexplode(relacl), unnest(ARRAY[
              'decisions', 'decision_steps', 'downloads', 'job_notes', 'removed_sources']) name
             WHERE oid = 'walkover.pairings'::regclass AND grantee <> relowner LOOP
    EXECUTE format('GRANT %s ON walkover.%I TO %s', old.privilege_type, old.name, old.role);
  END LOOP;
END $$;
