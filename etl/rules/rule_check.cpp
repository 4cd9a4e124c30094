#include "rules/rule_check.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "model/error.hpp"
#include "rules/condition_syntax.hpp"
#include "rules/decide.hpp"
#include "rules/rule_example.hpp"
#include "rules/rule_syntax.hpp"

namespace walkover {
namespace {

/// The combinations of answers that `weigh` never gives, whichever witness is trusted most. No rule needs to cover
/// them.
constexpr std::string_view impossible_in_games = R"(
- {result: absent}
- {table: absent, pgn: absent}
- {pgn: absent, moves: {not: no_record}}
- {pgn: {not: absent}, moves: no_record}
- {pgn: absent, records: {not: consistent}}
- {pgn: {not: split}, records: results_differ}
- {moves: no_record, position: {not: open}}
- {moves: no_record, board: {not: fits}}
- {moves: no_record, replay: {not: legal}}
- {moves: no_record, variant: {not: standard}}
- {moves: no_record, source: results_only}
- {table: absent, tables: {not: consistent}}
- {table: split, tables: consistent}
- {table: {not: split}, tables: tables_disagree}
- {table: [absent, none, split], scores: differ}
- {pgn: [absent, none, split], scores: differ}
- {result: [none, split], board: {not: fits}}
- {position: checkmate, board: fits, result: [draw, double_forfeit, unplayed_draw, double_loss, penalty_score]}
- {position: [stalemate, dead_position], board: fits, result: [win, forfeit, double_forfeit, double_loss, penalty_score]}
- {position: [open, repetition, fifty_moves], board: contradicts}
- {position: [checkmate, stalemate, dead_position], board: winner_cannot_mate}
- {exported: absent, originals: {not: agree}}
- {originals: absent, table: {not: absent}}
- {mark: {not: unstated}}
- {presence: {not: between_games}}
- {moves: no_record, plies: {not: unknown}}
- {moves: none, plies: {at_least: 1}}
- {moves: one_ply, plies: [unknown, {not: 1}]}
- {moves: both_moved, plies: [unknown, {at_most: 1}]}
)";

constexpr std::string_view impossible_in_byes = R"(
- {mark: unstated}
- {tables: rows_disagree}
- {result: {not: absent}}
- {table: {not: absent}}
- {pgn: {not: absent}}
- {moves: {not: no_record}}
- {exported: {not: absent}}
- {plies: {not: unknown}}
)";

constexpr std::string_view impossible_values = R"(
- {round_number: unknown, rounds_left: {not: unknown}}
- {round_number: {not: unknown}, rounds_left: unknown}
- {higher_rating: unknown, lower_rating: {not: unknown}}
)";

template <typename Answer>
Condition::Answers bit(Answer answer) {
  return 1U << static_cast<unsigned>(answer);
}

/// Adds the conditions of a YAML text. Those about a value that no rule asks for are left out, since they would only
/// make the description of a gap longer.
void add_conditions(std::string_view text, const RuleSet& set, std::vector<Condition>& conditions) {
  const auto is_asked = [&](const ValueTest& test) { return set.value_facts.contains(test.fact); };
  for (const Yaml& line : Yaml::parse(text, "built in").items()) {
    if (Condition condition = read_condition(line); std::ranges::all_of(condition.tests(), is_asked)) {
      conditions.push_back(std::move(condition));
    }
  }
}

Condition both_of(const ValueTest& one, const ValueTest& other) {
  Condition condition;
  condition.narrow(one);
  condition.narrow(other);
  return condition;
}

/// Adds the impossible cases that a rule's test of a value brings with it. A name cannot be known for one pattern and
/// unknown for another. And the lower rating cannot be above a bound while the higher rating is below it.
void add_contradictions(const ValueTest& test, std::vector<Condition>& impossible) {
  if (test.pattern != nullptr) {
    const ValueTest known{test.fact, nullptr, known_values(test.fact)};
    const ValueTest known_to_pattern{test.fact, test.pattern, known.accepted};
    impossible.push_back(both_of(known, known_to_pattern.opposite()));
    impossible.push_back(both_of(known.opposite(), known_to_pattern));
  } else if (test.fact == ValueFact::lower_rating) {
    const auto [least, most] = range_of(test.fact);
    for (const auto& [first, last] : (test.accepted & known_values(test.fact)).ranges()) {
      for (const int bound : {first, last + 1}) {
        if (bound > least && bound <= most) {
          impossible.push_back(both_of({ValueFact::lower_rating, nullptr, {bound, most}},
                                       {ValueFact::higher_rating, nullptr, {least, bound - 1}}));
        }
      }
    }
  }
}

std::vector<Condition> impossible_for(const RuleSet& set, std::string_view of_list) {
  std::vector<Condition> impossible;
  add_conditions(of_list, set, impossible);
  add_conditions(impossible_values, set, impossible);
  for (const std::vector<Rule>* rules : {&set.games, &set.byes, &set.checks}) {
    for (const Rule& rule : *rules) {
      for (const ValueTest& test : rule.when.tests()) {
        add_contradictions(test, impossible);
      }
    }
  }
  return impossible;
}

/// The fact `result` repeats the answer of the most trusted witness that has one. This adds every other combination as
/// impossible.
void add_authority(const std::vector<Witness>& authority, std::vector<Condition>& impossible) {
  Condition silent;
  const auto forces = [&](Fact fact, Condition::Answers answers, Stated result) {
    Condition other = silent;
    other.narrow(fact, answers);
    other.narrow(Fact::result, ~bit(result));
    impossible.push_back(other);
  };
  for (const Witness witness : authority) {
    if (witness == Witness::board) {
      const auto mate = bit(PositionKind::checkmate);
      const auto drawn = bit(PositionKind::stalemate) | bit(PositionKind::dead_position);
      forces(Fact::position, mate, Stated::win);
      forces(Fact::position, drawn, Stated::draw);
      silent.narrow(Fact::position, ~(mate | drawn));
      continue;
    }
    const Fact fact = witness == Witness::table ? Fact::table : Fact::pgn;
    for (auto kind = static_cast<unsigned>(Stated::win); kind < answers_of(fact).size(); ++kind) {
      forces(fact, 1U << kind, static_cast<Stated>(kind));
    }
    silent.narrow(fact, bit(Stated::absent) | bit(Stated::none));
  }
  forces(Fact::result, ~0U, Stated::none);
}

/// Returns some part of `region` that none of `covers` accepts, or nothing if they cover it all. It splits the region
/// along the cover that comes nearest to containing it, and searches both halves.
std::optional<Condition> uncovered(const Condition& region, std::span<const Condition> covers) {
  std::vector<Condition> near;
  const Condition* nearest = nullptr;
  int fewest = 0;
  for (const Condition& cover : covers) {
    if (!cover.overlaps(region)) {
      continue;
    }
    near.push_back(cover);
    const int beyond = region.facts_beyond(cover);
    if (beyond == 0) {
      return std::nullopt;
    }
    if (nearest == nullptr || beyond < fewest) {
      nearest = &cover;
      fewest = beyond;
    }
  }
  if (nearest == nullptr) {
    return region.overlaps(region) ? std::optional(region) : std::nullopt;
  }
  for (const Condition& part : region.split_by(*nearest)) {
    if (auto gap = uncovered(part, near)) {
      return gap;
    }
  }
  return std::nullopt;
}

std::vector<Result> results_of(Stated kind) {
  switch (kind) {
    case Stated::win:
      return {Result::white_wins};
    case Stated::draw:
      return {Result::draw};
    case Stated::forfeit:
      return {Result::white_wins_by_forfeit};
    case Stated::double_forfeit:
      return {Result::double_forfeit};
    case Stated::unplayed_draw:
      return {Result::draw, Result::half_to_white};
    case Stated::double_loss:
      return {Result::both_lose};
    case Stated::penalty_score:
      return {Result::half_to_white};
    case Stated::unrated:
      return {Result::white_wins, Result::draw, Result::both_lose};
    default:
      return {Result::none};
  }
}

/// Tries the rule on each kind of result that can reach it.
std::string self_contradiction(const Rule& rule, const std::vector<Condition>& before) {
  if (rule.as_exported) {
    Condition region = rule.when;
    region.narrow(Fact::exported, bit(ExportKind::absent) | bit(ExportKind::split));
    return uncovered(region, before) ? "it takes an exported verdict where there is none, or several" : "";
  }
  if (rule.result == ResultFrom::board || rule.rate_as == ResultFrom::board) {
    Condition region = rule.when;
    region.narrow(Fact::position,
                  ~(bit(PositionKind::checkmate) | bit(PositionKind::stalemate) | bit(PositionKind::dead_position)));
    if (uncovered(region, before)) {
      return "it takes a result from a position that gives none";
    }
  }
  const Fact fact = rule.result == ResultFrom::table ? Fact::table
                    : rule.result == ResultFrom::pgn ? Fact::pgn
                                                     : Fact::result;
  for (unsigned kind = 0; kind < answers_of(fact).size(); ++kind) {
    Condition region = rule.when;
    region.narrow(fact, 1U << kind);
    for (const Result result : results_of(static_cast<Stated>(kind))) {
      const Verdict verdict =
          verdict_of(rule, {.result = result, .table_result = result, .pgn_result = result, .board_result = result});
      if (!contradiction(verdict).empty() && uncovered(region, before)) {
        return fmt::format("with '{}: {}' it gives {} for the reason '{}', but {}", word(fact), answers_of(fact)[kind],
                           word(verdict.result), word(verdict.reason), contradiction(verdict));
      }
    }
  }
  return {};
}

void check_list(const RuleSet& set, RuleKind kind, std::vector<Condition> before, RuleCheck& check) {
  const std::vector<Rule>& rules = kind == RuleKind::game ? set.games : kind == RuleKind::bye ? set.byes : set.checks;
  const std::size_t impossible = before.size();
  for (const Rule& rule : rules) {
    const auto fault = [&](std::string_view what, std::string_view remedy) {
      check.faults.push_back(at_place(rule.file, rule.line, fmt::format("rule '{}' {}; {}", rule.id, what, remedy)));
    };
    if (!uncovered(rule.when, std::span(before).first(impossible))) {
      fault("can never fire, since its facts never occur together", "correct its 'when'");
    } else if (!uncovered(rule.when, before)) {
      fault("can never fire, since earlier rules take all its cases", "move it up with 'before', or disable it");
    } else if (const std::string why = kind == RuleKind::game ? self_contradiction(rule, before) : ""; !why.empty()) {
      fault("contradicts itself: " + why, "narrow its 'when'");
    }
    for (const Yaml& example : rule.examples) {
      // Only the last file's examples are run. That file may be meant to change the very outcomes that inherited
      // examples show.
      if (example.file() != set.last_file) {
        continue;
      }
      ++check.examples;
      if (const std::string why = run_example(set, kind, rule, example); !why.empty()) {
        check.faults.push_back(
            at_place(example.file(), example.line(),
                     fmt::format("this example of '{}' {}; correct the rule or the example", rule.id, why)));
      }
    }
    if (kind != RuleKind::check) {
      before.push_back(rule.when);
    }
  }
  if (const auto gap = kind == RuleKind::check ? std::nullopt : uncovered(Condition(), before)) {
    check.faults.push_back(at_place(set.last_file, 0,
                                    fmt::format("no rule under '{}' covers [{}]; add one",
                                                kind == RuleKind::game ? "games" : "byes", gap->text())));
  }
}

}  // namespace

RuleCheck check_rules(const RuleSet& rules) {
  std::vector<Condition> impossible = impossible_for(rules, impossible_in_games);
  add_authority(rules.authority, impossible);
  RuleCheck check;
  check_list(rules, RuleKind::game, impossible, check);
  check_list(rules, RuleKind::bye, impossible_for(rules, impossible_in_byes), check);
  check_list(rules, RuleKind::check, impossible, check);
  return check;
}

}  // namespace walkover
