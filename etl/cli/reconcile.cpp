#include <fmt/core.h>

#include "cli/importing.hpp"
#include "cli/shared_options.hpp"
#include "cli/stored.hpp"

namespace walkover {
namespace {

int run_reconcile_command(const Arguments& arguments) {
  return change("reconcile", arguments, [](Run& run) {
    run.resettle_all();
    return fmt::format("Every game follows '{}'; verdicts changed: {}.", run.rules().name,
                       run.summary().changes.size());
  });
}

}  // namespace

Command reconcile_command() {
  return {
      .name = "reconcile",
      .summary = "Apply a rule set to what is stored, and list what changes",
      .example = "walkover reconcile --rules club.yaml --dry-run",
      .options = {rules_option, {"dry-run", "", "List what would change, and write nothing"}, format_option, db_option},
      .run = run_reconcile_command};
}

}  // namespace walkover
