#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "input/yaml.hpp"
#include "model/category.hpp"
#include "model/source.hpp"
#include "model/team_match.hpp"
#include "model/verdict.hpp"
#include "model/words.hpp"
#include "rules/condition.hpp"
#include "rules/evidence.hpp"

namespace walkover {

/// Where a rule takes a result from.
WALKOVER_ENUM(ResultFrom, as_stated, as_forfeit, as_game, table, pgn, board, none);

struct Rule {
  std::string id;
  std::string says;
  std::string basis;
  std::string file;
  std::uint32_t line = 0;
  Condition when;
  /// The verdict that the rule gives, except for the result and the points, which come from the members below. A check
  /// uses only `rated`.
  Verdict then;
  bool as_exported = false;  ///< It takes the whole verdict from an exported record.
  ResultFrom result = ResultFrom::as_stated;
  ResultFrom rate_as = ResultFrom::none;
  std::optional<Points> points;      ///< A bye's points; as stated when empty.
  std::optional<Category> category;  ///< A check may set this, in place of the category that the sources show.
  std::optional<Finding> finding;
  std::vector<Yaml> examples;
};

/// One file of a rule set.
struct RuleFile {
  std::string name;  ///< A built-in set's name, or a path.
  std::string text;  ///< Empty for a built-in set, which always comes from the running program.
};

struct RuleSet {
  std::string name;
  std::vector<RuleFile> files;  ///< The set that extends no other comes first.
  std::string last_file;        ///< How messages name the file that extends the others.
  std::string sha256;           ///< A hash of all the files' texts.
  std::vector<Witness> authority;
  std::vector<Rule> games;          ///< The first that fits decides.
  std::vector<Rule> byes;           ///< The same, for rounds with no opponent.
  std::vector<Rule> checks;         ///< Every one that fits a game applies.
  std::set<ValueFact> value_facts;  ///< Those that any rule asks about.
  TeamScoring teams;

  const Rule* find(std::string_view id) const;
};

constexpr std::string_view default_rule_set = "fide";

std::vector<std::string> builtin_rule_sets();

/// Loads a built-in set by its name, or a file, with all that it extends. Throws Failure with file and line.
RuleSet load_rule_set(const std::string& name_or_path);

/// The same, from the files as `RuleSet::files` listed them.
RuleSet compile_rule_set(std::vector<RuleFile> files);

yaml::Schema rule_set_schema();

}  // namespace walkover
