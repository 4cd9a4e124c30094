#include "store/decisions/rulings.hpp"

#include <fmt/core.h>

#include "db/columns.hpp"
#include "model/error.hpp"
#include "store/game_rows.hpp"

namespace walkover {
namespace {

template <typename Enum>
std::optional<std::string_view> word_if(std::optional<Enum> value) {
  return value ? std::optional(word(*value)) : std::nullopt;
}

}  // namespace

GamePlace find_game(Transaction& transaction, GameId game) {
  // A merge that has been undone is not followed, because the two games are separate again.
  const QueryRows rows = transaction.query(R"(
    WITH merges AS MATERIALIZED (SELECT game_id, run_id FROM walkover.changes WHERE merged_game_id = $1)
    SELECT event_id, game_id FROM walkover.pairings WHERE game_id = coalesce((
      SELECT game_id FROM merges WHERE run_id NOT IN (SELECT run_id FROM walkover.decisions WHERE undone_by IS NOT NULL) LIMIT 1), $1))",
                                           game);
  if (rows.empty()) {
    throw Failure(fmt::format("there is no game {}; `walkover review` and `walkover events show` list the ids", game));
  }
  return {rows[0].get<EventId>(0), rows[0].get<GameId>(1)};
}

Verdict verdict_to_rule_on(Transaction& transaction, GamePlace place) {
  CopyOut copy(transaction, fmt::format("SELECT {} FROM walkover.pairings WHERE (event_id, game_id) = ({}, {})",
                                        pairing_column_list(), place.event, place.game));
  copy.next();
  PairingKeys keys;
  const GameRow row = read_pairing(copy, keys);
  if (row.retired) {
    throw Failure(fmt::format(
        "{} is a pairing that its sources no longer have, which cannot be ruled on; import a corrected table instead",
        place.game));
  }
  return row.verdict;
}

void insert_ruling(Transaction& transaction, std::int64_t id, GamePlace place, const Ruling& ruling,
                   const Signature& signature) {
  // To rule on a game that is held as a possible copy is to say that it is no copy. A ruling that replaces such a
  // ruling inherits that.
  const bool releases_copy = transaction.value<bool>(R"(
    SELECT EXISTS (SELECT FROM walkover.pairings WHERE (event_id, game_id) = ($1, $2) AND first_copy_id IS NOT NULL)
        OR EXISTS (SELECT FROM walkover.game_links WHERE (event_id, game_id) = ($1, $2))
        OR EXISTS (SELECT FROM walkover.rulings WHERE (event_id, game_id) = ($1, $2) AND withdrawn_at IS NULL AND releases_copy))",
                                                     place.event, place.game);
  withdraw_ruling(transaction, place, {signature.who, "replaced by a later ruling"});
  transaction.execute(R"(
    INSERT INTO walkover.rulings (ruling_id, event_id, game_id, who, why, result, rating_result, played, rated, reason, cause, releases_copy,
                                  status, points, white_name_id, black_name_id)
    SELECT $1, event_id, game_id, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, white_name_id, black_name_id
    FROM walkover.pairings WHERE (event_id, game_id) = ($2, $3))",
                      id, place.event, place.game, signature.who, signature.why, word_if(ruling.result),
                      word_if(ruling.rating_result), word_if(ruling.played), word_if(ruling.rated),
                      word_if(ruling.reason), ruling.cause == Cause::unstated ? std::nullopt : word_if(ruling.cause),
                      releases_copy, word_if(ruling.status),
                      ruling.points == Points::unknown ? std::nullopt : word_if(ruling.points));
}

bool withdraw_ruling(Transaction& transaction, GamePlace place, const Signature& signature) {
  return transaction.execute(
             "UPDATE walkover.rulings SET (withdrawn_at, withdrawn_by, withdrawn_why) = (now(), $3, $4) "
             "WHERE (event_id, game_id) = ($1, $2) AND withdrawn_at IS NULL",
             place.event, place.game, signature.who, signature.why) > 0;
}

std::uint64_t count_rulings(Transaction& transaction) {
  return transaction.value<std::uint64_t>("SELECT count(*) FROM walkover.rulings WHERE withdrawn_at IS NULL");
}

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
