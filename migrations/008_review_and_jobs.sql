-- Decisions that can be undone, and what the review queue needs to be quick.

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
CREATE INDEX ON walkover.headings (manual_group) WHERE manual_group IS NOT NULL;

-- Roles that may read or write the games may do the same with the new tables.
DO $$
DECLARE old record;
BEGIN
  FOR old IN SELECT CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END AS role, privilege_type, name
             FROM pg_class, aclexplode(relacl), unnest(ARRAY[
              'decisions', 'decision_steps']) name
             WHERE oid = 'walkover.pairings'::regclass AND grantee <> relowner LOOP
    EXECUTE format('GRANT %s ON walkover.%I TO %s', old.privilege_type, old.name, old.role);
  END LOOP;
END $$;
