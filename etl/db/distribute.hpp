#pragma once

#include "db/database.hpp"

namespace walkover {

/// Spreads a migrated database over the workers of its Citus coordinator, all or nothing. Returns false if that has
/// been done before. Throws Failure without the extension or a worker.
bool distribute(Database& database, const std::function<void()>& waiting = {});

}  // namespace walkover
