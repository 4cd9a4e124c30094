#include "store/decisions/rulings.hpp"

#include <fmt/core.h>

#include "rules/decide.hpp"
#include "store/game_rows.hpp"

namespace walkover {
namespace {

template <typename Enum>
std::optional<std::string_view> word_if(std::optional<Enum> value) {
  return value ? std::optional(word(*value)) : std::nullopt;
}

Verdict stored_verdict(Transaction& transaction, GamePlace place) {
  CopyOut copy(transaction, fmt::format("SELECT {} FROM walkover.pairings WHERE (event_id, game_id) = ({}, {})",
                                        pairing_columns, place.event, place.game));
  copy.next();
  PairingKeys keys;
  const GameRow row = read_pairing(copy, keys);
  if (keys.black == 0 || row.retired) {
    throw Failure(fmt::format("{} is {}, which cannot be ruled on; import a corrected table instead", place.game,
                              row.retired ? "a pairing that its sources no longer have" : "a round with no opponent"));
  }
  return row.verdict;
}

}  // namespace

GamePlace find_game(Transaction& transaction, GameId game) {
  const QueryRows rows = transaction.query(
      "SELECT event_id, game_id FROM walkover.pairings WHERE game_id = "
      "coalesce((SELECT game_id FROM walkover.changes WHERE merged_game_id = $1 LIMIT 1), $1)",
      game);
  if (rows.empty()) {
    throw Failure(fmt::format("there is no game {}; `walkover review` and `walkover events show` list the ids", game));
  }
  return {rows[0].get<EventId>(0), rows[0].get<GameId>(1)};
}

std::uint64_t Rulings::retire_rulings(EventId event, GameId game, const Signature& signature) {
  events_.push_back(event);
  return run_.transaction().execute(
      "UPDATE walkover.rulings SET (withdrawn_at, withdrawn_by, withdrawn_why) = (now(), $3, $4) "
      "WHERE (event_id, game_id) = ($1, $2) AND withdrawn_at IS NULL",
      event, game, signature.who, signature.why);
}

void Rulings::rule(GameId game, Ruling ruling, const Signature& signature) {
  const GamePlace place = find_game(run_.transaction(), game);
  const Verdict verdict = overrule(stored_verdict(run_.transaction(), place), ruling);
  if (const std::string_view fault = contradiction(verdict); !fault.empty()) {
    throw Failure(fmt::format("game {} would be \"{}\", but {}; change the ruling", game, describe(verdict), fault));
  }
  if (ruling.cause == Cause::absent && verdict.played == Played::yes) {
    throw Failure(fmt::format(
        "game {} would count as played although a player was absent; give a forfeit such as +/- as its result", game));
  }
  // What the person saw and let stand is part of the ruling, so that no later import can move it.
  ruling.result = verdict.result;
  ruling.played = verdict.played;
  ruling.rated = verdict.rated;
  ruling.rating_result = verdict.rating_result == Result::none ? std::nullopt : std::optional(verdict.rating_result);
  retire_rulings(place.event, place.game, {signature.who, "replaced by a later ruling"});
  run_.transaction().execute(
      "INSERT INTO walkover.rulings (ruling_id, event_id, game_id, who, why, result, rating_result, played, rated, "
      "reason, cause) "
      "VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)",
      run_.counters().note++, place.event, place.game, signature.who, signature.why, word_if(ruling.result),
      word_if(ruling.rating_result), word_if(ruling.played), word_if(ruling.rated), word_if(ruling.reason),
      ruling.cause == Cause::unstated ? std::nullopt : word_if(ruling.cause));
}

void Rulings::withdraw(GameId game, const Signature& signature) {
  const GamePlace place = find_game(run_.transaction(), game);
  if (retire_rulings(place.event, place.game, signature) == 0) {
    throw Failure(
        fmt::format("game {} has no ruling to withdraw; `walkover explain {}` shows its history", game, game));
  }
}

void Rulings::accept(GameId game, const std::string& code, const Signature& signature) {
  const GamePlace place = find_game(run_.transaction(), game);
  const QueryRows open = run_.transaction().query(
      "SELECT finding_id FROM chess.findings WHERE (event_id, pairing_id) = ($1, $2) AND code = $3 AND open",
      place.event, place.game, code);
  if (open.empty()) {
    throw Failure(
        fmt::format("game {} has no open finding '{}'; `walkover explain {}` shows those it has", game, code, game));
  }
  for (const QueryRow& row : open) {
    run_.transaction().execute("INSERT INTO walkover.acceptances (finding_id, who, why) VALUES ($1, $2, $3)",
                               row.integer(0), signature.who, signature.why);
  }
}

void Rulings::accept(std::int64_t finding, const Signature& signature) {
  if (run_.transaction().execute("INSERT INTO walkover.acceptances (finding_id, who, why) "
                                 "SELECT finding_id, $2, $3 FROM chess.findings WHERE finding_id = $1 AND open",
                                 finding, signature.who, signature.why) == 0) {
    throw Failure(fmt::format("there is no open finding {}; `walkover review --all` lists them", finding));
  }
}

void Rulings::apply() {
  if (!events_.empty()) {
    run_.resettle(std::exchange(events_, {}));
  }
}

}  // namespace walkover
