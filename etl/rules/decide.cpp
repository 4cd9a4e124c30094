#include "rules/decide.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "model/error.hpp"

namespace walkover {
namespace {

const Rule& first_fit(const RuleSet& set, const std::vector<Rule>& rules, const Facts& facts) {
  const auto found = std::find_if(rules.begin(), rules.end(), [&](const Rule& rule) { return rule.when.holds(facts); });
  if (found == rules.end()) {
    throw Failure(fmt::format("no rule of '{}' fits one of the pairings; `walkover rules check {}` shows the gap",
                              set.name, set.files.back().name));
  }
  return *found;
}

Result result_from(ResultFrom from, const Evidence& evidence) {
  switch (from) {
    case ResultFrom::as_stated:
      return evidence.result;
    case ResultFrom::as_forfeit:
      return as_forfeit(evidence.result);
    case ResultFrom::as_game:
      return as_game(evidence.result);
    case ResultFrom::table:
      return evidence.table_result;
    case ResultFrom::pgn:
      return evidence.pgn_result;
    case ResultFrom::board:
      return evidence.board_result;
    case ResultFrom::none:
      break;
  }
  return Result::none;
}

void add_finding(const Rule& rule, Decision& decision) {
  if (!rule.finding) {
    return;
  }
  const Finding& finding = *rule.finding;
  if (finding.severity == Severity::review) {
    decision.verdict.rated = std::max(decision.verdict.rated, Rated::hold);
  }
  if (std::none_of(decision.findings.begin(), decision.findings.end(),
                   [&](const Finding* other) { return other->code == finding.code; })) {
    decision.findings.push_back(&finding);
  }
}

/// The reason that a ruling implies when it gives none.
Reason implied_reason(const Verdict& by_rules, const Verdict& ruled) {
  if (is_forfeit(ruled.result)) {
    return ruled.result == Result::double_forfeit ? Reason::double_forfeit : Reason::forfeit;
  }
  if (ruled.result == Result::none) {
    return ruled.played == Played::no ? Reason::cancelled : Reason::pending;
  }
  if (ruled.rating_result != Result::none) {
    return Reason::overturned;
  }
  const bool in_doubt = by_rules.reason == Reason::suspected_forfeit || by_rules.reason == Reason::disputed;
  if (ruled.result == by_rules.result && ruled.played == by_rules.played && !in_doubt) {
    return by_rules.reason;
  }
  return ruled.played == Played::no ? Reason::unplayed : Reason::unspecified;
}

void apply_ruling(const Ruling* ruling, const Evidence& evidence, Decision& decision) {
  // A ruling on a bye does not apply if the pairing has since become a game, and the same goes the other way round.
  if (ruling != nullptr && ruling->status.has_value() == decision.verdict.status.has_value()) {
    static const Finding changed{"ruling_evidence_changed", Severity::advice,
                                 "the sources no longer say what they did when this game was ruled on; the ruling "
                                 "stands, so confirm it or withdraw it"};
    decision.verdict = overrule(decision.verdict, *ruling);
    decision.ruled = true;
    decision.findings.clear();
    if (ruling->evidence != 0 && ruling->evidence != evidence.digest()) {
      decision.findings.push_back(&changed);
    }
  }
}

Verdict overrule_bye(Verdict verdict, const Ruling& ruling) {
  if (ruling.status && ruling.status != verdict.status) {
    verdict.status = ruling.status;
    const auto is = [&](std::initializer_list<Status> some) { return std::ranges::count(some, ruling.status) > 0; };
    verdict.points = is({Status::unknown, Status::played})                                      ? verdict.points
                     : is({Status::forfeit_win, Status::allocated_bye, Status::full_point_bye}) ? Points::one
                     : is({Status::forfeit_draw, Status::half_point_bye})                       ? Points::half
                                                                                                : Points::zero;
  }
  verdict.points = ruling.points.value_or(verdict.points);
  verdict.cause = ruling.cause.value_or(verdict.cause);
  return verdict;
}

}  // namespace

Verdict verdict_of(const Rule& rule, const Evidence& evidence) {
  Verdict verdict = rule.as_exported ? evidence.exported : rule.then;
  verdict.cause = verdict.cause == Cause::unstated ? evidence.cause : verdict.cause;
  if (rule.as_exported) {
    return verdict;
  }
  if (verdict.status) {
    verdict.points = rule.points.value_or(evidence.points);
    return verdict;
  }
  verdict.result = result_from(rule.result, evidence);
  const Result for_rating = as_game(result_from(rule.rate_as, evidence));
  verdict.rating_result = for_rating == verdict.result ? Result::none : for_rating;
  return verdict;
}

Verdict overrule(const Verdict& by_rules, const Ruling& ruling) {
  if (by_rules.status) {
    return overrule_bye(by_rules, ruling);
  }
  Verdict verdict;
  verdict.result = ruling.result.value_or(by_rules.result);
  // A ruling that rates a game, or gives it 1-0 rather than +/-, implies that it was played.
  const bool names_game = ruling.result && ruling.result != Result::none;
  const bool rates = ruling.rated == Rated::yes || ruling.rating_result.has_value();
  if (ruling.played) {
    verdict.played = *ruling.played;
  } else if (ruling.result && is_forfeit(*ruling.result)) {
    verdict.played = Played::no;
  } else if (rates || (names_game && (by_rules.played != Played::no || verdict.result != by_rules.result))) {
    verdict.played = Played::yes;
  } else {
    verdict.played = by_rules.played;
  }
  if (!ruling.result && verdict.played != by_rules.played) {
    verdict.result = verdict.played == Played::no ? as_forfeit(verdict.result) : as_game(verdict.result);
  }
  // The rules may rate a game with the result on the board, although the standings have another. A ruling that gives
  // neither result keeps that.
  const bool keeps_results = !ruling.result && verdict.played == Played::yes && by_rules.rating_result != Result::none;
  const Result for_rating = ruling.rating_result.value_or(keeps_results ? by_rules.rating_result : verdict.result);
  verdict.rating_result = for_rating == verdict.result ? Result::none : for_rating;
  if (ruling.rated) {
    verdict.rated = *ruling.rated;
  } else if (verdict.played == Played::yes && verdict.result != Result::none) {
    // A ruling releases a held game. It does not rate a played game that the rules exclude, such as a playoff.
    verdict.rated = by_rules.rated == Rated::no && by_rules.played == Played::yes ? Rated::no : Rated::yes;
  } else {
    verdict.rated = verdict.played == Played::no ? Rated::no : Rated::hold;
  }
  verdict.reason = ruling.reason.value_or(implied_reason(by_rules, verdict));
  verdict.cause = ruling.cause.value_or(by_rules.cause);
  return verdict;
}

Decision decide_game(const RuleSet& rules, const Evidence& evidence, const Ruling* ruling) {
  const Rule& rule = first_fit(rules, rules.games, evidence.facts);
  Decision decision{.verdict = verdict_of(rule, evidence), .rule = &rule};
  if (const std::string_view fault = contradiction(decision.verdict); !fault.empty()) {
    throw Failure(at_place(rule.file, rule.line,
                           fmt::format("rule '{}' gives {} for the reason '{}', but {}; narrow its 'when'", rule.id,
                                       word(decision.verdict.result), word(decision.verdict.reason), fault)));
  }
  add_finding(rule, decision);
  std::optional<Category> category;
  for (const Rule& check : rules.checks) {
    if (check.when.holds(evidence.facts)) {
      decision.checks.push_back(&check);
      category = category ? category : check.category;
      decision.verdict.rated = std::max(decision.verdict.rated, check.then.rated);
      add_finding(check, decision);
    }
  }
  decision.category = category.value_or(static_cast<Category>(evidence.facts[Fact::category]));
  apply_ruling(ruling, evidence, decision);
  return decision;
}

Decision VerdictCache::decide(const Evidence& evidence) {
  if (evidence.facts.values) {
    return decide_game(rules_, evidence);
  }
  const std::size_t hash = std::hash<std::string_view>()(evidence.facts.bytes());
  for (auto [known, end] = known_.equal_range(hash); known != end; ++known) {
    if (known->second.first == evidence) {
      return known->second.second;
    }
  }
  return known_.emplace(hash, std::pair(evidence, decide_game(rules_, evidence)))->second.second;
}

Decision decide_bye(const RuleSet& rules, const Evidence& evidence, const Ruling* ruling) {
  const Rule& rule = first_fit(rules, rules.byes, evidence.facts);
  Decision decision{.verdict = verdict_of(rule, evidence), .rule = &rule};
  add_finding(rule, decision);
  apply_ruling(ruling, evidence, decision);
  return decision;
}

}  // namespace walkover
