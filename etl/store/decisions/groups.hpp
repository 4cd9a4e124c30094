#pragma once

// Stores users' decisions about which events and which players are one; pipeline/decisions.hpp checks them and applies
// them. A decision is a manual group: headings or names in one group are one, and those in two groups never are.

#include <string>
#include <vector>

#include "db/database.hpp"
#include "model/batch.hpp"

namespace walkover {

using RowIdList = std::vector<std::int32_t>;

/// Throws Failure if one of the ids is not there. `thing` is "event", "player" or "source", which also names its table,
/// its key and its command.
void require_stored(Transaction& transaction, std::string_view thing, const RowIdList& ids);

RowIdList headings_of_events(Transaction& transaction, const std::vector<EventId>& events);
EventId event_of_heading(Transaction& transaction, std::int32_t heading);
std::string name_of_event(Transaction& transaction, EventId event);
void set_group_of_headings(Transaction& transaction, const RowIdList& headings, std::int32_t group);

/// `alias` is in plain words. Aliases are looked up only once, so those that led to `former_names` now lead to `name`.
void add_alias(Transaction& transaction, const std::string& alias, const std::string& name,
               const std::vector<std::string>& former_names);
/// False if there is no such alias.
bool delete_alias(Transaction& transaction, const std::string& alias);

/// The names under which these players take part in events. With `as_written`, also the names that differ from those
/// only in their ids or year of birth, which is how sources write them.
RowIdList names_of_players(Transaction& transaction, const RowIdList& players, bool as_written = false);
std::int32_t player_of_names(Transaction& transaction, const RowIdList& names);
/// A group of 0 is none. Returns how many names had another before.
std::uint64_t set_group_of_names(Transaction& transaction, const RowIdList& names, std::int32_t group);

/// The events in which these names take part, but for roundless ones unless `several` of the names do.
std::vector<EventId> events_of_names(Transaction& transaction, const RowIdList& names, bool several);

/// "FIDE:1 and FIDE:2" if the players have two ids of one issuer; else empty.
std::string rival_ids(Transaction& transaction, const RowIdList& players);
/// A game between two of the players, in one of `events` if any is given; 0 if there is none.
GameId game_between(Transaction& transaction, const RowIdList& players, const std::vector<EventId>& events = {});

/// Says that in these events, these names are a person apart, whom `label` tells from the others.
void add_namesakes(Transaction& transaction, const std::vector<EventId>& events, const RowIdList& names,
                   const std::string& label);
/// Undoes that wherever a name like one of these has a label. Returns the events.
std::vector<EventId> delete_namesakes(Transaction& transaction, const RowIdList& names);

}  // namespace walkover
