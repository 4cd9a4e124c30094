#include "store/decisions/steps.hpp"
#include <fmt/format.h>
#include "db/columns.hpp"

namespace walkover {
namespace {

/// Returns a WITH clause that defines `steps` as the steps of decision $1 about one subject.
std::string steps_of(std::string_view subject) {
  return fmt::format("WITH steps AS (SELECT * FROM walkover.decision_steps WHERE run_id = $1 AND subject = '{}') ",
                     subject);
}

}  // namespace

DecidedValues load_decided_values(Transaction& transaction) {
  DecidedValues values;
  for (CopyOut copy(transaction, "SELECT subject, id, heading_id, value FROM walkover.decided_values"); copy.next();) {
    values[{std::string(copy.text(0)), copy.integer(1), static_cast<std::int32_t>(copy.integer(2))}] = copy.text(3);
  }
  return values;
}

void insert_decision(Transaction& transaction, std::int32_t run, const Signature& signature, const std::string& what,
                     const DecidedValues& before, const DecidedValues& after) {
  transaction.execute("INSERT INTO walkover.decisions (run_id, who, why, what) VALUES ($1, $2, $3, $4)", run,
                      signature.who, signature.why, what);
  std::map<DecidedValues::key_type, std::array<std::optional<std::string_view>, 2>> steps;
  for (const auto& [key, value] : before) {
    steps[key][0] = value;
  }
  for (const auto& [key, value] : after) {
    steps[key][1] = value;
  }
  std::vector<std::string_view> subjects;
  std::vector<std::int64_t> ids;
  std::vector<std::int32_t> headings;
  std::array<std::vector<std::optional<std::string_view>>, 2> values;
  for (const auto& [key, step] : steps) {
    if (step[0] != step[1]) {
      subjects.emplace_back(std::get<0>(key));
      ids.push_back(std::get<1>(key));
      headings.push_back(std::get<2>(key));
      values[0].push_back(step[0]);
      values[1].push_back(step[1]);
    }
  }
  transaction.execute(
      "INSERT INTO walkover.decision_steps SELECT $1::integer, * FROM unnest($2::text[], $3::bigint[], $4::integer[], "
      "$5::text[], $6::text[])",
      run, subjects, ids, headings, values[0], values[1]);
}

bool decision_stands(Transaction& transaction, std::int32_t run) {
  return transaction.value<bool>(R"(
    SELECT count(*) = 0 FROM walkover.decision_steps LEFT JOIN walkover.decided_values USING (subject, id, heading_id)
    WHERE run_id = $1 AND value IS DISTINCT FROM after
      -- An earlier setting that the decision only gave to further headings may have been undone since.
      AND NOT (subject = 'event_setting' AND id <> $1))",
                                 run) &&
         // Later settings of the same event also prevent undoing. They include the earlier settings, and were meant for
         // the event as this decision had merged or split it.
         transaction.value<bool>(R"(
    SELECT count(*) = 0 FROM walkover.decision_steps s JOIN walkover.event_decisions d
      ON d.heading_id = CASE subject WHEN 'heading_group' THEN id WHEN 'event_setting' THEN s.heading_id END
    WHERE s.run_id = $1 AND d.run_id > $1)",
                                 run);
}

RestoredValues restore_values(Transaction& transaction, std::int32_t run, std::int32_t undoing_run,
                              const Signature& signature) {
  const auto restore = [&](std::string_view subject, std::string_view statement) {
    return first_column(transaction.query(steps_of(subject) + std::string(statement), run));
  };
  RestoredValues restored;
  restored.events = restore("heading_group",
                            "UPDATE walkover.headings SET manual_group = before::integer FROM steps WHERE "
                            "headings.heading_id = id RETURNING coalesce(event_id, 0)");
  for (const QueryRow& row : transaction.query(steps_of("alias") + R"(
         SELECT DISTINCT unnest(string_to_array(concat_ws(E'\t', before, after), E'\t')) FROM steps)",
                                               run)) {
    restored.aliased.emplace_back(row.text(0));
  }
  restored.regrouped = !restored.events.empty() || !restored.aliased.empty();
  restore("alias", "DELETE FROM walkover.event_aliases USING steps WHERE hashtextextended(alias, 0) = id");
  restore("alias", R"(
    INSERT INTO walkover.event_aliases
    SELECT split_part(before, E'\t', 1), substr(before, strpos(before, E'\t') + 1) FROM steps WHERE before IS NOT NULL)");
  // This deletes by run as well as by step, because the run's settings may since have been copied to more headings.
  std::ranges::copy(restore("event_setting", R"(
    DELETE FROM walkover.event_decisions d USING walkover.headings h
    WHERE h.heading_id = d.heading_id AND (d.run_id = $1 OR (d.run_id, d.heading_id) IN (SELECT id, heading_id FROM steps WHERE before IS NULL))
    RETURNING coalesce(event_id, 0))"),
                    std::back_inserter(restored.events));
  restore("name_group",
          "UPDATE walkover.player_names SET manual_group = before::integer FROM steps WHERE name_id = id");
  restore("namesake",
          "DELETE FROM walkover.namesakes n USING steps WHERE (n.name_id, n.heading_id) = (id, steps.heading_id)");
  restore("namesake",
          "INSERT INTO walkover.namesakes SELECT heading_id, id, before FROM steps WHERE before IS NOT NULL");
  restore("assignment", "DELETE FROM walkover.assignments USING steps WHERE name_id = id");
  restore("assignment",
          fmt::format(
              "INSERT INTO walkover.assignments SELECT id, nullif(before, ''), {} FROM steps WHERE before IS NOT NULL",
              undoing_run));
  std::ranges::copy(restore("acceptance", R"(
    SELECT coalesce(event_id, 0) FROM steps JOIN walkover.acceptances ON finding_id = id
    JOIN walkover.source_findings USING (key) JOIN walkover.headings USING (source_id))"),
                    std::back_inserter(restored.events));
  restore("acceptance", "DELETE FROM walkover.acceptances USING steps WHERE finding_id = id AND before IS NULL");
  std::ranges::copy(
      restore("namesake", "SELECT coalesce(event_id, 0) FROM steps JOIN walkover.headings USING (heading_id)"),
      std::back_inserter(restored.events));
  std::ranges::copy(first_column(transaction.query(steps_of("ruling") + R"(
    UPDATE walkover.rulings SET (withdrawn_at, withdrawn_by, withdrawn_why) = (now(), $2, $3)
    WHERE ruling_id IN (SELECT id FROM steps WHERE before IS NULL) RETURNING event_id)",
                                                   run, signature.who, signature.why)),
                    std::back_inserter(restored.events));
  std::erase(restored.events, 0);

  // A name that was merged into another has no player of its own. Its player is found through the names with the same
  // identity or manual group.
  restored.players = first_column(transaction.query(R"(
    SELECT DISTINCT alike.player_id FROM walkover.decision_steps JOIN walkover.player_names own ON own.name_id = id,
      LATERAL (SELECT player_id FROM walkover.player_names WHERE identity = own.identity
               UNION SELECT player_id FROM walkover.player_names WHERE manual_group = own.manual_group) alike
    WHERE run_id = $1 AND subject IN ('name_group', 'namesake', 'assignment') AND alike.player_id IS NOT NULL)",
                                                    run));
  transaction.execute("UPDATE walkover.decisions SET undone_by = $2 WHERE run_id = $1", run, undoing_run);
  return restored;
}

std::vector<EventId> restore_rulings(Transaction& transaction, std::int32_t run) {
  return first_column(transaction.query(steps_of("ruling") + R"(
    UPDATE walkover.rulings r SET (withdrawn_at, withdrawn_by, withdrawn_why) = (NULL, NULL, NULL)
    WHERE ruling_id IN (SELECT id FROM steps WHERE after IS NULL) AND NOT EXISTS (
      SELECT FROM walkover.rulings o WHERE (o.event_id, o.game_id) = (r.event_id, r.game_id) AND o.withdrawn_at IS NULL)
    RETURNING event_id)",
                                        run));
}

}  // namespace walkover
