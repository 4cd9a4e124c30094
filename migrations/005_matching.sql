-- What the matcher keeps: its weights, the keys by which stored events are found, and the reason for every match.
-- No verdict changes here. The keys are hashes that only the program can make, so the next command that writes fills them in.

CREATE TABLE walkover.weight_sets (
  weight_set_id integer PRIMARY KEY,
  sha256 text NOT NULL UNIQUE,
  file text NOT NULL,
  text text NOT NULL
);
COMMENT ON TABLE walkover.weight_sets IS 'Each set of matching weights that has been used here.';
COMMENT ON COLUMN walkover.weight_sets.weight_set_id IS 'The set''s id.';
COMMENT ON COLUMN walkover.weight_sets.sha256 IS 'The hash of the built-in weights together with the file.';
COMMENT ON COLUMN walkover.weight_sets.file IS 'The path given to --matching; empty for the built-in weights alone.';
COMMENT ON COLUMN walkover.weight_sets.text IS 'That file''s text.';

ALTER TABLE walkover.runs ADD weight_set_id integer REFERENCES walkover.weight_sets, ADD key_version text;
COMMENT ON COLUMN walkover.runs.weight_set_id IS 'The matching weights in force after it; null for a run before there were any.';
COMMENT ON COLUMN walkover.runs.key_version IS
  'How the stored keys of names and events were made, with the version of ICU. They are made again when it changes.';

CREATE TABLE walkover.match_keys (
  key bigint NOT NULL,
  source_id integer NOT NULL,
  heading_id integer NOT NULL,
  games integer NOT NULL,
  opening smallint NOT NULL
);
CREATE INDEX match_keys_by_key ON walkover.match_keys (key);
COMMENT ON TABLE walkover.match_keys IS
  'The keys by which an import finds stored events. A source''s keys never change, whichever event its games are matched to.';
COMMENT ON COLUMN walkover.match_keys.key IS 'A hash of an event''s name, a pair of players, a long game''s moves or a path.';
COMMENT ON COLUMN walkover.match_keys.source_id IS 'The source that gave it.';
COMMENT ON COLUMN walkover.match_keys.heading_id IS 'The heading under which it did.';
COMMENT ON COLUMN walkover.match_keys.games IS 'How many games the source has under that heading.';
COMMENT ON COLUMN walkover.match_keys.opening IS 'For a pair of players, a hash of their game''s first moves; 0 if it has too few, or they met twice.';

CREATE TABLE walkover.event_links (
  event_id integer NOT NULL,
  heading_id integer NOT NULL,
  other_event_id integer NOT NULL,
  other_heading_id integer NOT NULL,
  score smallint NOT NULL,
  outcome text NOT NULL CHECK (outcome IN ('same', 'doubtful', 'namesakes', 'corrected', 'crowded')),
  weights text NOT NULL
);
CREATE INDEX event_links_by_event ON walkover.event_links (event_id);
CREATE INDEX event_links_by_other_event ON walkover.event_links (other_event_id) WHERE outcome <> 'same';
COMMENT ON TABLE walkover.event_links IS 'Why two headings are one event, or why two events are always matched together.';
COMMENT ON COLUMN walkover.event_links.event_id IS 'The event of the first heading.';
COMMENT ON COLUMN walkover.event_links.heading_id IS 'The heading, which stands for all that had been joined to it by then.';
COMMENT ON COLUMN walkover.event_links.other_event_id IS 'The event of the other heading.';
COMMENT ON COLUMN walkover.event_links.other_heading_id IS 'The heading with which it was compared.';
COMMENT ON COLUMN walkover.event_links.score IS 'The sum of the weights.';
COMMENT ON COLUMN walkover.event_links.outcome IS
  'same; doubtful; namesakes (they have two people of one name); corrected (one replaces claims of the other); crowded (the search was cut short).';
COMMENT ON COLUMN walkover.event_links.weights IS 'Each field with its level and its weight.';

CREATE TABLE walkover.player_links (
  event_id integer NOT NULL,
  name_id integer NOT NULL,
  other_name_id integer NOT NULL,
  score smallint NOT NULL,
  outcome text NOT NULL CHECK (outcome IN ('same', 'doubtful', 'different')),
  weights text NOT NULL
);
CREATE INDEX player_links_by_event ON walkover.player_links (event_id);
COMMENT ON TABLE walkover.player_links IS 'Why two names are one participant of an event, may be, or are two people.';
COMMENT ON COLUMN walkover.player_links.event_id IS 'The event; of several sections, the first.';
COMMENT ON COLUMN walkover.player_links.name_id IS 'One name.';
COMMENT ON COLUMN walkover.player_links.other_name_id IS 'The other.';
COMMENT ON COLUMN walkover.player_links.score IS 'The sum of the weights.';
COMMENT ON COLUMN walkover.player_links.outcome IS 'same, doubtful or different.';
COMMENT ON COLUMN walkover.player_links.weights IS 'Each field with its level and its weight.';

CREATE TABLE walkover.game_links (
  game_id bigint NOT NULL,
  other_game_id bigint NOT NULL,
  finding_game_id bigint NOT NULL,
  event_id integer NOT NULL,
  other_event_id integer NOT NULL,
  name_id integer,
  other_name_id integer,
  score smallint NOT NULL,
  subject text NOT NULL CHECK (subject IN ('event', 'player', 'game', 'search')),
  weights text NOT NULL,
  PRIMARY KEY (event_id, game_id)
);
CREATE INDEX game_links_by_finding ON walkover.game_links (finding_game_id);
COMMENT ON TABLE walkover.game_links IS 'Each game that is held because the matcher is in doubt.';
COMMENT ON COLUMN walkover.game_links.game_id IS 'The held game.';
COMMENT ON COLUMN walkover.game_links.other_game_id IS 'The game of which it may be a copy.';
COMMENT ON COLUMN walkover.game_links.finding_game_id IS 'The game that carries the one finding about this doubt.';
COMMENT ON COLUMN walkover.game_links.event_id IS 'The held game''s event.';
COMMENT ON COLUMN walkover.game_links.other_event_id IS 'The other game''s event.';
COMMENT ON COLUMN walkover.game_links.name_id IS 'For a doubt about two players, the name in the held game.';
COMMENT ON COLUMN walkover.game_links.other_name_id IS 'The name in the other game.';
COMMENT ON COLUMN walkover.game_links.score IS 'The sum of the weights.';
COMMENT ON COLUMN walkover.game_links.subject IS 'Whether two events, two players or two games are in doubt; or search, if it was cut short.';
COMMENT ON COLUMN walkover.game_links.weights IS 'Each field with its level and its weight.';

CREATE TABLE walkover.namesakes (
  heading_id integer NOT NULL REFERENCES walkover.headings DEFERRABLE INITIALLY DEFERRED,
  name_id integer NOT NULL REFERENCES walkover.player_names DEFERRABLE INITIALLY DEFERRED,
  label text NOT NULL,
  PRIMARY KEY (heading_id, name_id)
);
COMMENT ON TABLE walkover.namesakes IS 'Users'' decisions that a name is somebody else in one event than it is elsewhere.';
COMMENT ON COLUMN walkover.namesakes.heading_id IS 'A heading of that event.';
COMMENT ON COLUMN walkover.namesakes.name_id IS 'The name.';
COMMENT ON COLUMN walkover.namesakes.label IS 'Tells that person from the others; it becomes player_names.namesake.';

ALTER TABLE walkover.claims ADD score smallint, ADD weights text;
COMMENT ON TABLE walkover.claims IS 'What one source says of one pairing or round. Only the columns that say where it is matched ever change.';
COMMENT ON COLUMN walkover.claims.score IS 'The sum of the weights by which it was matched to its game; null for the claim that began the game.';
COMMENT ON COLUMN walkover.claims.weights IS 'Each field of that comparison with its level and its weight.';

ALTER TABLE walkover.pairings ADD first_copy_id bigint CHECK (first_copy_id IS NULL OR rated = 'hold');
CREATE INDEX pairings_by_first_copy ON walkover.pairings (first_copy_id) WHERE first_copy_id IS NOT NULL;
COMMENT ON COLUMN walkover.pairings.first_copy_id IS 'The rated game of which this one is held as a second copy.';

ALTER TABLE walkover.rulings ADD releases_copy boolean NOT NULL DEFAULT false;
COMMENT ON COLUMN walkover.rulings.releases_copy IS 'It was made while the game was held as a copy, so it says that the two are separate games.';

ALTER TABLE walkover.entries ALTER participant_id DROP NOT NULL;
COMMENT ON COLUMN walkover.entries.participant_id IS
  'The name that stands for the player throughout the event; null once a later version of the table replaces this line.';

ALTER TABLE walkover.player_names DROP stem, DROP first_key, DROP last_key, ADD birth_year smallint, ADD weights text;
COMMENT ON COLUMN walkover.player_names.birth_year IS 'From the lists of players of the events where this name takes part.';
COMMENT ON COLUMN walkover.player_names.weights IS 'The comparison that joined it to the player''s other names across events.';

COMMENT ON COLUMN walkover.game_findings.by_rule IS 'A rule or the matcher raised it, and it goes when it no longer holds; otherwise a reader did.';

-- Roles that may read or write the games may do the same with the new tables.
DO $$
DECLARE
  old record;
BEGIN
  FOR old IN SELECT CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END AS role, privilege_type
             FROM pg_class, aclexplode(relacl) WHERE oid = 'walkover.pairings'::regclass AND grantee <> relowner LOOP
    EXECUTE format('GRANT %s ON walkover.weight_sets, walkover.match_keys, walkover.event_links, walkover.player_links, '
                   'walkover.game_links, walkover.namesakes TO %s', old.privilege_type, old.role);
  END LOOP;
END $$;
