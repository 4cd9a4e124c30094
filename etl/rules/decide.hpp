#pragma once

#include <unordered_map>
#include <vector>

#include "model/claim.hpp"
#include "model/verdict.hpp"
#include "rules/evidence.hpp"
#include "rules/rule_set.hpp"

namespace walkover {

/// This is stored instead of a rule's id when a user's ruling decided the game.
constexpr std::string_view ruling_id = "ruling";

/// A verdict and how it came about. It points into the rule set.
struct Decision {
  Verdict verdict;
  Category category = Category::board;
  const Rule* rule = nullptr;  ///< The rule that fits, even when a ruling outranks it.
  bool ruled = false;
  std::vector<const Rule*> checks;  ///< The checks that fit.
  std::vector<const Finding*> findings;

  std::string_view rule_id() const { return ruled ? ruling_id : rule->id; }
};

/// Throws Failure when no rule fits, or when the one that does gives a verdict that contradicts itself.
Decision decide_game(const RuleSet& rules, const Evidence& evidence, const Ruling* ruling = nullptr);
Decision decide_bye(const RuleSet& rules, const Evidence& evidence, const Ruling* ruling = nullptr);

/// Decides games that have no ruling. Millions of games have only a few hundred different kinds of evidence, so the
/// rules are run once for each kind and the decision is remembered. Evidence with values, such as the number of plies,
/// differs for nearly every game, so it is not remembered.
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

/// Applies a ruling to the verdict of the rules. The result contradicts itself only if the ruling does.
Verdict overrule(const Verdict& by_rules, const Ruling& ruling);

}  // namespace walkover
