#include "store/decisions/curate.hpp"

#include <fmt/core.h>

#include "match/groups.hpp"
#include "store/grown_sources.hpp"
#include "store/lists/listed_players.hpp"
#include "store/lists/save_list.hpp"
#include "store/read/listings.hpp"
#include "store/write/save_players.hpp"

namespace walkover {
namespace {

using Ids = std::vector<std::int32_t>;

Ids ids_of(const QueryRows& rows) {
  Ids ids;
  for (const QueryRow& row : rows) {
    ids.push_back(row.get<std::int32_t>(0));
  }
  return ids;
}

/// `thing` is "event", "player" or "source", which also names its table, its key and its command.
void require(Transaction& transaction, std::string_view thing, const Ids& ids) {
  const QueryRows missing = transaction.query(
      fmt::format(
          "SELECT id FROM unnest($1::integer[]) id WHERE NOT EXISTS (SELECT FROM walkover.{0}s WHERE {0}_id = id)",
          thing),
      ids);
  if (!missing.empty()) {
    throw Failure(fmt::format("there is no {0} {1}; `walkover {0}s list` shows the ids", thing, missing[0].text(0)));
  }
}

void require_two(std::string_view things, Ids ids) {
  match::sort_unique(ids);
  if (ids.size() < 2) {
    throw UsageError(fmt::format("a merge needs two different {}; name both", things));
  }
}

/// Throws unless `chosen` is some but not all of `all`.
void require_part(const Ids& all, Ids chosen, std::string_view things, const std::string& show_command) {
  match::sort_unique(chosen);
  for (const std::int32_t id : chosen) {
    if (std::find(all.begin(), all.end(), id) == all.end()) {
      throw Failure(
          fmt::format("{} is not among the {} that `{}` lists; take the numbers from there", id, things, show_command));
    }
  }
  if (chosen.size() == all.size()) {
    throw Failure(fmt::format("those are all the {}, so nothing would be left; name fewer", things));
  }
}

/// The events with a heading of one of these names.
Ids events_named(Transaction& transaction, const std::vector<std::string>& names) {
  std::vector<std::int64_t> keys;
  keys.reserve(names.size());
  for (const std::string& name : names) {
    keys.push_back(static_cast<std::int64_t>(match::key_hash(match::event_key(name))));
  }
  return ids_of(transaction.query(
      "SELECT DISTINCT event_id FROM walkover.headings WHERE name_key = ANY($1) AND event_id IS NOT NULL", keys));
}

void find_players_again(Run& run, const Ids& player_names) {
  save_players(run.transaction(), run.counters(), {.joined = player_names});
}

/// Returns the events that it spoke of, and sets `released` to the persons of its lists of players.
Ids delete_source(Transaction& transaction, std::int32_t source, Ids& released) {
  remove_list(transaction, source);
  Ids events = ids_of(
      transaction.query("WITH gone AS (DELETE FROM walkover.claims WHERE source_id = $1 RETURNING event_id) "
                        "SELECT event_id FROM gone UNION SELECT event_id FROM walkover.headings WHERE source_id = $1",
                        source));
  released = ids_of(
      transaction.query("DELETE FROM walkover.entries WHERE event_id = ANY($2) AND heading_id IN "
                        "(SELECT heading_id FROM walkover.headings WHERE source_id = $1) RETURNING participant_id",
                        source, events));
  transaction.execute("DELETE FROM walkover.game_findings WHERE event_id = ANY($2) AND source_id = $1", source, events);
  transaction.execute("UPDATE walkover.headings SET event_id = NULL, source_id = NULL WHERE source_id = $1", source);
  transaction.execute("DELETE FROM walkover.sources WHERE source_id = $1", source);
  return events;
}

}  // namespace

EventId merge_events(Run& run, const std::vector<EventId>& events) {
  Transaction& transaction = run.transaction();
  require_two("events", events);
  require(transaction, "event", events);
  const Ids headings = ids_of(
      transaction.query("UPDATE walkover.headings SET manual_group = $2 WHERE event_id = ANY($1) RETURNING heading_id",
                        events, run.counters().manual_group++));
  run.resettle(events);
  return transaction.value<EventId>("SELECT event_id FROM walkover.headings WHERE heading_id = $1", headings.front());
}

EventId split_event(Run& run, EventId event, const std::vector<std::int32_t>& headings) {
  Transaction& transaction = run.transaction();
  require(transaction, "event", {event});
  require_part(ids_of(transaction.query("SELECT heading_id FROM walkover.headings WHERE event_id = $1", event)),
               headings, "headings", fmt::format("walkover events show {}", event));
  const std::int32_t manual_group = run.counters().manual_group;
  run.counters().manual_group += 2;
  transaction.execute(
      "UPDATE walkover.headings SET manual_group = $3::integer + (heading_id = ANY($2))::integer WHERE event_id = $1",
      event, headings, manual_group);
  run.resettle({event});
  return transaction.value<EventId>("SELECT event_id FROM walkover.headings WHERE heading_id = $1", headings.front());
}

void alias_event(Run& run, EventId event, const std::string& alias) {
  Transaction& transaction = run.transaction();
  require(transaction, "event", {event});
  const auto name = transaction.value<std::string>("SELECT name FROM walkover.events WHERE event_id = $1", event);
  const std::string key = match::event_key(alias);
  if (key.empty() || key == match::event_key(name) || alias.size() > max_name_bytes) {
    throw UsageError(
        "an alias needs a letter or a digit, must differ from the event's name, and cannot be longer than a name");
  }
  transaction.execute("INSERT INTO walkover.event_aliases VALUES ($1, $2) ON CONFLICT (alias) DO UPDATE SET name = $2",
                      key, name);
  // Aliases are looked up once, so none may lead to a name that is now an alias itself.
  for (const QueryRow& row : transaction.query("SELECT DISTINCT name FROM walkover.event_aliases")) {
    if (match::event_key(row.text(0)) == key) {
      transaction.execute("UPDATE walkover.event_aliases SET name = $2 WHERE name = $1", row.text(0), name);
    }
  }
  Ids events = events_named(transaction, {alias, name});
  events.push_back(event);
  run.resettle(events);
}

void remove_event_alias(Run& run, const std::string& alias) {
  if (run.transaction().execute("DELETE FROM walkover.event_aliases WHERE alias = $1", match::event_key(alias)) == 0) {
    throw Failure(fmt::format("there is no alias '{}'; `walkover events alias` lists them", alias));
  }
  run.resettle_with_neighbours(events_named(run.transaction(), {alias}));
}

std::int32_t merge_players(Run& run, const std::vector<std::int32_t>& players) {
  Transaction& transaction = run.transaction();
  require_two("players", players);
  refuse_only_listed(transaction, players);
  require(transaction, "player", players);
  const QueryRows rivals = transaction.query(
      "SELECT string_agg(DISTINCT id, ' and ') FROM walkover.player_names, LATERAL (VALUES ('FIDE:' || fide_id), "
      "(national_id)) ids (id) "
      "WHERE player_id = ANY($1) GROUP BY split_part(id, ':', 1) HAVING count(DISTINCT id) > 1",
      players);
  if (!rivals.empty()) {
    throw Failure(
        fmt::format("these players have the different ids {}, which are never merged; correct the id in its "
                    "source and import that again",
                    rivals[0].text(0)));
  }
  const QueryRows met = transaction.query(
      "SELECT game_id FROM chess.games WHERE white_id = ANY($1) AND black_id = ANY($1) AND white_id <> black_id LIMIT "
      "1",
      players);
  if (!met.empty()) {
    throw Failure(
        fmt::format("these players are opponents in game {}, so they are two people; check the ids", met[0].text(0)));
  }
  const Ids player_names = ids_of(transaction.query(
      "UPDATE walkover.player_names SET manual_group = $2 WHERE player_id = ANY($1) RETURNING name_id", players,
      run.counters().manual_group++));
  find_players_again(run, player_names);
  // Within an event, their games may now turn out to be the same games.
  run.resettle(ids_of(transaction.query(
      "SELECT event_id FROM (SELECT event_id, white_name_id AS id FROM walkover.pairings WHERE white_name_id = ANY($1) "
      "UNION "
      "SELECT event_id, black_name_id FROM walkover.pairings WHERE black_name_id = ANY($1) UNION "
      "SELECT event_id, participant_id FROM walkover.entries WHERE participant_id = ANY($1)) parts GROUP BY 1 HAVING "
      "count(*) > 1",
      player_names)));
  return transaction.value<std::int32_t>("SELECT min(player_id) FROM walkover.player_names WHERE name_id = ANY($1)",
                                         player_names);
}

void split_player(Run& run, std::int32_t player, const std::vector<std::int32_t>& names) {
  Transaction& transaction = run.transaction();
  refuse_only_listed(transaction, {player});
  require(transaction, "player", {player});
  const Ids player_names = ids_of(walkover::player_names(transaction, player));
  if (!names.empty()) {
    require_part(player_names, names, "names", fmt::format("walkover players show {}", player));
    transaction.execute(
        "UPDATE walkover.player_names SET manual_group = $3::integer + (name_id = ANY($2))::integer WHERE name_id = "
        "ANY($1)",
        player_names, names, run.counters().manual_group);
    run.counters().manual_group += 2;
  } else if (transaction.execute("UPDATE walkover.player_names SET manual_group = NULL WHERE name_id = ANY($1) AND "
                                 "manual_group IS NOT NULL",
                                 player_names) == 0) {
    throw Failure(
        fmt::format("player {0} has no merge to undo; to part some names from the rest, give their numbers from "
                    "`walkover players show {0}`",
                    player));
  }
  const Ids taking_part =
      ids_of(transaction.query("SELECT name_id FROM walkover.player_names WHERE player_id = $1", player));
  find_players_again(run, taking_part);
  run.resettle(
      ids_of(transaction.query("SELECT event_id FROM walkover.pairings JOIN walkover.events USING (event_id) WHERE NOT "
                               "roundless AND (white_name_id = ANY($1) OR black_name_id = ANY($1)) "
                               "UNION SELECT event_id FROM walkover.entries WHERE participant_id = ANY($1)",
                               taking_part)));
}

std::uint64_t remove_source(Run& run, std::int32_t source) {
  Transaction& transaction = run.transaction();
  require(transaction, "source", {source});
  Ids released;
  const auto shared = remove_grown_source(transaction, source);
  const Ids events = shared ? *shared : delete_source(transaction, source, released);
  constexpr std::string_view rulings = "SELECT count(*) FROM walkover.rulings WHERE withdrawn_at IS NULL";
  const auto before = transaction.value<std::uint64_t>(rulings);
  run.resettle_with_neighbours(events, released);
  return before - transaction.value<std::uint64_t>(rulings);
}

}  // namespace walkover
