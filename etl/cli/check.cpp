#include "cli/importing.hpp"
#include "cli/output.hpp"
#include "cli/shared_options.hpp"
#include "report/summary_text.hpp"

namespace walkover {
namespace {

int run(const Arguments& arguments) {
  const OutputFormat format = output_format(arguments);
  const RuleSet rules = load_rule_set(arguments.value(rules_option.name).value_or(std::string(default_rule_set)));
  Ledger nowhere;
  Summary summary;
  import_operands(arguments, rules, nowhere, summary);
  write_output(render_summary(summary, format, true));
  return exit_status_of(summary);
}

}  // namespace

Command check_command() {
  return {.name = "check",
          .summary = "Read, replay and reconcile files with no database, and print what is found",
          .usage = "PATH...",
          .example = "walkover check round1.pgn crosstable.trf",
          .options = reading_options(),
          .run = run};
}

}  // namespace walkover
