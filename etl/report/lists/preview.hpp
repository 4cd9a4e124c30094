#pragma once

#include "db/database.hpp"
#include "model/list.hpp"
#include "report/report.hpp"

namespace walkover {

/// A period's list before it is published, from the stored ratings.
struct ListPreview {
  ResultTable period;
  /// Held games, which block publishing, and what else the keeper should look at first.
  ResultTable obstacles{{"code", "blocks", "game_id", "event_id", "player_id", "message"}};
  ResultTable largest_moves;
  ResultTable ratings;
  int held = 0;

  Report report() const;
};

/// The ratings are those after `period`. The obstacles and the counts of games are those of all periods from `first`
/// on, for a keeper who publishes several at once.
ListPreview preview_list(Transaction& transaction, const rating::List& list, rating::Month first, rating::Month period);

inline ListPreview preview_list(Transaction& transaction, const rating::List& list, rating::Month period) {
  return preview_list(transaction, list, period, period);
}

/// A text that changes whenever the figures do that publishing the period would freeze.
std::string period_version(Transaction& transaction, const rating::List& list, rating::Month period);

}  // namespace walkover
