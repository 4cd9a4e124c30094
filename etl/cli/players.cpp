#include <fmt/format.h>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/stored.hpp"
#include "input/text.hpp"
#include "pipeline/decisions.hpp"
#include "pipeline/members.hpp"
#include "report/report.hpp"
#include "report/suggestions.hpp"
#include "store/lists/periods.hpp"
#include "store/queries.hpp"

namespace walkover {
namespace {

int run_players_list(const Arguments& arguments) {
  const Filter filter = filter_of(arguments);
  // Nobody who types `players list` wants a million rows.
  const bool listed = filter.text || arguments.has("all");
  return show_rows(arguments, [&](Transaction& transaction) { return list_players(transaction, filter, listed); });
}

int run_players_show(const Arguments& arguments) {
  const auto limit = filter_of(arguments).limit;
  return show(arguments, [&](Transaction& transaction, OutputFormat format) {
    const std::int32_t player = player_meant(transaction, arguments.operands.front());
    Report report;
    report.add_record("player", table_of(required(run_query(transaction, "player_details", player), "player", player)));
    report.add_table("names", "Names", table_of(run_query(transaction, "player_names", player)));
    report.add_table("matches", "Why they are one player",
                     table_of(run_query(transaction, "player_matches", player, limit)));
    report.add_table("lists", "Ratings in your lists",
                     table_of(run_query(transaction, "latest_list_ratings", player, "")));
    report.add_table("ratings", "Ratings", table_of(run_query(transaction, "player_ratings", player, limit)));
    report.add_table("rounds", "Rounds", table_of(run_query(transaction, "player_rounds", player, limit)));
    return report.render(format);
  });
}

int run_suggest(const Arguments& arguments) {
  const auto limit = filter_of(arguments).limit;
  return show_table(arguments, [&](Transaction& transaction) {
    const std::vector<std::int32_t> player = each_player_meant(transaction, arguments.operands);
    auto [table, crowded, cut] = suggest_players(transaction, player.empty() ? 0 : player.front());
    if (crowded > 0) {
      say(
          fmt::format("Names that share a surname and an initial with too many others were compared only where two "
                      "whole words agree: {}.",
                      crowded));
    }
    if (cut > 0) {
      say(fmt::format(
          "Players with more than the {} suggestions shown, which `walkover players suggest PLAYER` lists: {}.",
          most_suggestions_per_player, cut));
    }
    table.rows.resize(std::min(table.rows.size(), static_cast<std::size_t>(limit.value_or(INT32_MAX))));
    return table;
  });
}

int run_players_merge(const Arguments& arguments) {
  return change_by_decision("players merge", arguments, [&](Run& run) {
    return fmt::format("They are now player {0}; `walkover players split {0}` undoes this.",
                       merge_players(run, each_player_meant(run.transaction(), arguments.operands)));
  });
}

int run_players_separate(const Arguments& arguments) {
  return change_by_decision("players separate", arguments, [&](Run& run) {
    const std::vector<std::int32_t> players = each_player_meant(run.transaction(), arguments.operands);
    separate_players(run, players);
    return fmt::format("Players {} now stay apart; `walkover players merge` undoes this.", fmt::join(players, " and "));
  });
}

int run_players_split(const Arguments& arguments) {
  const std::vector<std::int32_t> names = ids_of(arguments, "a name", 1);
  if (arguments.has("event") && !names.empty()) {
    throw UsageError("a player is split either by names or by --event; give one of the two");
  }
  return change_by_decision("players split", arguments, [&](Run& run) {
    const std::int32_t player = player_meant(run.transaction(), arguments.operands.front());
    if (arguments.has("event")) {
      split_player_by_event(run, player, each_event_meant(run.transaction(), arguments.values("event")));
      return "In those events, this is now a player apart from the rest.";
    }
    split_player(run, player, names);
    return names.empty() ? "The decisions about this player are undone."
                         : "Those names are now a player apart from the rest.";
  });
}

int run_players_assign(const Arguments& arguments) {
  if (arguments.has("withdraw") == (arguments.operands.size() == 2)) {
    throw UsageError("give the member, or none, or else --withdraw");
  }
  return change_by_decision("players assign", arguments, [&](Run& run) -> std::string {
    const std::int32_t player = player_meant(run.transaction(), arguments.operands.front());
    const std::vector<EventId> events = each_event_meant(run.transaction(), arguments.values("event"));
    if (arguments.has("withdraw")) {
      withdraw_assignment(run, player, events);
      return "The register decides again who this player is.";
    }
    const std::string& typed = arguments.operands[1];
    const Member* member =
        assign_player(run, player, fold(typed) == "none" ? typed : member_meant(run.transaction(), typed), events);
    return fmt::format("{} {}.", events.empty() ? "This player is" : "In those events, this player is",
                       member != nullptr ? fmt::format("member {}, {}", member->id, member->name) : "no member");
  });
}

}  // namespace

Command players_command() {
  Command players{
      .name = "players", .summary = "List, show, assign, merge and split players", .example = "walkover players list"};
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
      {.name = "assign",
       .summary = "Say which member of the register a player is, or none",
       .usage = "PLAYER [MEMBER]",
       .example = "walkover players assign 12 701\nwalkover players assign 12 none --event 3",
       .options = with_decision_options(
           {{"event", "EVENT", "Only in this event", true}, {"withdraw", "", "Forget the player's assignments"}}),
       .run = run_players_assign},
      {.name = "merge",
       .summary = "Make one player of several, whose names then stand for each other",
       .usage = "PLAYER PLAYER...",
       .example = "walkover players merge 12 40",
       .options = with_decision_options(),
       .run = run_players_merge},
      {.name = "separate",
       .summary = "Say that players who may be one are not",
       .usage = "PLAYER PLAYER...",
       .example = "walkover players separate 12 40",
       .options = with_decision_options(),
       .run = run_players_separate},
      {.name = "split",
       .summary = "Undo a player's merges, or part from them some of their names or events",
       .usage = "PLAYER [NAME...]",
       .example = "walkover players split 12\nwalkover players split 12 57\nwalkover players split 12 --event 3",
       .options = with_decision_options({{"event", "EVENT", "In this event, the name is somebody else", true}}),
       .run = run_players_split},
  };
  return players;
}

}  // namespace walkover
