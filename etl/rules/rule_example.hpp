#pragma once

#include <string>

#include "rules/rule_syntax.hpp"

namespace walkover {

/// Makes the claims that a rule's example describes, and decides them. Returns how the outcome differs from the
/// example, or an empty text if it does not.
std::string run_example(const RuleSet& rules, RuleKind kind, const Rule& rule, const Yaml& example);

yaml::Schema example_schema();

}  // namespace walkover
