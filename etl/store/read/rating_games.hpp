#pragma once

// Reads games with the days and the period in which they are rated, for `ratings` and for the lists alike.
//
// A short event is rated as a whole: one from 28 March to 5 April counts in April, under March's list. In a longer one
// each game counts on its own day.

#include <functional>

#include "db/database.hpp"
#include "model/rating_period.hpp"

namespace walkover {

struct RatingGameQuery {
  int long_event_days = 0;
  int closing_days = 0;  ///< A short event that ends within so many of a month's end waits a month.
  std::optional<std::vector<std::int32_t>> events;  ///< None for all.
  std::string condition;  ///< SQL on the pairing `g`, and on `d.counted` and `d.period` as YYYYMMDD numbers.
  bool in_order = false;  ///< Of play.
};

/// `visit` must not use the transaction.
void for_each_rating_game(Transaction& transaction, const RatingGameQuery& query,
                          const std::function<void(rating::Game)>& visit);

/// Adds these events with their time controls.
void load_rating_events(Transaction& transaction, const std::vector<std::int32_t>& ids,
                        std::map<std::int32_t, rating::Event>& events);

/// The events in which some players have a game, and a condition for those games.
struct PlayersGames {
  std::vector<std::int32_t> events;
  std::string condition;
};
PlayersGames games_of_players(Transaction& transaction, const std::vector<std::int32_t>& players);

/// The events that have days in these months or between them.
std::vector<std::int32_t> events_around(Transaction& transaction, Date first, Date last);

}  // namespace walkover
