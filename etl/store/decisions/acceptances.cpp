#include "store/decisions/acceptances.hpp"
#include "db/columns.hpp"

namespace walkover {

QueryRows open_findings_of_game(Transaction& transaction, GamePlace place, const std::optional<std::string>& code) {
  return transaction.query(
      "SELECT finding_id, code, message FROM chess.findings "
      "WHERE (event_id, pairing_id) = ($1, $2) AND code = coalesce($3, code) AND open",
      place.event, place.game, code);
}

QueryRows open_finding_and_twins(Transaction& transaction, std::int64_t finding) {
  return transaction.query(R"(
    WITH queue AS MATERIALIZED (TABLE walkover.review_rows)
    SELECT finding_id, code, message FROM chess.findings WHERE finding_id = $1 AND open
    UNION SELECT twin.finding_id, twin.code, twin.message FROM queue own JOIN queue twin USING (item_id)
    WHERE own.finding_id = $1 AND twin.finding_id IS NOT NULL AND twin.game_id IS NOT DISTINCT FROM own.game_id)",
                           finding);
}

std::vector<EventId> accept_findings(Transaction& transaction, const QueryRows& findings, const Signature& signature) {
  std::vector<std::string> keys;
  for (const QueryRow& row : findings) {
    // A game that is held with its file has a copy of the file's finding. Accepting the copy accepts the file's
    // finding.
    const QueryRows of_file = transaction.query(
        "SELECT min(finding_id), key FROM walkover.source_findings "
        "WHERE key IS NOT NULL AND (code, message) = ($1, $2) GROUP BY key",
        row.text(1), row.text(2));
    const auto accept = [&](std::int64_t finding, std::optional<std::string_view> key) {
      transaction.execute(
          "INSERT INTO walkover.acceptances (finding_id, who, why, key) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
          finding, signature.who, signature.why, key);
    };
    for (const QueryRow& one : of_file) {
      accept(one.integer(0), keys.emplace_back(one.text(1)));
    }
    if (of_file.empty()) {
      accept(row.integer(0), std::nullopt);
    }
  }
  return first_column(
      transaction.query("SELECT DISTINCT event_id FROM walkover.source_findings JOIN walkover.headings USING "
                        "(source_id) WHERE key = ANY($1) AND event_id IS NOT NULL",
                        keys));
}

std::vector<std::int64_t> open_id_doubts(Transaction& transaction, const std::vector<EventId>& events) {
  std::vector<std::int64_t> findings;
  for (const QueryRow& row : transaction.query(R"(
         WITH doubts AS MATERIALIZED (SELECT finding_id, source_id FROM chess.findings WHERE code = 'id_name_mismatch' AND open)
         SELECT DISTINCT finding_id FROM doubts JOIN walkover.headings USING (source_id) WHERE event_id = ANY($1) ORDER BY 1)",
                                               events)) {
    findings.push_back(row.integer(0));
  }
  return findings;
}

std::set<std::string> accepted_keys(Transaction& transaction) {
  std::set<std::string> keys;
  for (const QueryRow& row : transaction.query("SELECT key FROM walkover.acceptances WHERE key IS NOT NULL")) {
    keys.emplace(row.text(0));
  }
  return keys;
}

std::multimap<std::int64_t, Finding> unaccepted_findings_with_keys(Transaction& transaction) {
  std::multimap<std::int64_t, Finding> findings;
  for (const QueryRow& row : transaction.query(R"(
         SELECT source_id, code, message, key FROM walkover.source_findings f
         WHERE key IS NOT NULL AND NOT EXISTS (SELECT FROM walkover.acceptances WHERE key = f.key) ORDER BY finding_id)")) {
    findings.emplace(row.integer(0), Finding{.code = row.get<std::string>(1),
                                             .severity = Severity::review,
                                             .message = row.get<std::string>(2),
                                             .key = row.get<std::string>(3)});
  }
  return findings;
}

}  // namespace walkover
