#include <fmt/core.h>

#include "cli/shared_options.hpp"
#include "cli/stored.hpp"
#include "report/report.hpp"
#include "report/suggestions.hpp"
#include "store/decisions/curate.hpp"

namespace walkover {
namespace {

int run_players_list(const Arguments& arguments) {
  const Filter filter = filter_of(arguments);
  // Nobody who types `players list` wants a million rows.
  const bool listed = filter.text || arguments.has("all");
  return show_rows(arguments, [&](Transaction& transaction) { return list_players(transaction, filter, listed); });
}

int run_players_show(const Arguments& arguments) {
  const std::int32_t player = ids_of(arguments, "a player").front();
  const auto limit = filter_of(arguments).limit;
  return show(arguments, [&](Transaction& transaction, OutputFormat format) {
    Report report;
    report.add_record("player", table_of(required(player_details(transaction, player), "player", player)));
    report.add_table("names", "Names", table_of(player_names(transaction, player)));
    report.add_table("ratings", "Ratings", table_of(player_ratings(transaction, player, limit)));
    report.add_table("rounds", "Rounds", table_of(player_rounds(transaction, player, limit)));
    return report.render(format);
  });
}

int run_suggest(const Arguments& arguments) {
  const std::vector<std::int32_t> player = ids_of(arguments, "a player");
  const auto limit = filter_of(arguments).limit;
  return show_table(arguments, [&](Transaction& transaction) {
    if (!player.empty()) {
      required(player_details(transaction, player.front()), "player", player.front());
    }
    ResultTable table =
        suggest_players(transaction, player.empty() ? std::nullopt : std::optional<std::int64_t>(player.front()));
    table.rows.resize(std::min(table.rows.size(), static_cast<std::size_t>(limit.value_or(INT32_MAX))));
    return table;
  });
}

int run_players_merge(const Arguments& arguments) {
  const std::vector<std::int32_t> players = ids_of(arguments, "a player");
  return change("players merge", arguments, [&](Run& run) {
    return fmt::format("They are now player {0}; `walkover players split {0}` undoes this.",
                       merge_players(run, players));
  });
}

int run_players_split(const Arguments& arguments) {
  const std::vector<std::int32_t> ids = ids_of(arguments, "a player or a name");
  return change("players split", arguments, [&](Run& run) {
    split_player(run, ids.front(), {ids.begin() + 1, ids.end()});
    return ids.size() == 1 ? "The decisions about this player are undone."
                           : "Those names are now a player apart from the rest.";
  });
}

}  // namespace

Command players_command() {
  Command players{
      .name = "players", .summary = "List, show, merge and split players", .example = "walkover players list"};
  players.subcommands = {
      {.name = "list",
       .summary = "List the players of events, or anyone with a text in a name or with a FIDE id",
       .usage = "[TEXT]",
       .example = "walkover players list alder",
       .options = {{"all", "", "Also those whom only rating lists name"}, limit_option, format_option, db_option},
       .run = run_players_list},
      {.name = "show",
       .summary = "Show a player's names, what ties each to them, their ratings and their rounds",
       .usage = "PLAYER",
       .example = "walkover players show 12",
       .options = {limit_option, format_option, db_option},
       .run = run_players_show},
      {.name = "suggest",
       .summary = "List pairs of players who may be one",
       .usage = "[PLAYER]",
       .example = "walkover players suggest",
       .options = {limit_option, format_option, db_option},
       .run = run_suggest},
      {.name = "merge",
       .summary = "Make one player of several, whose names then stand for each other",
       .usage = "PLAYER PLAYER...",
       .example = "walkover players merge 12 40",
       .options = {format_option, db_option},
       .run = run_players_merge},
      {.name = "split",
       .summary = "Undo a player's merges, or part from them some names that `players show` lists",
       .usage = "PLAYER [NAME...]",
       .example = "walkover players split 12\nwalkover players split 12 57",
       .options = {format_option, db_option},
       .run = run_players_split},
  };
  return players;
}

}  // namespace walkover
