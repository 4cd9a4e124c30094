#include "db/migrate.hpp"

#include <fmt/format.h>

#include "db/server/postgres_programs.hpp"
#include "input/sha256.hpp"

namespace walkover {
namespace {

constexpr std::string_view create_ledger = R"(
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

// Every role may read the catalogue, so one that lacks a grant is told so, and not that the database is empty.
bool has_ledger(Transaction& transaction) {
  return transaction.value<bool>(
      "SELECT EXISTS (SELECT FROM pg_catalog.pg_tables WHERE schemaname = 'walkover' AND tablename = 'migrations')");
}

void make_ledger(Transaction& transaction) {
  // CREATE SCHEMA IF NOT EXISTS needs a right on the database that the schema's owner may lack.
  if (!transaction.value<bool>("SELECT EXISTS (SELECT FROM pg_catalog.pg_namespace WHERE nspname = 'walkover')")) {
    transaction.execute("CREATE SCHEMA walkover");
  }
  transaction.execute(create_ledger);
}

void apply(Transaction& transaction, const Migration& migration) {
  try {
    transaction.execute(migration.sql);
  } catch (const DatabaseError& error) {
    throw Failure(fmt::format("migration {} was not applied: {}", migration.name, error.what()));
  }
  transaction.execute("INSERT INTO walkover.migrations (number, name, sha256) VALUES ($1, $2, $3)", migration.number,
                      migration.name, sha256(migration.sql));
}

std::size_t version_of(Database& database, const std::vector<Migration>& migrations) {
  Transaction transaction(database, Access::read);
  return schema_version(transaction, migrations);
}

}  // namespace

std::vector<Migration> migrations_in(const std::vector<BuiltinFile>& files) {
  constexpr std::string_view folder = "migrations/";
  std::vector<Migration> migrations;
  for (const BuiltinFile& file : files) {
    if (!file.path.starts_with(folder)) {
      continue;
    }
    const std::string_view name = file.path.substr(folder.size());
    const int number = static_cast<int>(migrations.size()) + 1;
    if (!name.starts_with(fmt::format("{:03}_", number))) {
      throw Failure(fmt::format("{} is out of sequence; name it {:03}_NAME.sql", file.path, number));
    }
    migrations.push_back({number, std::string(name), std::string(file.text)});
  }
  return migrations;
}

const std::vector<Migration>& builtin_migrations() {
  static const std::vector<Migration> migrations = migrations_in(builtin_files());
  return migrations;
}

std::string server_version(Transaction& transaction) {
  return transaction.value<std::string>("SELECT split_part(current_setting('server_version'), ' ', 1)");
}

std::size_t schema_version(Transaction& transaction, const std::vector<Migration>& migrations) {
  check_server(transaction);
  if (!has_ledger(transaction)) {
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

std::vector<std::string> migrate(Database& database, const std::vector<Migration>& migrations,
                                 const std::function<void()>& waiting) {
  std::vector<std::string> applied;
  while (version_of(database, migrations) < migrations.size()) {
    Transaction transaction(database);
    transaction.lock(waiting);
    // Whoever had the lock may have done the work.
    const std::size_t version = schema_version(transaction, migrations);
    if (version == migrations.size()) {
      break;
    }
    if (!has_ledger(transaction)) {
      make_ledger(transaction);
    }
    apply(transaction, migrations[version]);
    transaction.commit();
    applied.push_back(migrations[version].name);
  }
  return applied;
}

void require_current(Database& database, const std::vector<Migration>& migrations) {
  const std::size_t version = version_of(database, migrations);
  if (version == migrations.size()) {
    return;
  }
  if (version == 0) {
    throw Failure("nothing has been imported into this database; run `walkover import PATH` first");
  }
  throw Failure(fmt::format("the database's schema is at version {} of {}; run `walkover db migrate` as its owner",
                            version, migrations.size()));
}

}  // namespace walkover
