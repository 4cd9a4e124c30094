#pragma once

#include <functional>

#include "pipeline/docket.hpp"
#include "store/database.hpp"
#include "store/shelf.hpp"

namespace walkover {

/// Finds the stored events that the claims under these headings may belong with, by name and by pairs of players, and
/// loads them. It goes by indexes alone, so its cost follows what is new and not the size of the database.
void recall_related(Transaction& transaction, Docket& docket, Shelf& shelf,
                    const std::function<bool(Index heading)>& wanted);

}  // namespace walkover
