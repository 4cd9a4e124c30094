#pragma once

#include "input/yaml.hpp"
#include "rules/rule_set.hpp"

namespace walkover {

enum class RuleKind : std::uint8_t { game, bye, check };

/// Reads `fact: answer`, `fact: [answer, ...]` and `fact: {not: ...}` lines.
Condition read_condition(const Yaml& when);

/// Reads one rule. Keys that it leaves out keep their value from `inherited`, the rule that it overrides, if any.
Rule read_rule(const Yaml& yaml, RuleKind kind, const Rule* inherited);

}  // namespace walkover
