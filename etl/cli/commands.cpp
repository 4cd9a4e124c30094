#include "cli/command.hpp"
#include "cli/output.hpp"
#include "model/error.hpp"

namespace walkover {

Command audit_command();
Command serve_command();
Command changes_command();
Command check_command();
Command db_command();
Command decide_command();
Command events_command();
Command teams_command();
Command explain_command();
Command export_command();
Command import_command();
Command lists_command();
Command members_command();
Command profiles_command();
Command players_command();
Command ratings_command();
Command reconcile_command();
Command rejects_command();
Command review_command();
Command rules_command();
Command run_command();
Command runs_command();
Command sources_command();

namespace {

int run_bare_command(const Arguments& arguments) {
  if (!arguments.has("version")) {
    throw UsageError("no command is given; see `walkover --help`");
  }
  write_output("walkover " WALKOVER_VERSION "\n");
  return exit_done;
}

}  // namespace

std::string_view program_version() {
  return WALKOVER_VERSION;
}

Command walkover_command() {
  return {
      .name = "walkover",
      .summary = "Import PGN and crosstables into PostgreSQL, and tell forfeits from played games",
      .example = "walkover import round1.pgn crosstable.trf\nwalkover import --help",
      .options = {{"version", "", "Print the version"},
                  {"quiet", "", "With any command: say only what goes wrong"},
                  {"verbose", "", "With any command: also name each file and each finding"},
                  {"log-format", "FORMAT", "text or json; with any command"}},
      // In the order that help lists them.
      .subcommands = {import_command(),  check_command(),     run_command(),    review_command(),  explain_command(),
                      decide_command(),  reconcile_command(), audit_command(),  serve_command(),   export_command(),
                      ratings_command(), members_command(),   lists_command(),  changes_command(), runs_command(),
                      rejects_command(), sources_command(),   events_command(), teams_command(),   players_command(),
                      rules_command(),   profiles_command(),  db_command()},
      .run = run_bare_command,
  };
}

}  // namespace walkover
