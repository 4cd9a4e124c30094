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

struct View {
  std::string name;  ///< "chess.games"
  std::string sql;   ///< CREATE OR REPLACE VIEW, and the view's comments.
};

/// The SQL that builds the schema, each list in the order in which it is applied.
struct SchemaFiles {
  std::vector<Migration> migrations;
  std::vector<View> views;
};

/// Picks out `migrations/NNN_name.sql`, which must be numbered 1, 2, 3 without a gap, and `schema/views/N_name.sql`,
/// where N is higher than that of any view which this one reads. `files` must be sorted by path.
SchemaFiles schema_in(const std::vector<BuiltinFile>& files);
const SchemaFiles& builtin_schema();

/// The server's version, such as "15.8".
std::string server_version(Transaction& transaction);

/// How many of the migrations the database has. It only reads. Throws Failure when the server is too old, the
/// database is not UTF8, or a migration that it has was edited since or is unknown.
std::size_t schema_version(Transaction& transaction, const SchemaFiles& schema = builtin_schema());

/// Brings the database up to date under the writers' lock, calling `waiting` if another writer has that. Each missing
/// migration is one transaction, and then the stale views are replaced in one more. Returns what was applied, such as
/// {"004_plain_names.sql", "24 views"}. A database that is up to date is neither locked nor written.
std::vector<std::string> migrate(Database& database, const SchemaFiles& schema = builtin_schema(),
                                 const std::function<void()>& waiting = {});

/// For commands that only read: throws Failure unless the tables and views are those that this program knows.
void require_current(Database& database, const SchemaFiles& schema = builtin_schema());

}  // namespace walkover
