#include <fmt/format.h>

#include "cli/options.hpp"
#include "cli/stored.hpp"
#include "input/encoding.hpp"
#include "pipeline/decisions.hpp"
#include "report/report.hpp"
#include "store/decisions/events.hpp"
#include "store/decisions/groups.hpp"
#include "store/queries.hpp"

namespace walkover {
namespace {

int run_events_list(const Arguments& arguments) {
  return show_rows(arguments, [filter = filter_of(arguments)](Transaction& transaction) {
    return list_events(transaction, filter);
  });
}

int run_events_show(const Arguments& arguments) {
  const auto limit = filter_of(arguments).limit;
  return show(arguments, [&](Transaction& transaction, OutputFormat format) {
    const EventId event = event_meant(transaction, arguments.operands.front());
    Report report;
    report.add_record("event", table_of(required(list_events(transaction, {.events = {event}}), "event", event)));
    report.add_table("decisions", "What users have set", table_of(run_query(transaction, "event_decisions", event)));
    report.add_table("headings", "What the sources call it", table_of(run_query(transaction, "event_headings", event)));
    report.add_table("matches", "Why they are one event", table_of(run_query(transaction, "event_matches", event)));
    report.add_table("player_matches", "Why names are one player",
                     table_of(run_query(transaction, "event_player_matches", event)));
    report.add_table("games", "Games", table_of(run_query(transaction, "event_games", event, limit)));
    return report.render(format);
  });
}

int run_events_merge(const Arguments& arguments) {
  return change_by_decision("events merge", arguments, [&](Run& run) {
    const EventId event = merge_events(run, each_event_meant(run.transaction(), arguments.operands));
    const EventDecision decision = decision_in_force(run.transaction(), event);
    return fmt::format("They are now event {}.{}", event,
                       decision.run == 0
                           ? ""
                           : fmt::format(" What was last set for one of them holds for all of it, so it is {}.",
                                         decision.excluded ? "excluded from rating" : "not excluded"));
  });
}

int run_events_separate(const Arguments& arguments) {
  return change_by_decision("events separate", arguments, [&](Run& run) {
    const std::vector<EventId> events = each_event_meant(run.transaction(), arguments.operands);
    separate_events(run, events);
    return fmt::format("Events {} now stay apart; `walkover events merge` undoes this.", fmt::join(events, " and "));
  });
}

int run_events_split(const Arguments& arguments) {
  const std::vector<std::int32_t> headings = ids_of(arguments, "a heading", 1);
  return change_by_decision("events split", arguments, [&](Run& run) {
    return fmt::format("Those headings are now event {}, apart from the rest.",
                       split_event(run, event_meant(run.transaction(), arguments.operands.front()), headings));
  });
}

int run_events_alias(const Arguments& arguments) {
  const std::vector<std::string>& operands = arguments.operands;
  if (const auto alias = arguments.value("remove"); alias && operands.empty()) {
    return change_by_decision("events alias", arguments, [&](Run& run) {
      remove_event_alias(run, decode(*alias).text);
      return fmt::format("The alias '{}' is removed.", decode(*alias).text);
    });
  }
  if (operands.empty()) {
    return show_rows(arguments, [](Transaction& transaction) { return run_query(transaction, "event_aliases"); });
  }
  if (operands.size() != 2 || arguments.has("remove")) {
    throw UsageError(
        "an alias needs an event and a name, and --remove needs neither; see `walkover events alias --help`");
  }
  return change_by_decision("events alias", arguments, [&](Run& run) {
    const EventId event = event_meant(run.transaction(), operands.front());
    const std::string name = name_of_event(run.transaction(), event);
    const std::string alias = decode(operands[1]).text;
    alias_event(run, event, alias);
    return fmt::format("'{}' now stands for '{}'.", alias, name);
  });
}

/// Changes the decision about the event that the first operand names. `done` follows the event's name in the sentence.
int change_event(std::string_view command, const Arguments& arguments, const std::string& done,
                 const std::function<void(EventDecision&)>& revise) {
  return change_by_decision(command, arguments, [&](Run& run) {
    const EventId event = event_meant(run.transaction(), arguments.operands.front());
    const std::string name = name_of_event(run.transaction(), event);
    decide_about_event(run, event, revise);
    return fmt::format("Event {}, '{}', {}", event, name, done);
  });
}

int run_events_set(const Arguments& arguments) {
  const bool sets_something = std::ranges::any_of(std::array{"name", "from", "to", "kind", "period"},
                                                  [&](const char* option) { return arguments.has(option); });
  if (!sets_something && !arguments.has("clear")) {
    throw UsageError("there is nothing to set; give --name, --from, --to, --kind, --period or --clear");
  }
  const EventDecision given{.name = option_text(arguments, "name"),
                            .first_day = date_of(arguments, "from"),
                            .last_day = date_of(arguments, "to"),
                            .kind = choice_of<RatingKind>(arguments, "kind"),
                            .period = month_option(arguments, "period")};
  if (arguments.has("name") && (given.name.empty() || given.name.size() > max_name_bytes)) {
    throw UsageError(fmt::format("--name needs a name, of {} bytes at most", max_name_bytes));
  }
  return change_event(
      "events set", arguments,
      sets_something ? "is set so, whatever its sources say now or later." : "follows its sources again.",
      [&](EventDecision& decision) {
        if (arguments.has("clear")) {
          decision = {.excluded = decision.excluded};
        }
        decision.name = given.name.empty() ? decision.name : given.name;
        decision.first_day = given.first_day.known() ? given.first_day : decision.first_day;
        decision.last_day = given.last_day.known() ? given.last_day : decision.last_day;
        decision.kind = given.kind ? given.kind : decision.kind;
        decision.period = given.period.known() ? given.period : decision.period;
      });
}

int run_events_exclude(const Arguments& arguments) {
  return change_event("events exclude", arguments,
                      "is excluded, so none of its games is rated; `walkover events include` undoes this.",
                      [](EventDecision& decision) { decision.excluded = true; });
}

int run_events_include(const Arguments& arguments) {
  return change_event("events include", arguments, "is included, so the rules decide again which games are rated.",
                      [](EventDecision& decision) { decision.excluded = false; });
}

}  // namespace

Command events_command() {
  Command events{.name = "events",
                 .summary = "List, show, correct, exclude, merge and split events",
                 .example = "walkover events list"};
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
      {.name = "set",
       .summary = "Correct an event's name, dates, kind or rating period",
       .usage = "EVENT",
       .example = "walkover events set 3 --from 2026-03-06 --to 2026-03-08\nwalkover events set 3 --kind rapid "
                  "--period 2026-04",
       .options = with_decision_options({{"name", "NAME", "Its name"},
                                         {"from", "DATE", "Its first day"},
                                         {"to", "DATE", "Its last day"},
                                         {"kind", "KIND", "standard, rapid or blitz, whatever its time control"},
                                         {"period", "MONTH", "The month in which it is rated"},
                                         {"clear", "", "Forget what was set before"}}),
       .run = run_events_set},
      {.name = "exclude",
       .summary = "Take an event out of rating",
       .usage = "EVENT",
       .example = "walkover events exclude 3 --why \"a training event\"",
       .options = with_decision_options(),
       .run = run_events_exclude},
      {.name = "include",
       .summary = "Take an excluded event back into rating",
       .usage = "EVENT",
       .example = "walkover events include 3",
       .options = with_decision_options(),
       .run = run_events_include},
      {.name = "merge",
       .summary = "Make one event of several, for good",
       .usage = "EVENT EVENT...",
       .example = "walkover events merge 3 4",
       .options = with_decision_options(),
       .run = run_events_merge},
      {.name = "separate",
       .summary = "Say that events which may be one are not",
       .usage = "EVENT EVENT...",
       .example = "walkover events separate 3 4",
       .options = with_decision_options(),
       .run = run_events_separate},
      {.name = "split",
       .summary = "Make an event of its own from some of the headings that `events show` lists",
       .usage = "EVENT HEADING...",
       .example = "walkover events split 3 12 13",
       .options = with_decision_options(),
       .run = run_events_split},
      {.name = "alias",
       .summary = "Read another name as this event's name, now and later; alone, list the aliases",
       .usage = "[EVENT] [NAME]",
       .example = "walkover events alias 3 \"Nat. Ch. Open A\"",
       .options = with_decision_options({{"remove", "NAME", "Forget this alias"}}),
       .run = run_events_alias},
  };
  return events;
}

}  // namespace walkover
