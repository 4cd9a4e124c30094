#pragma once

#include "db/database.hpp"
#include "report/table.hpp"

namespace walkover {

struct Suggestions {
  ResultTable table;
  std::size_t crowded = 0;  ///< Names that share a surname and an initial with too many others to be compared with all.
};

/// Pairs of players whose names are alike, who never met and have no ids that differ; the likeliest first. `player` is
/// 0 for all of them.
Suggestions suggest_players(Transaction& transaction, std::int32_t player);

}  // namespace walkover
