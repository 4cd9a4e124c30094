#pragma once

#include <string>
#include <vector>

#include "pipeline/run.hpp"

// Carries out users' decisions about events and players. The decisions are stored, so later imports respect them. Each
// function throws Failure if an id does not exist or the decision cannot be made.

namespace walkover {

/// Returns the id of the one event that is left.
EventId merge_events(Run& run, const std::vector<EventId>& events);

/// Records that these are different events, which settles any doubt about them.
void separate_events(Run& run, const std::vector<EventId>& events);

/// Moves these headings into an event of their own, and returns its id. `events show` lists the headings' ids.
EventId split_event(Run& run, EventId event, const std::vector<std::int32_t>& headings);

/// From now on, sources that call an event `alias` are read as if they gave this event's name.
void alias_event(Run& run, EventId event, const std::string& alias);
void remove_event_alias(Run& run, const std::string& alias);

/// Changes an event's settings: `revise` edits those that are in force. If only one of the first and last days is then
/// set, the other comes from the event's sources. Where that gives no plausible span, the event lasts one day.
void decide_about_event(Run& run, EventId event, const std::function<void(EventDecision&)>& revise);

/// Returns the id of the one player who is left.
std::int32_t merge_players(Run& run, const std::vector<std::int32_t>& players);

/// Records that these are different people, which settles any doubt about them.
void separate_players(Run& run, const std::vector<std::int32_t>& players);

/// Moves these names to a player of their own. `players show` lists the names' ids. If `names` is empty, it undoes
/// every merge and split of this player instead.
void split_player(Run& run, std::int32_t player, const std::vector<std::int32_t>& names);

/// Records that in these events the player's names belong to another person, who becomes a new player.
void split_player_by_event(Run& run, std::int32_t player, const std::vector<EventId>& events);

/// The events that any source calls by one of these names.
std::vector<EventId> events_with_names(Transaction& transaction, const std::vector<std::string>& names);

}  // namespace walkover
