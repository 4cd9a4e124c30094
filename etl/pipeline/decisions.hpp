#pragma once

#include <string>
#include <vector>

#include "pipeline/run.hpp"

// Users' decisions about events and players. They are stored, so they outlast later imports.
// Each throws Failure when what it names does not exist or the decision cannot be made.

namespace walkover {

/// Returns the id of the one event that is left.
EventId merge_events(Run& run, const std::vector<EventId>& events);

/// Says that these events are not one, which settles a doubt about them.
void separate_events(Run& run, const std::vector<EventId>& events);

/// Makes an event of its own from these headings, as `events show` numbers them. Returns that event's id.
EventId split_event(Run& run, EventId event, const std::vector<std::int32_t>& headings);

/// From now on, sources that call an event `alias` are read as if they gave this event's name.
void alias_event(Run& run, EventId event, const std::string& alias);
void remove_event_alias(Run& run, const std::string& alias);

/// Lets `revise` change what users have said of the event so far. A first or last day that is left open is the event's
/// own if that fits the other, and else the same day.
void decide_about_event(Run& run, EventId event, const std::function<void(EventDecision&)>& revise);

/// Returns the id of the one player who is left.
std::int32_t merge_players(Run& run, const std::vector<std::int32_t>& players);

/// Says that these players are not one, which settles a doubt about them.
void separate_players(Run& run, const std::vector<std::int32_t>& players);

/// Makes a player of their own from these names, as `players show` numbers them. With none, it undoes every merge
/// and split that made this player.
void split_player(Run& run, std::int32_t player, const std::vector<std::int32_t>& names);

/// Makes a player of their own from whoever has this player's names in these events.
void split_player_by_event(Run& run, std::int32_t player, const std::vector<EventId>& events);

/// The events that any source calls by one of these names.
std::vector<EventId> events_with_names(Transaction& transaction, const std::vector<std::string>& names);

}  // namespace walkover
