#include <fmt/core.h>

#include "cli/importing.hpp"
#include "cli/output.hpp"
#include "cli/shared_options.hpp"
#include "report/summary_text.hpp"
#include "store/migrate.hpp"

namespace walkover {
namespace {

/// Findings stay in the database, so a run names only the first few. It names every rejection.
constexpr std::size_t max_findings_said = 10;

void say_notices(const Summary& summary) {
  std::size_t findings = 0;
  for (const Notice& notice : summary.notices) {
    // A file that was passed over leaves no finding behind.
    if (notice.rejected || notice.code == "old_version" ||
        (notice.severity == Severity::review && ++findings <= max_findings_said)) {
      say(notice_line(notice));
    }
  }
  if (findings > max_findings_said) {
    say(fmt::format("{} more to review; `walkover review` lists them.", findings - max_findings_said));
  }
}

bool has_schema(Database& database) {
  Transaction transaction(database, Access::read);
  return schema_version(transaction) > 0;
}

Summary import_into(Database& database, RunOptions options, const Arguments& arguments) {
  Run run(database, std::move(options));
  if (run.rules_changed()) {
    say(fmt::format("The rules are not those that the stored games follow; deciding all of them again by '{}'.",
                    run.rules().name));
    run.resettle_all();
  }
  import_operands(arguments, run.rules(), run, run.summary());
  if (!arguments.has("dry-run")) {
    run.commit();
  }
  return std::move(run.summary());
}

int run(const Arguments& arguments) {
  const OutputFormat format = output_format(arguments);
  RunOptions options = run_options("import", arguments);
  const bool dry = arguments.has("dry-run");
  Database database = dry ? Database(database_url(arguments)) : open_for_writing(arguments);
  Summary summary;
  if (dry && !has_schema(database)) {
    Ledger nowhere;
    import_operands(arguments, options.rules ? *options.rules : load_rule_set(std::string(default_rule_set)), nowhere,
                    summary);
  } else {
    require_current(database);
    summary = import_into(database, std::move(options), arguments);
  }
  say_notices(summary);
  const bool reads_otherwise =
      arguments.has("event") || arguments.has("profile") || arguments.has("encoding") || arguments.has("results-only");
  if (summary.files_unchanged > 0 && reads_otherwise) {
    say("Files that were imported before stay as they were read then; to read one afresh, `walkover sources remove` it "
        "first.");
  }
  write_output(render_summary(summary, format, false));
  if (dry) {
    say("This was a dry run; nothing was written.");
  }
  return exit_status_of(summary);
}

}  // namespace

Command import_command() {
  Command command{
      .name = "import",
      .summary = "Read files, folders, archives or - (standard input), reconcile them, and load the database",
      .usage = "PATH...",
      .example = "walkover import inbox/\nwalkover import --event \"Spring Open\" games.pgn table.txt",
      .options = reading_options(),
      .run = run};
  command.options.insert(command.options.end(),
                         {{"dry-run", "", "Show what would happen, and write nothing"}, db_option});
  return command;
}

}  // namespace walkover
