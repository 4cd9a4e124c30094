#pragma once

#include <vector>

#include "db/database.hpp"
#include "model/batch.hpp"

namespace walkover {

// Each takes the events to show, or none for all that have matches. Every row starts with its event's id and name.

QueryRows team_standings(Transaction& transaction, const std::vector<EventId>& events);
QueryRows team_matches(Transaction& transaction, const std::vector<EventId>& events);
/// One row for each board that a team defaulted.
QueryRows team_defaults(Transaction& transaction, const std::vector<EventId>& events);

}  // namespace walkover
