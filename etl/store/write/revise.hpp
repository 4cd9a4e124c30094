#pragma once

#include <vector>

#include "db/database.hpp"
#include "pipeline/ledger.hpp"
#include "store/row_ids.hpp"

namespace walkover {

/// The stored games whose rows no longer hold: changed, merged into another, or left without claims.
std::vector<GameId> outdated_games(const BatchChanges& changes);

/// Brings stored rows in line with a settlement, and records the verdicts that changed.
/// It deletes the outdated games' rows; the caller writes the changed ones again.
void revise_stored(Transaction& transaction, std::int32_t run, Counters& counters, const Batch& batch, RowIds& row_ids,
                   const BatchChanges& changes);

}  // namespace walkover
