#pragma once

#include <unordered_map>
#include <vector>

#include "model/claim.hpp"
#include "model/verdict.hpp"
#include "rules/evidence.hpp"
#include "rules/rule_set.hpp"

namespace walkover {

/// Stands in the place of a rule's id when a person decided.
constexpr std::string_view ruling_id = "ruling";

/// A verdict and how it came about. It points into the rule set.
struct Decision {
  Verdict verdict;
  Category category = Category::board;
  const Rule* rule = nullptr;  ///< The rule that fits, even when a ruling outranks it.
  bool ruled = false;
  std::vector<const Rule*> checks;  ///< Those that fit.
  std::vector<const Finding*> findings;

  std::string_view rule_id() const { return ruled ? ruling_id : rule->id; }
};

/// Throws Failure when no rule fits, or when the one that does gives a verdict that contradicts itself.
Decision decide_game(const RuleSet& rules, const Evidence& evidence, const Ruling* ruling = nullptr);
Decision decide_bye(const RuleSet& rules, const Evidence& evidence, const Ruling* ruling = nullptr);

/// Decides games that have no ruling. Millions of games have a few hundred kinds of evidence, so the rules are run once
/// for each kind. Values make nearly every game a kind of its own, so evidence that has them is not remembered.
class VerdictCache {
 public:
  explicit VerdictCache(const RuleSet& rules) : rules_(rules) {}

  Decision decide(const Evidence& evidence);

 private:
  const RuleSet& rules_;
  std::unordered_multimap<std::size_t, std::pair<Evidence, Decision>> known_;  ///< By a hash of the facts.
};

/// A rule's own verdict, before checks and rulings.
Verdict verdict_of(const Rule& rule, const Evidence& evidence);

/// The verdict that a ruling makes of the rules' verdict. It contradicts itself only if the ruling does.
Verdict overrule(const Verdict& by_rules, const Ruling& ruling);

}  // namespace walkover
