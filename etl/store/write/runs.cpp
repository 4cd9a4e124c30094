#include "store/write/runs.hpp"

#include <fmt/format.h>

#include <map>

namespace walkover {

StoredSettings stored_settings(Transaction& transaction) {
  StoredSettings settings;
  for (const QueryRow& row : transaction.query(R"(
         SELECT u.file, u.text, s.sha256, w.file, w.text, w.sha256, r.key_version
         FROM (SELECT * FROM walkover.runs ORDER BY run_id DESC LIMIT 1) r
         JOIN walkover.rule_sets s USING (rule_set_id) LEFT JOIN walkover.weight_sets w USING (weight_set_id),
         unnest(s.files, s.texts) WITH ORDINALITY u (file, text, place) ORDER BY place)")) {
    settings.rules.push_back({std::string(row.text(0)), std::string(row.text(1))});
    settings.rules_sha256 = row.text(2);
    settings.weights = {std::string(row.text(3)), std::string(row.text(4))};
    settings.weights_sha256 = row.text(5);
    settings.key_version = row.text(6);
  }
  return settings;
}

Counters begin_writing(Transaction& transaction, const std::function<void()>& waiting) {
  transaction.lock(waiting);
  // The extra memory lets indexes be sorted without temporary files. The search path is fixed so that definitions read
  // from the catalogue name our tables with their schema.
  transaction.execute(
      "SET LOCAL work_mem = '64MB'; SET LOCAL maintenance_work_mem = '256MB'; "
      "SET LOCAL search_path = pg_catalog");
  std::map<std::string, std::int64_t, std::less<>> values;
  for (const QueryRow& row : transaction.query("SELECT name, next FROM walkover.counters")) {
    values.emplace(row.text(0), row.integer(1));
  }
  const auto small = [&](const char* name) { return static_cast<std::int32_t>(values.at(name)); };
  return {values.at("game"), small("event"),  small("source"),       small("heading"),
          small("name"),     small("player"), small("manual_group"), values.at("note")};
}

std::uint64_t count_stored_records(Transaction& transaction) {
  return transaction.value<std::uint64_t>(
      "SELECT coalesce(sum(records), 0) FROM (SELECT max(records) AS records FROM walkover.sources "
      "WHERE source_id NOT IN (SELECT source_id FROM walkover.rating_lists) "
      "GROUP BY coalesce(grown_from_id, source_id)) files");
}

std::int32_t insert_run(Transaction& transaction, const std::string& command, const std::string& version,
                        const std::string& rules_name, const StoredSettings& settings, GameId first_game) {
  std::vector<std::string> names;
  std::vector<std::string> texts;
  for (const StoredFile& file : settings.rules) {
    names.push_back(file.name);
    texts.push_back(file.text);
  }
  transaction.execute(
      "INSERT INTO walkover.rule_sets SELECT coalesce(max(rule_set_id), 0) + 1, $1, $2, $3, $4 FROM walkover.rule_sets "
      "ON CONFLICT (sha256) DO NOTHING",
      rules_name, settings.rules_sha256, names, texts);
  transaction.execute(
      "INSERT INTO walkover.weight_sets SELECT coalesce(max(weight_set_id), 0) + 1, $1, $2, $3 FROM "
      "walkover.weight_sets "
      "ON CONFLICT (sha256) DO NOTHING",
      settings.weights_sha256, settings.weights.name, settings.weights.text);
  const auto run = transaction.value<std::int32_t>("SELECT coalesce(max(run_id), 0) + 1 FROM walkover.runs");
  transaction.execute(R"(
    INSERT INTO walkover.runs (run_id, command, version, rule_set_id, weight_set_id, key_version, first_game_id, next_game_id)
    SELECT $7, $1, $2, rule_set_id, weight_set_id, $5, $6, $6 FROM walkover.rule_sets r, walkover.weight_sets w
    WHERE r.sha256 = $3 AND w.sha256 = $4)",
                      command, version, settings.rules_sha256, settings.weights_sha256, settings.key_version,
                      first_game, run);
  return run;
}

void finish_run(Transaction& transaction, std::int32_t run, const RunTotals& totals, const Counters& counters) {
  transaction.execute(
      "UPDATE walkover.runs SET (new_records, merged_records, unchanged_records, rejected_records, new_files, "
      "unchanged_files, rejected_files, next_game_id, finished_at) = "
      "($2, $3, $4, $5, $6, $7, $8, $9, $10) WHERE run_id = $1",
      run, totals.new_records, totals.merged_records, totals.unchanged_records, totals.rejected_records,
      totals.files_imported, totals.files_unchanged, totals.files_refused, counters.game,
      transaction.value<std::string>("SELECT clock_timestamp()"));
  transaction.execute(
      R"(
    UPDATE walkover.counters c SET next = n.next
    FROM unnest('{game, event, source, heading, name, player, manual_group, note}'::text[], $1::bigint[]) n (name, next)
    WHERE c.name = n.name AND c.next <> n.next)",
      std::vector<std::int64_t>{counters.game, counters.event, counters.source, counters.heading, counters.name,
                                counters.player, counters.manual_group, counters.next_finding_id});
}

}  // namespace walkover
