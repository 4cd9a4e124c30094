#pragma once

#include <string>
#include <vector>

#include "rules/rule_set.hpp"

namespace walkover {

struct RuleCheck {
  std::vector<std::string> faults;  ///< Each as "file:line: what is wrong; what to do".
  std::size_t examples = 0;
};

/// Finds rules that can never fire, facts that no rule covers, verdicts that would contradict themselves, and
/// examples that do not come out as written.
RuleCheck check_rules(const RuleSet& rules);

}  // namespace walkover
