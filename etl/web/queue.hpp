// The one review queue, from which every count of open questions on the site comes.
#pragma once

#include "pipeline/questions.hpp"
#include "web/visit.hpp"

namespace walkover::web {

/// The items of one code.
struct QueueGroup {
  std::string code;
  std::int64_t items = 0;
  std::int64_t held_games = 0;
};

/// The queue's items by their code. Those that hold the most games come first.
std::vector<QueueGroup> queue_groups(const Visit& visit);

/// The links that lead through the queue from one of its items, and where its form goes on to. `item` is "games/12" or
/// "findings/7". A page that was not reached from the queue has none, and its form comes back to it.
Values queue_position(const Visit& visit, const std::string& item);

/// A form's text for an item, which holds the game's version as it was seen.
std::string item_field(GameId game, const std::string& version, std::int64_t finding);

/// A choice for _choice.html. `key` is the digit that picks it.
Values choice_values(const ReviewChoice& choice, std::size_t key);

}  // namespace walkover::web
