#include <fmt/core.h>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "report/printable.hpp"
#include "rules/rule_check.hpp"

namespace walkover {
namespace {

RuleSet operand_rules(const Arguments& arguments) {
  return load_rule_set(arguments.operands.empty() ? std::string(default_rule_set) : arguments.operands.front());
}

int run_rules_list(const Arguments& arguments) {
  ResultTable table{{"name", "extends", "rules"}};
  for (const std::string& name : builtin_rule_sets()) {
    const RuleSet set = load_rule_set(name);
    table.add({name, set.files.size() > 1 ? std::optional(set.files.rbegin()[1].name) : std::nullopt,
               set.games.size() + set.checks.size() + set.byes.size()});
  }
  write_output(table, output_format(arguments));
  return exit_done;
}

std::string outcome_of(const Rule& rule, std::string_view list) {
  const Verdict& then = rule.then;
  std::string text;
  if (then.status) {
    text = fmt::format("status: {}; points: {}", word(*then.status), rule.points ? word(*rule.points) : "as_stated");
  } else if (list == "games") {
    text = fmt::format("result: {}; played: {}; rated: {}; reason: {}", word(rule.result), word(then.played),
                       word(then.rated), word(then.reason));
    text += rule.rate_as == ResultFrom::none ? "" : fmt::format("; rate_as: {}", word(rule.rate_as));
  } else if (then.rated != Rated::yes) {
    text = fmt::format("rated: {}", word(then.rated));
  }
  return rule.finding ? fmt::format("{}{}{}: {}", text, text.empty() ? "" : "; ", word(rule.finding->severity),
                                    rule.finding->code)
                      : text;
}

int run_rules_show(const Arguments& arguments) {
  const OutputFormat format = output_format(arguments);
  const RuleSet set = operand_rules(arguments);
  ResultTable table{{"list", "id", "says", "basis", "when", "then", "file", "line"}};
  std::string text;
  for (const auto& [list, rules] :
       {std::pair("games", &set.games), std::pair("checks", &set.checks), std::pair("byes", &set.byes)}) {
    text += fmt::format("{}{}\n", text.empty() ? "" : "\n", list);
    for (const Rule& rule : *rules) {
      table.add({list, rule.id, rule.says, rule.basis, rule.when.text(), outcome_of(rule, list), rule.file, rule.line});
      text += fmt::format("  {}: {}{}\n    when {}\n    then {}\n", rule.id, printable(rule.says),
                          rule.basis.empty() ? "" : " (" + printable(rule.basis) + ")", printable(rule.when.text()),
                          outcome_of(rule, list));
    }
  }
  write_output(format == OutputFormat::table ? text : render(table, format));
  return exit_done;
}

int run_facts(const Arguments& arguments) {
  ResultTable table{{"fact", "answers"}};
  for (std::size_t i = 0; i < fact_count; ++i) {
    std::string answers;
    for (const std::string_view answer : answers_of(static_cast<Fact>(i))) {
      answers.append(answers.empty() ? "" : " ").append(answer);
    }
    table.add({word(static_cast<Fact>(i)), answers});
  }
  static constexpr std::string_view by_type[] = {"N {at_least: N, at_most: N} unknown",
                                                 "DAY {at_least: DAY, at_most: DAY} unknown",
                                                 "{matches: REGEX} unknown", "standard rapid blitz unknown"};
  for (const std::string_view name : words_of(ValueFact{})) {
    table.add({name, by_type[static_cast<std::size_t>(type_of(*from_word<ValueFact>(name)))]});
  }
  write_output(table, output_format(arguments));
  return exit_done;
}

int run_rules_check(const Arguments& arguments) {
  const RuleSet set = operand_rules(arguments);
  const RuleCheck check = check_rules(set);
  for (const std::string& fault : check.faults) {
    write_output(printable(fault) + '\n');
  }
  if (!check.faults.empty()) {
    return exit_failed;
  }
  write_output(fmt::format("{}: all {} rules can fire, every case is covered, and {} examples hold.\n",
                           printable(set.name), set.games.size() + set.checks.size() + set.byes.size(),
                           check.examples));
  return exit_done;
}

}  // namespace

Command rules_command() {
  Command rules{
      .name = "rules", .summary = "List, show and check rule sets", .example = "walkover rules check club.yaml"};
  rules.subcommands = {
      {.name = "list",
       .summary = "List the built-in rule sets",
       .example = "walkover rules list",
       .options = {format_option},
       .run = run_rules_list},
      {.name = "show",
       .summary = "Show a set's rules in the order in which they are tried; default: fide",
       .usage = "[RULES]",
       .example = "walkover rules show ecf",
       .options = {format_option},
       .run = run_rules_show},
      {.name = "facts",
       .summary = "List the facts that a rule can ask about, with their answers",
       .example = "walkover rules facts",
       .options = {format_option},
       .run = run_facts},
      {.name = "check",
       .summary = "Find mistakes, rules that never fire and cases that none covers, and run the examples",
       .usage = "[RULES]",
       .example = "walkover rules check club.yaml",
       .run = run_rules_check},
  };
  return rules;
}

}  // namespace walkover
