#pragma once

#include "db/database.hpp"
#include "model/batch.hpp"
#include "store/row_ids.hpp"

namespace walkover {

/// Replaces the matches, their boards and the standings of the batch's events.
void write_team_matches(Transaction& transaction, const RowIds& row_ids, const BatchChanges& changes);

}  // namespace walkover
