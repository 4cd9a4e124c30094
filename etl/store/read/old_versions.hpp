#pragma once

#include <cstdint>
#include <vector>

#include "db/database.hpp"
#include "model/batch.hpp"

namespace walkover {

/// Returns the sources that need not be loaded to match these events. Such a source is older than the latest five
/// versions of its file, all its claims are superseded, and no decision, finding or retired game refers to it.
std::vector<std::int32_t> replaced_versions(Transaction& transaction, const std::vector<EventId>& events);

}  // namespace walkover
