#pragma once

// Stores users' decisions about which events and which players are the same. pipeline/decisions.hpp checks and applies
// them.
//
// Such a decision is stored as a manual group. Headings or names in the same group are always joined, and those in
// different groups never are.

#include <string>
#include <vector>

#include "db/database.hpp"
#include "model/batch.hpp"

namespace walkover {

using RowIdList = std::vector<std::int32_t>;

/// Throws Failure if one of the ids does not exist. `thing` is "event", "player" or "source". The table, its key and
/// the command in the message are all named after it.
void require_stored(Transaction& transaction, std::string_view thing, const RowIdList& ids);

RowIdList headings_of_events(Transaction& transaction, const std::vector<EventId>& events);
EventId event_of_heading(Transaction& transaction, std::int32_t heading);
std::string name_of_event(Transaction& transaction, EventId event);
void set_group_of_headings(Transaction& transaction, const RowIdList& headings, std::int32_t group);

/// Stores an alias, which must be in the form that `match::event_key` gives. An alias cannot lead to another alias, so
/// those that led to one of `former_names` now lead to `name`.
void add_alias(Transaction& transaction, const std::string& alias, const std::string& name,
               const std::vector<std::string>& former_names);
/// Returns false if there is no such alias.
bool delete_alias(Transaction& transaction, const std::string& alias);

/// Returns the names under which these players take part in events. The matcher may have added an id or a year of birth
/// to such a name. With `as_written`, the names as the sources wrote them are returned too.
RowIdList names_of_players(Transaction& transaction, const RowIdList& players, bool as_written = false);
std::int32_t player_of_names(Transaction& transaction, const RowIdList& names);
/// Puts the names into a manual group, or into none if `group` is 0. Returns how many names this changed.
std::uint64_t set_group_of_names(Transaction& transaction, const RowIdList& names, std::int32_t group);

/// Returns the events in which these names take part. A roundless event is returned only if `several` is set and more
/// than one of the names takes part in it.
std::vector<EventId> events_of_names(Transaction& transaction, const RowIdList& names, bool several);

/// Returns a text such as "FIDE:1 and FIDE:2" if the players have different ids from the same issuer, and otherwise an
/// empty text.
std::string rival_ids(Transaction& transaction, const RowIdList& players);
/// Returns a game between two of the players, or 0 if there is none. If `events` is not empty, only those are searched.
GameId game_between(Transaction& transaction, const RowIdList& players, const std::vector<EventId>& events = {});

/// Records that in these events, these names belong to a separate person. `label` tells that person from their
/// namesakes.
void add_namesakes(Transaction& transaction, const std::vector<EventId>& events, const RowIdList& names,
                   const std::string& label);
/// Deletes the labels of these names, and of other forms of them, in all events. Returns the events that had such a
/// label.
std::vector<EventId> delete_namesakes(Transaction& transaction, const RowIdList& names);

}  // namespace walkover
