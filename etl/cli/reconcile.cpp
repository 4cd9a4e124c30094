#include <fmt/core.h>

#include "cli/importing.hpp"
#include "cli/options.hpp"
#include "cli/stored.hpp"
#include "pipeline/rematch.hpp"
#include "report/summary_text.hpp"

namespace walkover {
namespace {

int run_reconcile_command(const Arguments& arguments) {
  return change("reconcile", arguments, [](Run& run) {
    rematch_all(run);
    const Summary& summary = run.summary();
    return fmt::format("Every game follows '{}'; verdicts changed: {}. {}", run.rules().name, summary.changes.size(),
                       joins_and_partings(summary));
  });
}

}  // namespace

Command reconcile_command() {
  return {.name = "reconcile",
          .summary = "Match and decide all stored games again, and list what changes",
          .example = "walkover reconcile --rules club.yaml --dry-run",
          .options = {rules_option, matching_option, dry_run_option, format_option, db_option},
          .run = run_reconcile_command};
}

}  // namespace walkover
