#include "pipeline/rulings.hpp"

#include <fmt/core.h>

#include "model/error.hpp"
#include "pipeline/explain.hpp"
#include "pipeline/rematch.hpp"
#include "pipeline/source_findings.hpp"
#include "rules/decide.hpp"
#include "store/decisions/events.hpp"
#include "store/decisions/rulings.hpp"
#include "store/read/review.hpp"

namespace walkover {

void Rulings::rule(GameId game, Ruling ruling, const Signature& signature) {
  const GamePlace place = find_game(run_.transaction(), game);
  Verdict before = verdict_to_rule_on(run_.transaction(), place);
  // A game in an excluded event is not rated, but the event may be included again later. So the ruling starts from the
  // verdict that the game would have without the exclusion.
  if (!before.status && decision_in_force(run_.transaction(), place.event).excluded) {
    before.rated = explain(run_.transaction(), place.game).decision.verdict.rated;
  }
  const bool rules_as_game = ruling.result || ruling.rating_result || ruling.played || ruling.rated || ruling.reason;
  const bool rules_as_bye = ruling.status || ruling.points;
  if (before.status ? rules_as_game : rules_as_bye) {
    throw Failure(fmt::format(
        fmt::runtime(before.status ? "{} is a round with no opponent; give its status, points or cause"
                                   : "{} is a game, which has no status or points of its own; give its result"),
        game));
  }
  const Verdict verdict = overrule(before, ruling);
  if (const std::string_view fault = verdict.status ? "" : contradiction(verdict); !fault.empty()) {
    throw Failure(fmt::format("game {} would be \"{}\", but {}; change the ruling", game, describe(verdict), fault));
  }
  if (ruling.cause == Cause::absent && verdict.played == Played::yes) {
    throw Failure(fmt::format(
        "game {} would count as played although a player was absent; give a forfeit such as +/- as its result", game));
  }
  // The parts of the verdict that the user saw and left alone become part of the ruling, so that no later import can
  // change them.
  if (verdict.status) {
    ruling.status = verdict.status;
    ruling.points = verdict.points;
  } else {
    ruling.result = verdict.result;
    ruling.played = verdict.played;
    ruling.rated = verdict.rated;
    ruling.rating_result = verdict.rating_result == Result::none ? std::nullopt : std::optional(verdict.rating_result);
  }
  if (const auto doubt = verdict.rated == Rated::yes ? doubt_about(run_.transaction(), place) : std::nullopt;
      doubt && doubt->other_game != place.game) {
    doubled_.push_back(fmt::format("{} beside game {}", place.game, doubt->other_game));
  }
  insert_ruling(run_.transaction(), run_.counters().next_finding_id++, place, ruling, signature);
  events_.push_back(place.event);
}

void Rulings::withdraw(GameId game, const Signature& signature) {
  const GamePlace place = find_game(run_.transaction(), game);
  if (!withdraw_ruling(run_.transaction(), place, signature)) {
    throw Failure(
        fmt::format("game {} has no ruling to withdraw; `walkover explain {}` shows its history", game, game));
  }
  events_.push_back(place.event);
}

void Rulings::accept(GameId game, const std::optional<std::string>& code, const Signature& signature) {
  const QueryRows findings = open_findings_of_game(run_.transaction(), find_game(run_.transaction(), game), code);
  if (findings.empty()) {
    throw Failure(fmt::format("game {} has no open finding{}; `walkover explain {}` shows those it has", game,
                              code ? " '" + *code + "'" : "", game));
  }
  std::ranges::copy(accept_findings(run_.transaction(), findings, signature), std::back_inserter(events_));
}

void Rulings::accept(std::int64_t finding, const Signature& signature) {
  const QueryRows findings = open_finding_and_twins(run_.transaction(), finding);
  if (findings.empty()) {
    throw Failure(fmt::format("there is no open finding {}; `walkover review --all` lists them", finding));
  }
  std::ranges::copy(accept_findings(run_.transaction(), findings, signature), std::back_inserter(events_));
}

std::string Rulings::apply() {
  if (!events_.empty()) {
    rematch(run_, {.events = std::exchange(events_, {})});
  }
  return doubled_.empty() ? ""
                          : fmt::format(" This rates game {}, although the two may be one game.",
                                        some_of(std::exchange(doubled_, {})));
}

}  // namespace walkover
