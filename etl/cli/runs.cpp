#include "cli/importing.hpp"
#include "cli/options.hpp"
#include "cli/stored.hpp"
#include "pipeline/change.hpp"
#include "report/report.hpp"
#include "store/queries.hpp"
#include "store/read/history.hpp"

namespace walkover {
namespace {

int run_runs_list(const Arguments& arguments) {
  return show_rows(arguments, [limit = filter_of(arguments).limit](Transaction& transaction) {
    return run_query(transaction, "list_runs", limit);
  });
}

int run_runs_show(const Arguments& arguments) {
  const std::int32_t run = ids_of(arguments, "a run").front();
  return show(arguments, [&](Transaction& transaction, OutputFormat format) {
    Report report;
    report.add_record("run", table_of(required(run_query(transaction, "run_details", run), "run", run)));
    report.add_table("sources", "Sources", table_of(run_query(transaction, "run_sources", run)));
    report.add_table("changes", "Verdicts that changed",
                     table_of(changed_verdicts(transaction, {run, run}, false, std::nullopt)));
    return report.render(format);
  });
}

int run_runs_undo(const Arguments& arguments) {
  const std::int32_t decision = ids_of(arguments, "a run").front();
  Arguments signed_arguments = arguments;
  signed_arguments.options.try_emplace(std::string(why_option.name), std::vector<std::string>{"undone"});
  return change_by_decision("runs undo", signed_arguments, [&](Run& run) { return undo_decision(run, decision); });
}

}  // namespace

Command runs_command() {
  Command runs{.name = "runs",
               .summary = "List and show the commands that wrote, and undo a decision",
               .example = "walkover runs list"};
  runs.subcommands = {
      {.name = "list",
       .summary = "List the runs, the latest first",
       .example = "walkover runs list --limit 7",
       .options = {limit_option, format_option, db_option},
       .run = run_runs_list},
      {.name = "show",
       .summary = "Show a run with its sources and the verdicts that it changed",
       .usage = "RUN",
       .example = "walkover runs show 12",
       .options = {format_option, db_option},
       .run = run_runs_show},
      {.name = "undo",
       .summary = "Take back a decision",
       .usage = "RUN",
       .example = "walkover runs undo 12",
       .options = {who_option, why_option, dry_run_option, format_option, db_option},
       .run = run_runs_undo},
  };
  return runs;
}

}  // namespace walkover
