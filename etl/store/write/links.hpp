#pragma once

// Writes what the matcher keeps beside the games: the keys for later searches, and the reasons for its matches.

#include "db/database.hpp"
#include "store/row_ids.hpp"

namespace walkover {

/// The headings must have their ids.
void write_match_keys(Transaction& transaction, const Batch& batch, RowIds& row_ids, const MatchKeys& keys);

void delete_all_match_keys(Transaction& transaction);

/// Replaces the links of the batch's stored events and games by those in `changes`. Headings and names must have ids.
void write_links(Transaction& transaction, const Batch& batch, RowIds& row_ids, const BatchChanges& changes);

}  // namespace walkover
