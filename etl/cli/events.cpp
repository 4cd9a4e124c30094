#include <fmt/core.h>

#include "cli/shared_options.hpp"
#include "cli/stored.hpp"
#include "input/encoding.hpp"
#include "pipeline/decisions.hpp"
#include "report/report.hpp"

namespace walkover {
namespace {

int run_events_list(const Arguments& arguments) {
  return show_rows(arguments, [filter = filter_of(arguments)](Transaction& transaction) {
    return list_events(transaction, filter);
  });
}

int run_events_show(const Arguments& arguments) {
  const EventId event = ids_of(arguments, "an event").front();
  const auto limit = filter_of(arguments).limit;
  return show(arguments, [&](Transaction& transaction, OutputFormat format) {
    Report report;
    report.add_record("event", table_of(required(list_events(transaction, {.events = {event}}), "event", event)));
    report.add_table("headings", "What the sources call it", table_of(event_headings(transaction, event)));
    report.add_table("matches", "Why they are one event", table_of(event_matches(transaction, event)));
    report.add_table("player_matches", "Why names are one player", table_of(event_player_matches(transaction, event)));
    report.add_table("games", "Games", table_of(event_games(transaction, event, limit)));
    return report.render(format);
  });
}

int run_events_merge(const Arguments& arguments) {
  const std::vector<EventId> events = ids_of(arguments, "an event");
  return change("events merge", arguments,
                [&](Run& run) { return fmt::format("They are now event {}.", merge_events(run, events)); });
}

int run_events_separate(const Arguments& arguments) {
  const std::vector<EventId> events = ids_of(arguments, "an event");
  return change("events separate", arguments, [&](Run& run) {
    separate_events(run, events);
    return "These events now stay apart; `walkover events merge` undoes this.";
  });
}

int run_events_split(const Arguments& arguments) {
  const std::vector<std::int32_t> ids = ids_of(arguments, "an event or a heading");
  return change("events split", arguments, [&](Run& run) {
    return fmt::format("Those headings are now event {}, apart from the rest.",
                       split_event(run, ids.front(), {ids.begin() + 1, ids.end()}));
  });
}

int run_events_alias(const Arguments& arguments) {
  const std::vector<std::string>& operands = arguments.operands;
  if (const auto alias = arguments.value("remove"); alias && operands.empty()) {
    return change("events alias", arguments, [&](Run& run) {
      remove_event_alias(run, decode(*alias).text);
      return "The alias is removed.";
    });
  }
  if (operands.empty()) {
    return show_rows(arguments, event_aliases);
  }
  if (operands.size() != 2 || arguments.has("remove")) {
    throw UsageError(
        "an alias needs an event and a name, and --remove needs neither; see `walkover events alias --help`");
  }
  const EventId event = ids_of({{operands.front()}}, "an event").front();
  return change("events alias", arguments, [&](Run& run) {
    alias_event(run, event, decode(operands[1]).text);
    return fmt::format("'{}' now stands for this event's name.", operands[1]);
  });
}

}  // namespace

Command events_command() {
  Command events{
      .name = "events", .summary = "List, show, merge, split and name events", .example = "walkover events list"};
  events.subcommands = {
      {.name = "list",
       .summary = "List the events, or those with a text in their name",
       .usage = "[TEXT]",
       .example = "walkover events list open",
       .options = {limit_option, format_option, db_option},
       .run = run_events_list},
      {.name = "show",
       .summary = "Show an event, what its sources call it, and its games",
       .usage = "EVENT",
       .example = "walkover events show 3",
       .options = {limit_option, format_option, db_option},
       .run = run_events_show},
      {.name = "merge",
       .summary = "Make one event of several, for good",
       .usage = "EVENT EVENT...",
       .example = "walkover events merge 3 4",
       .options = {format_option, db_option},
       .run = run_events_merge},
      {.name = "separate",
       .summary = "Say that events which may be one are not",
       .usage = "EVENT EVENT...",
       .example = "walkover events separate 3 4",
       .options = {format_option, db_option},
       .run = run_events_separate},
      {.name = "split",
       .summary = "Make an event of its own from some of the headings that `events show` lists",
       .usage = "EVENT HEADING...",
       .example = "walkover events split 3 12 13",
       .options = {format_option, db_option},
       .run = run_events_split},
      {.name = "alias",
       .summary = "Read another name as this event's name, now and later; alone, list the aliases",
       .usage = "[EVENT] [NAME]",
       .example = "walkover events alias 3 \"Nat. Ch. Open A\"",
       .options = {{"remove", "NAME", "Forget this alias"}, format_option, db_option},
       .run = run_events_alias},
  };
  return events;
}

}  // namespace walkover
