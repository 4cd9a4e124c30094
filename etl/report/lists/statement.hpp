#pragma once

#include "db/database.hpp"
#include "model/list.hpp"
#include "report/report.hpp"

namespace walkover {

/// A player's games in a list with the figures of each, for one period or with 0 for all.
struct StatementTables {
  ResultTable player;
  ResultTable periods{{"period", "rating_before", "games", "change", "rating", "published", "provisional"}};
  ResultTable games{{"period", "game_id", "event", "round", "opponent", "rating", "opponent_rating", "score",
                     "expected", "change", "remark"}};
  ResultTable not_rated{{"period", "game_id", "event", "round", "white", "black", "result", "reason"}};

  Report report() const;
};

StatementTables statement_tables(Transaction& transaction, const rating::List& list, std::int32_t player,
                                 rating::Month period);

}  // namespace walkover
