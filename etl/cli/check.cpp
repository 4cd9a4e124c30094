#include "cli/importing.hpp"
#include "cli/monitor.hpp"
#include "cli/output.hpp"
#include "cli/shared_options.hpp"
#include "report/summary_text.hpp"

namespace walkover {
namespace {

int run_check_command(const Arguments& arguments) {
  fails_on_review(arguments);
  const Summary summary = import_nowhere({input_group_of(arguments)}, run_options("check", arguments));
  write_output(render_summary(summary, output_format(arguments), true));
  return exit_status_of(summary, arguments, findings_to_review(summary));
}

}  // namespace

Command check_command() {
  Command command{.name = "check",
                  .summary = "Read, replay and reconcile files with no database",
                  .usage = "PATH...",
                  .example = "walkover check round1.pgn crosstable.trf",
                  .options = reading_options(),
                  .run = run_check_command};
  command.options.push_back(fail_on_option);
  return command;
}

}  // namespace walkover
