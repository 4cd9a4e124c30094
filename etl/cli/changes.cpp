#include <fmt/core.h>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/stored.hpp"
#include "input/text.hpp"
#include "store/read/history.hpp"

namespace walkover {
namespace {

/// Accepts only dates that start with the year. PostgreSQL would read 03/04/2026 as March or April, by its DateStyle.
bool is_unambiguous(std::string_view moment) {
  return moment == "today" || moment == "yesterday" ||
         (moment.size() >= 10 && whole_number(moment.substr(0, 4)) && moment[4] == '-');
}

RunSpan span_of(Transaction& transaction, const std::optional<std::string>& since) {
  if (!since) {
    return {latest_run(transaction)};
  }
  if (const auto run = whole_number(*since)) {
    if (*run > latest_run(transaction)) {
      throw Failure(fmt::format("there is no run {}; `walkover runs list` shows the ids", *run));
    }
    return {*run + 1};
  }
  try {
    if (is_unambiguous(*since)) {
      return runs_since(transaction, *since);
    }
  } catch (const DatabaseError& error) {
    if (!error.sqlstate().starts_with("22")) {
      throw;
    }
  }
  throw UsageError(
      fmt::format("--since cannot be '{}'; give a run's id, 2026-03-01, '2026-03-01 18:00' or yesterday", *since));
}

int run_changes_command(const Arguments& arguments) {
  const auto limit = filter_of(arguments).limit;
  return show_rows(arguments, [&](Transaction& transaction) {
    const RunSpan span = span_of(transaction, arguments.value("since"));
    const SpanTotals totals = totals_of(transaction, span);
    say(fmt::format("Runs: {}; new sources: {}; new games: {}; verdicts changed: {}.", totals.runs, totals.sources,
                    totals.new_games, totals.changes));
    return changed_verdicts(transaction, span, arguments.has("new"), limit);
  });
}

}  // namespace

Command changes_command() {
  return {.name = "changes",
          .summary = "List the verdicts that changed since a run or a date",
          .example = "walkover changes --since 2026-03-01\nwalkover changes --since 12 --new --format csv",
          .options = {{"since", "WHEN", "After this run, or from this date or time on; default: the latest run alone"},
                      {"new", "", "List the new games too"},
                      limit_option,
                      format_option,
                      db_option},
          .run = run_changes_command};
}

}  // namespace walkover
