#include "cli/importing.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"

namespace walkover {
namespace {

int run_import_command(const Arguments& arguments) {
  fails_on_review(arguments);
  const Summary summary = import_as_run("import", arguments, {input_group_of(arguments)});
  report_import(summary, arguments);
  return exit_status_of(summary, arguments, findings_to_review(summary));
}

}  // namespace

Command import_command() {
  Command command{.name = "import",
                  .summary = "Load files, folders, archives, URLs or - (standard input)",
                  .usage = "PATH...",
                  .example = "walkover import inbox/\nwalkover import --event \"Spring Open\" games.pgn table.txt",
                  .options = reading_options(),
                  .run = run_import_command};
  command.options.insert(command.options.end(), {sites_option, dry_run_option, fail_on_option, db_option});
  return command;
}

}  // namespace walkover
