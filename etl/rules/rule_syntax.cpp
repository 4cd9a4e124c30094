#include "rules/rule_syntax.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "rules/condition_syntax.hpp"
#include "rules/rule_example.hpp"

namespace walkover {
namespace {

yaml::Format<std::string> identifier_format() {
  const auto read = [](const Yaml& node) {
    const std::string& text = node.text();
    const auto allowed = [](char c) {
      return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_' || c == '-';
    };
    if (text.empty() || text.size() > 60 || !std::ranges::all_of(text, allowed)) {
      node.fail(fmt::format("'{}' cannot be an id or a code; use up to 60 of a-z, 0-9, '_' and '-'", text));
    }
    return text;
  };
  return yaml::value(read, yaml::text_like("^[a-z0-9_-]{1,60}$"));
}

yaml::Format<Rule> then_format(RuleKind kind) {
  using yaml::key;
  const auto rated = yaml::within(&Rule::then, key("rated", &Verdict::rated));
  if (kind == RuleKind::check) {
    return yaml::keys<Rule>({rated, key("category", &Rule::category, yaml::plain<Category>())});
  }
  if (kind == RuleKind::bye) {
    const auto points = yaml::value(
        [](const Yaml& node) { return node.text() == "as_stated" ? std::nullopt : std::optional(node.as<Points>()); },
        yaml::either({yaml::word_among({"as_stated"}), yaml::plain<Points>().schema}));
    return yaml::keys<Rule>({yaml::within(&Rule::then, key("status", &Verdict::status, yaml::plain<Status>())),
                             key("points", &Rule::points, points)});
  }
  const auto verdict = yaml::keys<Rule>({key("result", &Rule::result, "The result for the standings"),
                                         yaml::within(&Rule::then, key("played", &Verdict::played)), rated,
                                         yaml::within(&Rule::then, key("reason", &Verdict::reason)),
                                         key("rate_as", &Rule::rate_as, "The result for rating, if it differs")});
  return {yaml::either({yaml::word_among({"as_exported"}), verdict.schema}),
          [read = verdict.read](const Yaml& then, Rule& rule) {
            rule.as_exported = !then.is_map() && !then.is_list() && then.text() == "as_exported";
            if (!rule.as_exported) {
              read(then, rule);
            }
          }};
}

/// A new finding is named after its rule and repeats what that says, unless it has a code and a message of its own.
yaml::Format<Rule> finding_format() {
  using yaml::key;
  static constexpr std::string_view words[] = {"none", "review", "advice"};
  const auto finding = yaml::short_or_full(
      yaml::Format<Finding>{yaml::word_among(words),
                            [](const Yaml& node, Finding& one) {
                              one.severity = node.one_of(words) == 1 ? Severity::review : Severity::advice;
                            }},
      yaml::keys<Finding>({key("code", &Finding::code, identifier_format(), "Default: the rule's id"),
                           key("severity", &Finding::severity),
                           key("message", &Finding::message, "Default: what the rule says")}));
  return {finding.schema, [read = finding.read](const Yaml& node, Rule& rule) {
            const bool is_new = !rule.finding;
            if (is_new) {
              rule.finding = Finding{.code = rule.id, .message = rule.says};
              std::ranges::replace(rule.finding->code, '-', '_');
            }
            read(node, *rule.finding);
            if (!node.is_map() && node.text() == "none") {
              rule.finding.reset();
            } else if (node.is_map() && is_new) {
              node.at("severity");
            }
          }};
}

yaml::Format<Rule> make_rule_format(RuleKind kind) {
  using yaml::key;
  return yaml::keys<Rule>({
      key("id", &Rule::id, identifier_format(), "A known id changes only the keys that are given").required(),
      key("says", &Rule::says, "The rule in an arbiter's words"),
      key("basis", &Rule::basis, "The article or the policy behind it"),
      key("when", &Rule::when, yaml::value(read_condition, yaml::defined("when", condition_schema)),
          "The answers that each fact must have"),
      key("then", then_format(kind)),
      key("finding", finding_format(), "What a person should see; review holds the game"),
      key("examples", &Rule::examples,
          yaml::value(&Yaml::items, yaml::list_of(yaml::defined("example", example_schema))),
          "Cases that `walkover rules check` tries"),
      key<Rule>("before", {}, "The id of the rule that this one precedes"),
      key<Rule>("after", {}, "The id of the rule that this one follows"),
  });
}

const yaml::Format<Rule>& rule_format(RuleKind kind) {
  static const yaml::Format<Rule> formats[] = {make_rule_format(RuleKind::game), make_rule_format(RuleKind::bye),
                                               make_rule_format(RuleKind::check)};
  return formats[static_cast<std::size_t>(kind)];
}

constexpr std::string_view advice_for_half_a_verdict =
    "add it, or put the rule under `checks` if it only adds a finding or leaves a game unrated";

/// Refuses a verdict that lacks a part or contradicts itself. A rule that `is_new` inherits nothing, so it must give
/// every part.
void check_then(const Yaml& then, RuleKind kind, bool is_new, const Rule& rule) {
  if (kind == RuleKind::check && !then.find("category")) {
    then.at("rated");
  } else if (kind == RuleKind::bye && is_new) {
    then.at("status");
  } else if (kind == RuleKind::game && !rule.as_exported) {
    for (const std::string_view part : {"played", "rated", "reason"}) {
      if (is_new && !then.find(part)) {
        then.fail(fmt::format("'{}' is missing; {}", part, advice_for_half_a_verdict));
      }
    }
    if (rule.then.rated == Rated::yes && rule.then.played != Played::yes) {
      then.fail("only a played game can be rated; write 'played: yes', or 'rated: no'");
    }
  }
}

}  // namespace

Rule read_rule(const Yaml& yaml, RuleKind kind, const Rule* inherited) {
  const bool is_new = inherited == nullptr;
  Rule rule = is_new ? Rule{.then = {.rated = kind == RuleKind::check ? Rated::yes : Rated::no}} : *inherited;
  // The inherited examples were written for the rule as it was, so they are dropped if it changes.
  if (yaml.find("when") || yaml.find("then")) {
    rule.examples.clear();
  }
  rule_format(kind).read(yaml, rule);
  if (rule.id == "ruling") {
    yaml.fail("the id 'ruling' marks a person's decision; choose another");
  }
  rule.file = yaml.file();
  rule.line = yaml.line();
  if (is_new) {
    yaml.at("says");
    yaml.at("when");
    if (kind == RuleKind::game && !yaml.find("then")) {
      yaml.fail(fmt::format("'then' is missing; {}", advice_for_half_a_verdict));
    }
  }
  if (const auto then = is_new && kind != RuleKind::check ? yaml.at("then") : yaml.find("then")) {
    check_then(*then, kind, is_new || inherited->as_exported, rule);
  }
  return rule;
}

yaml::Schema rule_schema(RuleKind kind) {
  return rule_format(kind).schema;
}

}  // namespace walkover
