#include "cli/importing.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "readers/people/read_register.hpp"
#include "report/rating_check.hpp"
#include "report/summary_text.hpp"

namespace walkover {
namespace {

int run_check_command(const Arguments& arguments) {
  fails_on_review(arguments);
  RunOptions options = run_options("check", arguments);
  options.describes_events = arguments.has("for-rating");
  if (arguments.has("members") && !options.describes_events) {
    throw UsageError("--members goes with --for-rating; add that");
  }
  const auto file = arguments.value("members");
  const match::Register members(options.weights.value_or(match::Weights()),
                                file ? read_register(*file).members : std::vector<Member>());
  const Summary summary = import_nowhere(arguments, {input_group_of(arguments)}, std::move(options));
  const OutputFormat format = output_format(arguments);
  if (!arguments.has("for-rating") || format == OutputFormat::table) {
    write_output(render_summary(summary, format, true));
  }
  if (arguments.has("for-rating")) {
    const RatingCheck check = check_for_rating(summary, members);
    if (format != OutputFormat::table || !check.table.rows.empty()) {
      write_output((format == OutputFormat::table ? "\nFor rating\n" : "") + render(check.table, format));
    }
    say(check.blocking == 0 ? "Nothing would block rating these games."
                            : fmt::format("Things that would block rating: {}.", check.blocking));
    if (const int status = exit_status_of(summary, arguments, findings_to_review(summary)); check.blocking > 0) {
      return status == exit_done ? exit_review : status;
    }
  }
  return exit_status_of(summary, arguments, findings_to_review(summary));
}

}  // namespace

Command check_command() {
  Command command{.name = "check",
                  .summary = "Read files as import does and report on them, with no database",
                  .usage = "PATH...",
                  .example = "walkover check round1.pgn crosstable.trf",
                  .options = reading_options(),
                  .run = run_check_command};
  command.options.insert(command.options.end(),
                         {sites_option,
                          {"for-rating", "", "Say what would block rating, and exit with 4 if anything would"},
                          {"members", "FILE", "With --for-rating: name the players who are not in this register"},
                          fail_on_option});
  return command;
}

}  // namespace walkover
