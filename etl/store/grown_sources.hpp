#pragma once

#include <optional>
#include <string>
#include <vector>

#include "db/database.hpp"
#include "pipeline/ledger.hpp"

// The versions of a PGN file that only grew share one set of claims, which is filed under the shortest of them.

namespace walkover {

/// The latest version under a path, if it is PGN.
std::optional<StoredPgn> find_latest_pgn(Transaction& transaction, const std::string& path);

/// Removes a source that shares its claims, with those that no other has, and returns the events to settle again.
/// Does nothing, and returns nothing, for any other source.
std::optional<std::vector<EventId>> remove_grown_source(Transaction& transaction, std::int32_t source);

}  // namespace walkover
