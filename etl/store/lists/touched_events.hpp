#pragma once

// Records which events each run may have changed, so that rating a list need not read the other events again.

#include "db/database.hpp"
#include "model/batch.hpp"

namespace walkover {

/// These two functions do nothing if the database has no list.
void touch_events(Transaction& transaction, std::int32_t run, const std::vector<EventId>& events);
void touch_events_of_players(Transaction& transaction, std::int32_t run, const std::vector<std::int32_t>& players);

/// Returns the events that were touched by runs after this one, or all events if `run` is 0.
std::vector<EventId> events_touched_after(Transaction& transaction, std::int32_t run);

}  // namespace walkover
