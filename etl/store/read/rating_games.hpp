#pragma once

// Reads games together with the day and the period in which each is rated. Both `ratings` and the lists use it.
//
// A short event is rated as a whole. For example, one from 28 March to 5 April counts in April, using the ratings of
// March's list. In a longer event, each game counts on its own day.

#include <functional>
#include <set>
#include <vector>

#include "db/database.hpp"
#include "model/rating_list.hpp"
#include "store/read/selection.hpp"

namespace walkover {

struct RatingGameQuery {
  int long_event_days = 0;
  int closing_days = 0;  ///< A short event that ends in a month's last so many days counts in the next month.
  std::optional<std::vector<std::int32_t>> events;  ///< If it is not set, all events are read.
  std::string condition;  ///< SQL on the pairing `g`, and on `d.counted` and `d.period` as YYYYMMDD numbers.
  bool in_order = false;  ///< Whether to sort the games in the order of play.
};

/// Streams the games that the query chooses. `visit` must not use the transaction, which is busy until the last game.
void for_each_rating_game(Transaction& transaction, const RatingGameQuery& query,
                          const std::function<void(rating::Game)>& visit);

/// Adds the events with these ids, and their time controls, to `events`.
void load_rating_events(Transaction& transaction, const std::vector<std::int32_t>& ids,
                        std::map<std::int32_t, rating::Event>& events);

/// The events in which some players have games, and an SQL condition that chooses those games.
struct PlayersGames {
  std::vector<std::int32_t> events;
  std::string condition;
};
PlayersGames games_of_players(Transaction& transaction, const std::vector<std::int32_t>& players);

/// Returns the events that have any day in the months from `first` to `last`.
std::vector<std::int32_t> events_around(Transaction& transaction, Date first, Date last);

/// Chooses the games of a period.
struct PeriodScope {
  Date month;
  int long_event_days = 0;
  int closing_days = 0;
  std::vector<std::int32_t> events;  ///< Empty for all.
};

/// Loads the month's games that are rated, held or hidden forfeits, with their events and players.
rating::Period load_period(Transaction& transaction, const PeriodScope& scope);

/// Adds these players' rated games of earlier months, from any event.
void add_earlier_games(Transaction& transaction, const PeriodScope& scope, const std::vector<std::int32_t>& players,
                       rating::Period& period);

/// The players of the period's games who fit the selection's players and federations.
std::set<std::int32_t> selected_players(Transaction& transaction, const rating::Period& period,
                                        const Selection& selection);

}  // namespace walkover
