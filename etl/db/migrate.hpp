#pragma once

#include <functional>
#include <string>
#include <vector>

#include "db/database.hpp"
#include "input/builtin.hpp"

namespace walkover {

struct Migration {
  int number = 0;
  std::string name;  ///< "001_schema.sql"
  std::string sql;
};

/// The files named `migrations/NNN_name.sql`, which must be numbered 1, 2, 3 without a gap.
std::vector<Migration> migrations_in(const std::vector<BuiltinFile>& files);
const std::vector<Migration>& builtin_migrations();

/// "15.8"
std::string server_version(Transaction& transaction);

/// How many of `migrations` the database has. It only reads. Throws Failure when the server is too old, the
/// database is not UTF8, or a migration that it has was edited since or is unknown.
std::size_t schema_version(Transaction& transaction, const std::vector<Migration>& migrations = builtin_migrations());

/// Commits each missing migration together with its checksum, under the writers' lock, and returns their names.
/// Schema `walkover` exists before the first one runs. A database that is up to date is neither locked nor written.
std::vector<std::string> migrate(Database& database, const std::vector<Migration>& migrations = builtin_migrations(),
                                 const std::function<void()>& waiting = {});

/// For commands that only read: throws Failure unless the schema is the one that this program knows.
void require_current(Database& database, const std::vector<Migration>& migrations = builtin_migrations());

}  // namespace walkover
