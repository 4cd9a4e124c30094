#include "db/migrate.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "db/server/postgres_programs.hpp"
#include "input/sha256.hpp"

namespace walkover {
namespace {

/// The SQLSTATE with which CREATE OR REPLACE VIEW refuses to drop, rename or retype a column.
constexpr std::string_view invalid_view_definition = "42P16";

constexpr std::string_view migrations_table_sql = R"(
CREATE TABLE walkover.migrations (
  number integer PRIMARY KEY CHECK (number > 0),
  name text NOT NULL,
  sha256 text NOT NULL CHECK (sha256 ~ '^[0-9a-f]{64}$'),
  applied_at timestamptz NOT NULL DEFAULT now()
);
COMMENT ON TABLE walkover.migrations IS 'The migrations that built this schema, each committed with its row here.';
COMMENT ON COLUMN walkover.migrations.number IS 'Its place in the order, from 1.';
COMMENT ON COLUMN walkover.migrations.name IS 'The name of its file.';
COMMENT ON COLUMN walkover.migrations.sha256 IS 'The SHA-256 of that file in hex, by which an edit is noticed.';
COMMENT ON COLUMN walkover.migrations.applied_at IS 'When it was applied.';
)";

void check_server(Transaction& transaction) {
  const int version = transaction.value<int>("SELECT current_setting('server_version_num')") / 10000;
  if (version < oldest_server) {
    throw Failure(fmt::format("the server is PostgreSQL {}; use version {} or later", version, oldest_server));
  }
  const auto encoding = transaction.value<std::string>("SELECT current_setting('server_encoding')");
  if (encoding != "UTF8") {
    throw Failure(fmt::format(
        "the database's encoding is {}, which cannot hold every name; use one made by `createdb -E UTF8 -T template0`",
        encoding));
  }
}

// Asks pg_catalog, which every role may read. information_schema hides a table from a role that lacks a grant on it,
// and that role would be told that the database is empty.
bool has_migrations_table(Transaction& transaction) {
  return transaction.value<bool>(
      "SELECT EXISTS (SELECT FROM pg_catalog.pg_tables WHERE schemaname = 'walkover' AND tablename = 'migrations')");
}

void create_migrations_table(Transaction& transaction) {
  // CREATE SCHEMA IF NOT EXISTS needs a right on the database that the schema's owner may lack.
  if (!transaction.value<bool>("SELECT EXISTS (SELECT FROM pg_catalog.pg_namespace WHERE nspname = 'walkover')")) {
    transaction.execute("CREATE SCHEMA walkover");
  }
  transaction.execute(migrations_table_sql);
}

void apply_migration(Transaction& transaction, const Migration& migration) {
  if (!has_migrations_table(transaction)) {
    create_migrations_table(transaction);
  }
  try {
    transaction.execute(migration.sql);
  } catch (const DatabaseError& error) {
    throw Failure(fmt::format("migration {} was not applied: {}", migration.name, error.what()));
  }
  transaction.execute("INSERT INTO walkover.migrations (number, name, sha256) VALUES ($1, $2, $3)", migration.number,
                      migration.name, sha256(migration.sql));
}

/// The views that are missing, differ from their files, or were applied before the last migration, which may have
/// changed the tables under them. The database must have every migration.
std::vector<View> stale_views(Transaction& transaction, const SchemaFiles& schema) {
  std::vector<View> stale = schema.views;
  if (!stale.empty()) {
    for (const QueryRow& row : transaction.query("SELECT name, sha256 FROM walkover.views JOIN pg_catalog.pg_views "
                                                 "ON name = schemaname || '.' || viewname WHERE schema_version = $1",
                                                 schema.migrations.size())) {
      std::erase_if(stale,
                    [&](const View& view) { return view.name == row.text(0) && sha256(view.sql) == row.text(1); });
    }
  }
  return stale;
}

// Replacing a view, unlike dropping it, keeps its grants and the users' own views that read it.
void apply_view(Transaction& transaction, const View& view, std::size_t version) {
  try {
    transaction.execute(view.sql);
  } catch (const DatabaseError& error) {
    if (error.sqlstate() == invalid_view_definition) {
      throw Failure(fmt::format("view {} has columns that this walkover does not know; upgrade walkover", view.name));
    }
    throw Failure(fmt::format("view {} was not applied: {}", view.name, error.what()));
  }
  transaction.execute(
      "INSERT INTO walkover.views VALUES ($1, $2, $3) ON CONFLICT (name) DO UPDATE SET sha256 = $2, schema_version = "
      "$3",
      view.name, sha256(view.sql), version);
}

bool is_current(Database& database, const SchemaFiles& schema) {
  Transaction transaction(database, Access::read);
  return schema_version(transaction, schema) == schema.migrations.size() && stale_views(transaction, schema).empty();
}

}  // namespace

SchemaFiles schema_in(const std::vector<BuiltinFile>& files) {
  SchemaFiles schema;
  for (const BuiltinFile& file : files) {
    const std::string name(file.path.substr(file.path.rfind('/') + 1));
    if (file.path.starts_with("migrations/")) {
      const int number = static_cast<int>(schema.migrations.size()) + 1;
      if (!name.starts_with(fmt::format("{:03}_", number))) {
        throw Failure(fmt::format("{} is out of sequence; name it {:03}_NAME.sql", file.path, number));
      }
      schema.migrations.push_back({number, name, std::string(file.text)});
    } else if (file.path.starts_with("schema/views/")) {
      const std::size_t start = name.find('_') + 1;
      schema.views.push_back({name.substr(start, name.rfind('.') - start), std::string(file.text)});
    }
  }
  return schema;
}

const SchemaFiles& builtin_schema() {
  static const SchemaFiles schema = schema_in(builtin_files());
  return schema;
}

std::string server_version(Transaction& transaction) {
  return transaction.value<std::string>("SELECT split_part(current_setting('server_version'), ' ', 1)");
}

std::size_t schema_version(Transaction& transaction, const SchemaFiles& schema) {
  const std::vector<Migration>& migrations = schema.migrations;
  check_server(transaction);
  if (!has_migrations_table(transaction)) {
    return 0;
  }
  std::size_t version = 0;
  for (const QueryRow& row : transaction.query("SELECT name, sha256 FROM walkover.migrations ORDER BY number")) {
    if (version == migrations.size() || row.text(0) != migrations[version].name) {
      throw Failure(fmt::format("the database has migration {}, which this walkover does not know; upgrade walkover",
                                row.text(0)));
    }
    if (row.text(1) != sha256(migrations[version].sql)) {
      throw Failure(fmt::format(
          "migration {} was edited after this database got it; restore the file and put the change in a new migration",
          row.text(0)));
    }
    ++version;
  }
  return version;
}

std::vector<std::string> migrate(Database& database, const SchemaFiles& schema, const std::function<void()>& waiting) {
  std::vector<std::string> applied;
  for (bool done = is_current(database, schema); !done;) {
    Transaction transaction(database);
    transaction.lock(waiting);
    // Look again under the lock, because the writer that had it may have done the work.
    const std::size_t version = schema_version(transaction, schema);
    done = version == schema.migrations.size();
    if (!done) {
      apply_migration(transaction, schema.migrations[version]);
      applied.push_back(schema.migrations[version].name);
    } else if (const std::vector<View> stale = stale_views(transaction, schema); !stale.empty()) {
      for (const View& view : stale) {
        apply_view(transaction, view, version);
      }
      applied.push_back(stale.size() == 1 ? "view " + stale[0].name : fmt::format("{} views", stale.size()));
    }
    transaction.commit();
  }
  return applied;
}

void require_current(Database& database, const SchemaFiles& schema) {
  Transaction transaction(database, Access::read);
  const std::size_t version = schema_version(transaction, schema);
  if (version == 0) {
    throw Failure("nothing has been imported into this database; run `walkover import PATH` first");
  }
  if (version < schema.migrations.size()) {
    throw Failure(fmt::format("the database's schema is at version {} of {}; run `walkover db migrate` as its owner",
                              version, schema.migrations.size()));
  }
  if (const std::vector<View> stale = stale_views(transaction, schema); !stale.empty()) {
    throw Failure(
        fmt::format("the database's view {} is out of date; run `walkover db migrate` as its owner", stale[0].name));
  }
}

}  // namespace walkover
