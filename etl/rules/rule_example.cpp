#include "rules/rule_example.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "model/error.hpp"
#include "rules/condition_syntax.hpp"
#include "rules/decide.hpp"

namespace walkover {
namespace {

Mark mark_for(Points points, bool forfeit) {
  switch (points) {
    case Points::one:
      return forfeit ? Mark::forfeit_win : Mark::win;
    case Points::half:
      return Mark::draw;
    case Points::zero:
      return forfeit ? Mark::forfeit_loss : Mark::loss;
    case Points::unknown:
      break;
  }
  return Mark::pending;
}

/// A result such as "1-0", or White's and Black's marks as a list.
void read_marks(const Yaml& yaml, Claim& claim) {
  if (!yaml.is_list()) {
    const auto result = yaml.as<Result>();
    claim.mark = mark_for(white_points(result), is_forfeit(result));
    claim.opponent_mark = mark_for(black_points(result), is_forfeit(result));
    return;
  }
  const std::vector<Yaml> marks = yaml.items();
  if (marks.size() != 2) {
    yaml.fail("two marks belong here; write White's and then Black's");
  }
  claim.mark = marks[0].as<Mark>();
  claim.opponent_mark = marks[1].as<Mark>();
}

/// The simplest verdict that has the example's result and gives its answer to the fact `exported`.
Verdict exported_verdict(const Evidence& evidence) {
  const auto kind = static_cast<ExportKind>(evidence.facts[Fact::exported]);
  const Ruling ruling{.result = evidence.result,
                      .rated = kind == ExportKind::rated || kind == ExportKind::overturned ? Rated::yes
                               : kind == ExportKind::unrated                               ? Rated::no
                                                                                           : Rated::hold};
  return overrule({}, ruling);
}

Evidence evidence_of(const Yaml& example, RuleKind kind, const RuleSet& rules) {
  Claim cell;
  Claim record;
  Pairing pairing{.white = 0, .black = kind == RuleKind::bye ? no_index : 1};
  std::vector<std::pair<Fact, std::size_t>> given;
  std::vector<std::pair<ValueFact, Yaml>> given_values;
  for (const auto& [key, value] : example.pairs()) {
    const std::string& name = key.text();
    if (name == "table" || name == "pgn") {
      Claim& claim = name == "table" ? cell : record;
      read_marks(value, claim);
      pairing.claims.push_back({&claim, name == "table" ? Origin::table : Origin::pgn});
    } else if (name == "mark") {
      cell.mark = value.as<Mark>();
      pairing.claims.push_back({&cell, Origin::table});
    } else if (name == "plies") {
      record.play.plies = static_cast<std::uint16_t>(value.number(0, UINT16_MAX));
    } else if (name == "position") {
      record.play.position = value.as<FinalPosition>();
    } else if (name == "gives") {
      continue;
    } else if (const auto fact = value_fact_of(key)) {
      given_values.emplace_back(*fact, value);
    } else {
      given.emplace_back(key.as<Fact>(), value.one_of(answers_of(key.as<Fact>())));
    }
  }
  if (pairing.claims.empty()) {
    example.fail("an example needs a source; add 'table', 'pgn' or, for a bye, 'mark'");
  }
  Evidence evidence = weigh(pairing, rules.authority);
  for (const auto& [fact, answer] : given) {
    evidence.facts.set(fact, answer);
  }
  FactValues& values = evidence.facts.values.emplace(values_of(pairing, evidence.facts));
  for (const auto& [fact, value] : given_values) {
    if (type_of(fact) == ValueType::text) {
      values.add(fact, value.text());
    } else {
      values.set(fact, read_fact_value(fact, value).second);
    }
  }
  evidence.exported = exported_verdict(evidence);
  return evidence;
}

}  // namespace

std::string run_example(const RuleSet& rules, RuleKind kind, const Rule& rule, const Yaml& example) {
  const Evidence evidence = evidence_of(example, kind, rules);
  if (!rule.when.holds(evidence.facts)) {
    return "does not fit its 'when'";
  }
  Decision decision;
  try {
    decision = kind == RuleKind::bye ? decide_bye(rules, evidence) : decide_game(rules, evidence);
  } catch (const Failure&) {
    return "gets no sound verdict";
  }
  if (kind != RuleKind::check && decision.rule != &rule) {
    return fmt::format("is decided by '{}' instead", decision.rule->id);
  }
  const std::string_view got = kind == RuleKind::bye ? word(decision.verdict.points) : word(decision.verdict.result);
  const auto wanted = example.find("gives");
  return wanted && wanted->text() != got ? fmt::format("gives {}, not {}", got, wanted->text()) : "";
}

yaml::Schema example_schema() {
  const yaml::Schema marks = yaml::either({yaml::plain<Result>().schema, yaml::list_of(yaml::plain<Mark>().schema)});
  std::vector<yaml::Schema> keys = {yaml::keyed("table", marks), yaml::keyed("pgn", marks),
                                    yaml::keyed("position", yaml::plain<FinalPosition>().schema),
                                    yaml::keyed("gives", {}, "The result or the points expected")};
  for (const std::string_view name : words_of(Fact{})) {
    if (std::ranges::count(keys, name, &yaml::Schema::key) == 0) {
      keys.push_back(yaml::keyed(name, yaml::word_among(answers_of(*from_word<Fact>(name)))));
    }
  }
  for (const std::string_view name : words_of(ValueFact{})) {
    keys.push_back(yaml::keyed(name, fact_value_schema(type_of(*from_word<ValueFact>(name)))));
  }
  return yaml::keys_of(std::move(keys));
}

}  // namespace walkover
