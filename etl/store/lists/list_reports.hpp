#pragma once

// The queries behind what is shown of a list. They only read.

#include "db/database.hpp"
#include "model/list.hpp"

namespace walkover {

/// Returns the list's last period, ignoring any that come after the current month's.
rating::Month latest_period(Transaction& transaction, const rating::List& list);

/// Returns a period's ratings, the highest first. They are the `published` ones, or else those that would be published
/// now. With `active_only`, only players with a counted game in the twelve months up to the period's end are included.
QueryRows period_rows(Transaction& transaction, const rating::List& list, rating::Month period, bool published,
                      bool active_only = false);

/// Returns the ratings that were published for the player with this `list_player_id`, by period.
std::map<rating::Month, int> published_ratings_of(Transaction& transaction, const rating::List& list, Index player);

}  // namespace walkover
