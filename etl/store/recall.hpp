#pragma once

#include <functional>

#include "db/database.hpp"
#include "pipeline/batch.hpp"
#include "store/row_ids.hpp"

namespace walkover {

/// Finds the stored events that the claims under these headings may belong with, by name and by pairs of players, and
/// loads them. Its cost follows what is new, and not the size of the database.
void recall_related(Transaction& transaction, Batch& batch, RowIds& row_ids,
                    const std::function<bool(Index heading)>& wanted, std::uint64_t stored_records);

}  // namespace walkover
