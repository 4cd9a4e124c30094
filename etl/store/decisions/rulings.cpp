#include "store/decisions/rulings.hpp"

#include <fmt/core.h>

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

}  // namespace walkover
