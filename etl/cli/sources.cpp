#include <fmt/core.h>

#include "cli/importing.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/stored.hpp"
#include "pipeline/removal.hpp"
#include "pipeline/reread.hpp"
#include "report/report.hpp"
#include "store/queries.hpp"

namespace walkover {
namespace {

int run_sources_list(const Arguments& arguments) {
  return show_rows(arguments, [filter = filter_of(arguments)](Transaction& transaction) {
    return list_sources(transaction, filter);
  });
}

int run_sources_show(const Arguments& arguments) {
  const std::int32_t source = ids_of(arguments, "a source").front();
  return show(arguments, [&](Transaction& transaction, OutputFormat format) {
    Report report;
    report.add_record("source", table_of(required(run_query(transaction, "source_details", source), "source", source)));
    report.add_table("events", "Events", table_of(run_query(transaction, "source_events", source)));
    report.add_table("findings", "Findings", table_of(run_query(transaction, "source_findings", source)));
    return report.render(format);
  });
}

int run_sources_remove(const Arguments& arguments) {
  const std::vector<std::int32_t> sources = ids_of(arguments, "a source");
  return change_by_decision("sources remove", arguments, [&](Run& run) {
    const std::uint64_t rulings = remove_sources(run, sources);
    if (rulings > 0 && !arguments.has("force")) {
      throw Failure(
          fmt::format("games that no other source has would go, and their rulings ({}) with them; import the "
                      "replacement first, or add --force",
                      rulings));
    }
    return fmt::format(
        "Sources removed: {}.{}", std::set(sources.begin(), sources.end()).size(),
        run.can_be_undone ? "" : " This cannot be undone, as an earlier version had games that no later one has.");
  });
}

int run_sources_reread(const Arguments& arguments) {
  const std::vector<std::int32_t> sources = ids_of(arguments, "a source");
  const bool new_options =
      std::ranges::any_of(std::array{"event", "profile", "encoding", "results-only", "vocabulary", "no-options"},
                          [&](const char* option) { return arguments.has(option); });
  if (new_options && sources.empty()) {
    throw UsageError("options would apply to every source; name the sources that they are for");
  }
  Arguments reading = arguments;
  reading.operands.clear();
  const ImportOptions options = input_group_of(reading).options;
  const Summary summary =
      import_as_run("sources reread", arguments, {}, [&](Run& run, std::vector<InputGroup>& groups) {
        if (run.has_database()) {
          groups = groups_to_reread(run, sources, options, !new_options);
        }
      });
  report_import(summary, arguments);
  return exit_status_of(summary, arguments, findings_to_review(summary));
}

std::vector<Option> reread_options() {
  std::vector<Option> options = reading_options();
  options.insert(
      options.end(),
      {{"no-options", "", "Forget the options that they were read with"}, dry_run_option, fail_on_option, db_option});
  return options;
}

}  // namespace

Command sources_command() {
  Command sources{.name = "sources",
                  .summary = "List, show, read again and remove the imported files",
                  .example = "walkover sources list"};
  sources.subcommands = {
      {.name = "list",
       .summary = "List the sources, or those with a text in their path",
       .usage = "[TEXT]",
       .example = "walkover sources list round",
       .options = {limit_option, format_option, db_option},
       .run = run_sources_list},
      {.name = "show",
       .summary = "Show a source with its events and findings",
       .usage = "SOURCE",
       .example = "walkover sources show 2",
       .options = {format_option, db_option},
       .run = run_sources_show},
      {.name = "reread",
       .summary = "Read stored sources again with today's readers, keeping ids and rulings",
       .usage = "[SOURCE...]",
       .example = "walkover sources reread --dry-run\nwalkover sources reread 2 --encoding windows-1250",
       .options = reread_options(),
       .run = run_sources_reread},
      {.name = "remove",
       .summary = "Remove sources, leaving the verdicts as if they had never come",
       .usage = "SOURCE...",
       .example = "walkover sources remove 2 --dry-run",
       .options = with_decision_options({{"force", "", "Even if rulings go with their games"}}),
       .run = run_sources_remove},
  };
  return sources;
}

}  // namespace walkover
