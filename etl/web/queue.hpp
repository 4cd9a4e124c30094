// The review queue.
#pragma once

#include <string>

#include "web/visit.hpp"

namespace walkover::web {

/// The links that lead through the queue from one of its items, and where its form goes on to. `item` is "games/12" or
/// "findings/7". A page that was not reached from the queue has none, and its form comes back to it.
Values queue_position(const Visit& visit, const std::string& item);

/// A form's text for an item, which holds the game's version as it was seen.
std::string item_field(GameId game, const std::string& version, std::int64_t finding);

}  // namespace walkover::web
