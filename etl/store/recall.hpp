#pragma once

#include "pipeline/docket.hpp"
#include "store/database.hpp"
#include "store/shelf.hpp"

namespace walkover {

/// Finds the stored events that a docket's new claims may belong with, by name and by pairs of players, and loads
/// them. It goes by indexes alone, so its cost follows what is new and not the size of the database.
void recall_related(Transaction& transaction, Docket& docket, Shelf& shelf);

}  // namespace walkover
