#pragma once

// Writes the reasons for the matcher's matches and doubts.

#include "db/database.hpp"
#include "store/row_ids.hpp"

namespace walkover {

/// Replaces the links of the batch's stored events and games by those in `changes`. Headings and names must have ids.
void write_links(Transaction& transaction, const Batch& batch, RowIds& row_ids, const BatchChanges& changes);

}  // namespace walkover
