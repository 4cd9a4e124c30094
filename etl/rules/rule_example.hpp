#pragma once

#include <string>

#include "rules/rule_syntax.hpp"

namespace walkover {

/// Makes the claims that an example describes and decides them. Returns what went otherwise than written, if any.
std::string run_example(const RuleSet& rules, RuleKind kind, const Rule& rule, const Yaml& example);

yaml::Schema example_schema();

}  // namespace walkover
