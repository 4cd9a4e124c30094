#include "rules/rule_syntax.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace walkover {
namespace {

std::string read_identifier(const Yaml& yaml) {
  const std::string& text = yaml.text();
  const auto allowed = [](char c) { return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_' || c == '-'; };
  if (text.empty() || text.size() > 60 || !std::all_of(text.begin(), text.end(), allowed)) {
    yaml.fail(fmt::format("'{}' cannot be an id or a code; use up to 60 of a-z, 0-9, '_' and '-'", text));
  }
  return text;
}

template <typename Enum>
void read_key(const Yaml& map, std::string_view key, bool required, Enum& value) {
  if (required || map.find(key)) {
    value = map.at(key).as<Enum>();
  }
}

void read_then(const Yaml& then, RuleKind kind, bool fresh, Rule& rule) {
  switch (kind) {
    case RuleKind::game:
      fresh = fresh || rule.as_exported;
      rule.as_exported = !then.is_map() && !then.is_list() && then.text() == "as_exported";
      if (rule.as_exported) {
        break;
      }
      then.allow_keys({"result", "played", "rated", "reason", "rate_as"});
      read_key(then, "result", false, rule.result);
      read_key(then, "rate_as", false, rule.rate_as);
      read_key(then, "played", fresh, rule.then.played);
      read_key(then, "rated", fresh, rule.then.rated);
      read_key(then, "reason", fresh, rule.then.reason);
      if (rule.then.rated == Rated::yes && rule.then.played != Played::yes) {
        then.fail("only a played game can be rated; write 'played: yes', or 'rated: no'");
      }
      break;
    case RuleKind::bye:
      then.allow_keys({"status", "points"});
      if (fresh || then.find("status")) {
        rule.then.status = then.at("status").as<Status>();
      }
      if (const auto points = then.find("points")) {
        rule.points = points->text() == "as_stated" ? std::nullopt : std::optional(points->as<Points>());
      }
      break;
    case RuleKind::check:
      then.allow_keys({"rated", "category"});
      read_key(then, "rated", !then.find("category"), rule.then.rated);
      if (const auto category = then.find("category")) {
        rule.category = category->as<Category>();
      }
      break;
  }
}

std::optional<Finding> read_finding(const Yaml& yaml, const std::optional<Finding>& inherited) {
  if (!yaml.is_map() && yaml.text() == "none") {
    return std::nullopt;
  }
  yaml.allow_keys({"code", "severity", "message"});
  Finding finding = inherited.value_or(Finding{});
  if (!inherited || yaml.find("code")) {
    finding.code = read_identifier(yaml.at("code"));
  }
  read_key(yaml, "severity", !inherited, finding.severity);
  if (!inherited || yaml.find("message")) {
    finding.message = yaml.at("message").text();
  }
  return finding;
}

}  // namespace

Condition read_condition(const Yaml& when) {
  Condition condition;
  for (const auto& [key, value] : when.pairs()) {
    const auto fact = key.as<Fact>();
    if (value.is_map()) {
      value.allow_keys({"not"});
    }
    Condition::Answers answers = 0;
    for (const Yaml& answer : (value.is_map() ? value.at("not") : value).items()) {
      answers |= 1U << answer.one_of(answers_of(fact));
    }
    if (answers == 0) {
      key.fail(fmt::format("'{}' has no answer; give one, or drop the line", key.text()));
    }
    condition.narrow(fact, value.is_map() ? ~answers : answers);
  }
  return condition;
}

Rule read_rule(const Yaml& yaml, RuleKind kind, const Rule* inherited) {
  yaml.allow_keys({"id", "says", "basis", "when", "then", "finding", "examples", "before", "after"});
  const bool fresh = inherited == nullptr;
  Rule rule = fresh ? Rule{.then = {.rated = kind == RuleKind::check ? Rated::yes : Rated::no}} : *inherited;
  rule.id = read_identifier(yaml.at("id"));
  if (rule.id == "ruling") {
    yaml.fail("the id 'ruling' marks a person's decision; choose another");
  }
  rule.file = yaml.file();
  rule.line = yaml.line();
  const auto given = [&](std::string_view key) { return fresh || yaml.find(key); };
  if (given("says")) {
    rule.says = yaml.at("says").text();
  }
  if (given("basis")) {
    rule.basis = yaml.at("basis").text();
  }
  if (given("when")) {
    rule.when = read_condition(yaml.at("when"));
  }
  if (kind == RuleKind::check ? yaml.find("then").has_value() : given("then")) {
    read_then(yaml.at("then"), kind, fresh, rule);
  }
  if (const auto finding = yaml.find("finding")) {
    rule.finding = read_finding(*finding, rule.finding);
  }
  // Examples were written for the rule as it was.
  if (yaml.find("examples") || yaml.find("when") || yaml.find("then")) {
    rule.examples = yaml.find("examples") ? yaml.at("examples").items() : std::vector<Yaml>{};
  }
  return rule;
}

}  // namespace walkover
