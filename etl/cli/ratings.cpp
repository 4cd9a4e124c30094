#include <fmt/core.h>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "model/error.hpp"
#include "report/ratings.hpp"

namespace walkover {
namespace {

int run_ratings_command(const Arguments& arguments) {
  if (!arguments.has("period")) {
    throw UsageError("ratings needs the month in which the games were played; add --period 2026-03");
  }
  const OutputFormat format = output_format(arguments);
  const auto part = choice_of<RatingsPart>(arguments, "part");
  RatingsRequest request{.month = month_option(arguments, "period"),
                         .regulations = rating::load_regulations(arguments.value("regulations").value_or("")),
                         .kind = choice_of<RatingKind>(arguments, "kind"),
                         .rate_as = choice_of<RatingKind>(arguments, "rate-as")};
  const std::string month = request.month.text();
  Database database = open_for_reading(arguments);
  Transaction transaction(database, Access::read);
  request.selection = selection_of(arguments, transaction);
  const RatingsReport report(transaction, std::move(request));

  write_output(part ? render(report.table(*part), format) : report.render(format));
  const auto count = [&](RatingsPart counted) { return report.table(counted).rows.size(); };
  if (count(RatingsPart::changes) + count(RatingsPart::first_ratings) == 0) {
    say(fmt::format("No rated game counts in {}; `walkover events list` shows when the events were played.", month));
  }
  if (part && count(RatingsPart::held) + count(RatingsPart::left_out) + count(RatingsPart::assumptions) > 0) {
    say(fmt::format("Games on hold: {}. Assumptions: {}. Without --part, these and the games left out are listed.",
                    count(RatingsPart::held), count(RatingsPart::assumptions)));
  }
  return exit_done;
}

}  // namespace

Command ratings_command() {
  std::vector<Option> options = with_selection_options(
      {{"period", "MONTH", "The month in which the games were played: 2026-03, current or previous"},
       {"part", "PART", "Only changes, first_ratings, hidden_forfeits, held, left_out, assumptions or games"},
       {"kind", "KIND", "Only standard, rapid or blitz ratings"}},
      {{"rate-as", "KIND", "Rate the games as standard, rapid or blitz, whatever their time control"},
       {"regulations", "FILE", "Use this file's tables and rules in place of FIDE's"},
       format_option,
       db_option});
  // --period already selects the dates, so --from and --to are left out.
  std::erase_if(options, [](const Option& option) { return option.name == "from" || option.name == "to"; });
  return {.name = "ratings",
          .summary = "Work out a month's FIDE rating changes and first ratings",
          .example =
              "walkover ratings --period 2026-03\n"
              "walkover ratings --period 2026-03 --part changes --format csv\n"
              "walkover ratings --period 2026-03 --part games --player alder",
          .options = std::move(options),
          .run = run_ratings_command};
}

}  // namespace walkover
