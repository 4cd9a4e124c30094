#pragma once

#include "input/yaml_format.hpp"
#include "rules/rule_set.hpp"

namespace walkover {

enum class RuleKind : std::uint8_t { game, bye, check };

/// Reads one rule. Keys that it leaves out keep their value from `inherited`, the rule that it overrides, if any.
Rule read_rule(const Yaml& yaml, RuleKind kind, const Rule* inherited);

yaml::Schema rule_schema(RuleKind kind);

}  // namespace walkover
