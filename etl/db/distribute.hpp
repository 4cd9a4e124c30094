#pragma once

#include "db/database.hpp"

namespace walkover {

/// Spreads a migrated database over the workers of its Citus coordinator, all or nothing. Returns false if that has
/// been done before. Throws Failure without the extension or a worker.
bool distribute(Database& database, const std::function<void()>& waiting = {});

/// Throws if a Citus node is down or has not finished a commit. A node that fails in the middle of a commit comes back
/// with its part prepared but not yet visible, while the other nodes show theirs. Such a part is known by its locks,
/// which no process holds.
void refuse_unfinished_commit(Transaction& transaction);

}  // namespace walkover
