#include <fmt/core.h>

#include "cli/shared_options.hpp"
#include "cli/stored.hpp"
#include "pipeline/decisions.hpp"
#include "report/report.hpp"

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
    report.add_record("source", table_of(required(source_details(transaction, source), "source", source)));
    report.add_table("events", "Events", table_of(source_events(transaction, source)));
    report.add_table("findings", "Findings", table_of(source_findings(transaction, source)));
    return report.render(format);
  });
}

int run_sources_remove(const Arguments& arguments) {
  const std::vector<std::int32_t> sources = ids_of(arguments, "a source");
  return change("sources remove", arguments, [&](Run& run) {
    std::uint64_t rulings = 0;
    for (const std::int32_t source : sources) {
      rulings += remove_source(run, source);
    }
    if (rulings > 0 && !arguments.has("force")) {
      throw Failure(
          fmt::format("games that no other source has would go, and their rulings ({}) with them; import the "
                      "replacement first, or add --force",
                      rulings));
    }
    return fmt::format("Sources removed: {}.", sources.size());
  });
}

}  // namespace

Command sources_command() {
  Command sources{
      .name = "sources", .summary = "List, show and remove the imported files", .example = "walkover sources list"};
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
      {.name = "remove",
       .summary = "Remove sources, leaving the verdicts as if they had never come",
       .usage = "SOURCE...",
       .example = "walkover sources remove 2 --dry-run",
       .options = {{"dry-run", "", "List what would change, and write nothing"},
                   {"force", "", "Even if rulings go with their games"},
                   format_option,
                   db_option},
       .run = run_sources_remove},
  };
  return sources;
}

}  // namespace walkover
