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
Command lists_command();
Command members_command();
Command players_command();
Command profiles_command();
Command ratings_command();
Command reconcile_command();
Command rejects_command();
Command review_command();
Command rules_command();
Command run_command();
Command runs_command();
Command serve_command();
Command sources_command();
Command teams_command();

namespace {

int run_bare_command(const Arguments& arguments) {
  if (!arguments.has("version")) {
    throw UsageError("no command is given; see `walkover --help`");
  }
  write_output("walkover " WALKOVER_VERSION "\n");
  return exit_done;
}

/// The commands in the order in which help lists them. The groups are those of the manual's table in README.md.
std::vector<Command> top_level_commands() {
  std::vector<Command> commands;
  const auto add_group = [&](std::string_view group, std::vector<Command> members) {
    for (Command& command : members) {
      command.group = group;
      commands.push_back(std::move(command));
    }
  };
  add_group("Getting started", {import_command(), check_command(), sources_command()});
  add_group("Everyday jobs", {review_command(), explain_command(), decide_command(), serve_command(), run_command(),
                              changes_command(), runs_command(), rejects_command(), audit_command(), teams_command(),
                              export_command(), ratings_command(), members_command(), lists_command()});
  add_group("Rules and reference",
            {rules_command(), reconcile_command(), events_command(), players_command(), profiles_command()});
  add_group("Running a server", {db_command()});
  return commands;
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
      .subcommands = top_level_commands(),
      .run = run_bare_command,
  };
}

}  // namespace walkover
