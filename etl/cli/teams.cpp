#include <fmt/core.h>

#include "cli/options.hpp"
#include "cli/stored.hpp"
#include "input/text.hpp"
#include "model/error.hpp"
#include "report/teams.hpp"
#include "store/queries.hpp"

namespace walkover {
namespace {

int run_teams(const Arguments& arguments, std::string_view query) {
  return show(arguments, [&](Transaction& transaction, OutputFormat format) {
    std::vector<EventId> events;
    for (const std::string& typed : arguments.operands) {
      const std::vector<EventId> meant = events_meant(transaction, typed);
      if (run_query(transaction, "team_standings", meant).empty()) {
        throw Failure(fmt::format("no source of '{}' has team matches; import its match cards, with both teams' names",
                                  excerpt(typed)));
      }
      events.insert(events.end(), meant.begin(), meant.end());
    }
    return render_team_rows(run_query(transaction, query, events), format);
  });
}

}  // namespace

Command teams_command() {
  Command teams{.name = "teams",
                .summary = "Show a league's table, its matches and its defaults",
                .example = "walkover teams standings"};
  teams.subcommands = {
      {.name = "standings",
       .summary = "Rank the teams of these events, or of every team event",
       .usage = "[EVENT...]",
       .example = "walkover teams standings \"Division 1\"",
       .options = {format_option, db_option},
       .run = [](const Arguments& arguments) { return run_teams(arguments, "team_standings"); }},
      {.name = "matches",
       .summary = "List the matches with their scores",
       .usage = "[EVENT...]",
       .example = "walkover teams matches 3",
       .options = {format_option, db_option},
       .run = [](const Arguments& arguments) { return run_teams(arguments, "team_matches"); }},
      {.name = "defaults",
       .summary = "List each board that a team defaulted",
       .usage = "[EVENT...]",
       .example = "walkover teams defaults 3 --format csv",
       .options = {format_option, db_option},
       .run = [](const Arguments& arguments) { return run_teams(arguments, "team_defaults"); }},
  };
  return teams;
}

}  // namespace walkover
