#pragma once

// Finds the event, the player or the member that a user means. A name will do, and so will any id that walkover prints.
// Each function throws Failure if the text fits nothing, or several things of which one is needed.

#include <span>

#include "db/database.hpp"
#include "model/batch.hpp"

namespace walkover {

/// Events with the same name are sections or years of one tournament, so all are taken.
std::vector<EventId> events_meant(Transaction& transaction, const std::string& typed);
EventId event_meant(Transaction& transaction, const std::string& typed);
std::int32_t player_meant(Transaction& transaction, const std::string& typed);
/// The member's id as the register has it.
std::string member_meant(Transaction& transaction, const std::string& typed);

/// One for each text.
std::vector<EventId> each_event_meant(Transaction& transaction, std::span<const std::string> typed);
std::vector<std::int32_t> each_player_meant(Transaction& transaction, std::span<const std::string> typed);

}  // namespace walkover
