#pragma once

#include <cstdint>
#include <vector>

#include "db/database.hpp"
#include "model/batch.hpp"

namespace walkover {

/// The sources that matching these events can do without: versions of a file, older than its latest five, of which
/// nothing is live any more and to which no decision, finding or retired game is tied.
std::vector<std::int32_t> replaced_versions(Transaction& transaction, const std::vector<EventId>& events);

}  // namespace walkover
