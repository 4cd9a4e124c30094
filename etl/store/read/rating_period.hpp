#pragma once

#include <set>
#include <vector>

#include "model/rating_list.hpp"
#include "store/read/selection.hpp"

namespace walkover {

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
