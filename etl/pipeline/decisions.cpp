#include "pipeline/decisions.hpp"

#include <fmt/core.h>

#include "db/columns.hpp"
#include "match/context.hpp"
#include "model/error.hpp"
#include "model/sorted_groups.hpp"
#include "pipeline/change.hpp"
#include "pipeline/rematch.hpp"
#include "store/decisions/events.hpp"
#include "store/decisions/groups.hpp"
#include "store/lists/listed_players.hpp"
#include "store/queries.hpp"
#include "store/read/candidates.hpp"
#include "store/read/listings.hpp"

namespace walkover {
namespace {

void require_two(std::string_view things, RowIdList ids) {
  sort_unique(ids);
  if (ids.size() < 2) {
    throw UsageError(fmt::format("this needs two different {}; name both", things));
  }
}

/// Throws Failure unless `chosen` has only ids from `all` and leaves at least one out. Returns those that it leaves
/// out.
RowIdList require_part(RowIdList all, RowIdList chosen, std::string_view things, const std::string& show_command) {
  sort_unique(chosen);
  for (const std::int32_t id : chosen) {
    if (std::erase(all, id) == 0) {
      throw Failure(
          fmt::format("{} is not among the {} that `{}` lists; take the numbers from there", id, things, show_command));
    }
  }
  if (all.empty()) {
    throw Failure(fmt::format("those are all the {}, so nothing would be left; name fewer", things));
  }
  return all;
}

void require_players(Run& run, const RowIdList& players) {
  require_as_seen(run, {.players = players});
  refuse_only_listed(run.transaction(), players);
  require_stored(run.transaction(), "player", players);
}

void require_events(Run& run, const std::vector<EventId>& events) {
  require_as_seen(run, {.events = events});
  require_stored(run.transaction(), "event", events);
}

/// Copies each event's settings to all its headings, so that they survive the merge or split that follows.
void prepare_to_regroup(Run& run, const std::vector<EventId>& events) {
  require_events(run, events);
  spread_event_decisions(run.transaction(), never_regrouped(run.transaction(), events));
}

/// Matches the events of these names again. Merging or splitting names can change which records are the same game.
void rematch_players(Run& run, const RowIdList& names, std::vector<EventId> events = {}) {
  std::ranges::copy(events_of_names(run.transaction(), names, true), std::back_inserter(events));
  rematch(run, {.events = std::move(events), .decided_names = names});
}

}  // namespace

std::vector<EventId> events_with_names(Transaction& transaction, const std::vector<std::string>& names) {
  std::vector<std::uint64_t> keys;
  keys.reserve(names.size());
  for (const std::string& name : names) {
    keys.push_back(match::key_hash(match::event_key(name)));
  }
  return events_named(transaction, keys, false);
}

EventId merge_events(Run& run, const std::vector<EventId>& events) {
  require_two("events", events);
  prepare_to_regroup(run, events);
  const RowIdList headings = headings_of_events(run.transaction(), events);
  set_group_of_headings(run.transaction(), headings, run.counters().manual_group++);
  rematch(run, {.events = events, .search = true});
  return event_of_heading(run.transaction(), headings.front());
}

void separate_events(Run& run, const std::vector<EventId>& events) {
  require_two("events", events);
  prepare_to_regroup(run, events);
  for (const EventId event : events) {
    set_group_of_headings(run.transaction(), headings_of_events(run.transaction(), {event}),
                          run.counters().manual_group++);
  }
  rematch(run, {.events = events, .search = true});
}

EventId split_event(Run& run, EventId event, const std::vector<std::int32_t>& headings) {
  Transaction& transaction = run.transaction();
  prepare_to_regroup(run, {event});
  const RowIdList rest = require_part(headings_of_events(transaction, {event}), headings, "headings",
                                      fmt::format("walkover events show {}", event));
  set_group_of_headings(transaction, rest, run.counters().manual_group++);
  set_group_of_headings(transaction, headings, run.counters().manual_group++);
  rematch(run, {.events = {event}, .search = true});
  return event_of_heading(transaction, headings.front());
}

void alias_event(Run& run, EventId event, const std::string& alias) {
  Transaction& transaction = run.transaction();
  require_events(run, {event});
  const std::string name = name_of_event(transaction, event);
  const std::string key = match::event_key(alias);
  if (key.empty() || key == match::event_key(name) || alias.size() > max_name_bytes) {
    throw UsageError(
        "an alias needs a letter or a digit, must differ from the event's name, and cannot be longer than a name");
  }
  std::vector<std::string> former_names;
  for (const QueryRow& row : run_query(transaction, "event_aliases")) {
    if (match::event_key(row.text("name")) == key) {
      former_names.emplace_back(row.text("name"));
    }
  }
  add_alias(transaction, key, name, former_names);
  std::vector<EventId> events = events_with_names(transaction, {alias, name});
  events.push_back(event);
  rematch(run, {.events = std::move(events), .search = true});
}

void remove_event_alias(Run& run, const std::string& alias) {
  require_as_seen(run, {.events = events_with_names(run.transaction(), {alias})});
  if (!delete_alias(run.transaction(), match::event_key(alias))) {
    throw Failure(fmt::format("there is no alias '{}'; `walkover events alias` lists them", alias));
  }
  rematch(run, {.events = events_with_names(run.transaction(), {alias}), .search = true});
}

void decide_about_event(Run& run, EventId event, const std::function<void(EventDecision&)>& revise) {
  constexpr int longest_season_days = 300;
  Transaction& transaction = run.transaction();
  require_events(run, {event});
  EventDecision decision = decision_in_force(transaction, event);
  revise(decision);
  Date& first = decision.first_day;
  Date& last = decision.last_day;
  if (first.known() != last.known()) {
    const auto [own_first, own_last] = days_of_event(transaction, event);
    const Date from = first.known() ? first : own_first;
    const Date to = last.known() ? last : own_last;
    const bool fits =
        from.exact() && to.exact() && from <= to && to.last_day() - from.first_day() <= longest_season_days;
    std::tie(first, last) = fits ? std::pair(from, to) : std::pair(std::max(first, last), std::max(first, last));
  }
  if (first.known() && first.first_day() > last.last_day()) {
    throw Failure(
        fmt::format("the event would begin on {} and end on {}; give both --from and --to", first.text(), last.text()));
  }
  insert_event_decision(transaction, run.id(), event, decision, run.signature);
  rematch(run, {.events = {event}});
}

std::int32_t merge_players(Run& run, const std::vector<std::int32_t>& players) {
  Transaction& transaction = run.transaction();
  require_two("players", players);
  require_players(run, players);
  if (const std::string ids = rival_ids(transaction, players); !ids.empty()) {
    throw Failure(
        fmt::format("these players have the different ids {}, which are never merged; correct the id in its source and "
                    "import that again",
                    ids));
  }
  if (const GameId game = game_between(transaction, players); game != 0) {
    throw Failure(fmt::format("these players are opponents in game {}, so they are two people; check the ids", game));
  }
  const RowIdList names = names_of_players(transaction, players);
  set_group_of_names(transaction, names_of_players(transaction, players, true), run.counters().manual_group++);
  rematch_players(run, names);
  return player_of_names(transaction, names);
}

void separate_players(Run& run, const std::vector<std::int32_t>& players) {
  Transaction& transaction = run.transaction();
  require_two("players", players);
  require_players(run, players);
  for (const std::int32_t player : players) {
    set_group_of_names(transaction, names_of_players(transaction, {player}, true), run.counters().manual_group++);
  }
  rematch_players(run, names_of_players(transaction, players));
}

void split_player(Run& run, std::int32_t player, const std::vector<std::int32_t>& names) {
  Transaction& transaction = run.transaction();
  require_players(run, {player});
  const RowIdList all = first_column(run_query(transaction, "player_names", player));
  const RowIdList taking_part = names_of_players(transaction, {player});
  std::vector<EventId> labelled;
  if (!names.empty()) {
    const RowIdList rest = require_part(all, names, "names", fmt::format("walkover players show {}", player));
    set_group_of_names(transaction, rest, run.counters().manual_group++);
    set_group_of_names(transaction, names, run.counters().manual_group++);
  } else {
    labelled = delete_namesakes(transaction, taking_part);
    const std::uint64_t ungrouped = set_group_of_names(transaction, all, 0);
    if (ungrouped == 0 && labelled.empty()) {
      throw Failure(
          fmt::format("player {0} has no merge to undo; to part some names from the rest, give their numbers from "
                      "`walkover players show {0}`, or give --event",
                      player));
    }
  }
  rematch_players(run, taking_part, std::move(labelled));
}

void split_player_by_event(Run& run, std::int32_t player, const std::vector<EventId>& events) {
  Transaction& transaction = run.transaction();
  require_players(run, {player});
  require_stored(transaction, "event", events);
  const RowIdList names = names_of_players(transaction, {player});
  require_part(events_of_names(transaction, names, false), events, "events with rounds",
               fmt::format("walkover players show {}", player));
  add_namesakes(transaction, events, names, fmt::format("split {}", run.counters().manual_group++));
  rematch(run, {.events = events});
}

}  // namespace walkover
