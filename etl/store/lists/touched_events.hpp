#pragma once

// Writers leave word here of the events that they may have changed, so that a list need not read the others again.

#include "db/database.hpp"
#include "model/batch.hpp"

namespace walkover {

/// These two do nothing while there is no list.
void touch_events(Transaction& transaction, std::int32_t run, const std::vector<EventId>& events);
void touch_events_of_players(Transaction& transaction, std::int32_t run, const std::vector<std::int32_t>& players);

/// The events that runs after this one have touched. With 0, all events.
std::vector<EventId> events_touched_after(Transaction& transaction, std::int32_t run);

}  // namespace walkover
