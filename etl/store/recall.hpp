#pragma once

#include <functional>

#include "pipeline/docket.hpp"
#include "store/database.hpp"
#include "store/shelf.hpp"

namespace walkover {

/// Finds the stored events that the claims under these headings may belong with, by name and by pairs of players, and
/// loads them. Its cost follows what is new, and not the size of the database.
void recall_related(Transaction& transaction, Docket& docket, Shelf& shelf,
                    const std::function<bool(Index heading)>& wanted, std::uint64_t stored_records);

}  // namespace walkover
