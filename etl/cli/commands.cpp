#include "cli/command.hpp"
#include "cli/output.hpp"
#include "model/error.hpp"

namespace walkover {

Command audit_command();
Command changes_command();
Command check_command();
Command db_command();
Command decide_command();
Command events_command();
Command explain_command();
Command export_command();
Command import_command();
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
  Command program{
      .name = "walkover",
      .summary = "Import PGN and crosstables into PostgreSQL, and tell forfeits from played games",
      .example = "walkover import round1.pgn crosstable.trf\nwalkover import --help",
      .options = {{"version", "", "Print the version"},
                  {"quiet", "", "With any command: say only what goes wrong"},
                  {"verbose", "", "With any command: also name each file and each finding"},
                  {"log-format", "FORMAT", "text or json; with any command"}},
      .run = run_bare_command,
  };
  // In the order that help lists them.
  program.subcommands.push_back(import_command());
  program.subcommands.push_back(check_command());
  program.subcommands.push_back(run_command());
  program.subcommands.push_back(review_command());
  program.subcommands.push_back(explain_command());
  program.subcommands.push_back(decide_command());
  program.subcommands.push_back(reconcile_command());
  program.subcommands.push_back(audit_command());
  program.subcommands.push_back(export_command());
  program.subcommands.push_back(ratings_command());
  program.subcommands.push_back(changes_command());
  program.subcommands.push_back(runs_command());
  program.subcommands.push_back(rejects_command());
  program.subcommands.push_back(sources_command());
  program.subcommands.push_back(events_command());
  program.subcommands.push_back(players_command());
  program.subcommands.push_back(rules_command());
  program.subcommands.push_back(profiles_command());
  program.subcommands.push_back(db_command());
  return program;
}

}  // namespace walkover
