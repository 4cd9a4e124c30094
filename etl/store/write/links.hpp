#pragma once

// Writes the reasons for the matcher's matches and doubts.

#include "db/database.hpp"
#include "store/row_ids.hpp"

namespace walkover {

/// Replaces the stored links of the batch's events and games with those in `changes`. Headings and names must already
/// have their ids.
void write_links(Transaction& transaction, const Batch& batch, RowIds& row_ids, const BatchChanges& changes);

}  // namespace walkover
