#include "store/write/deferred_indexes.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace walkover {
namespace {

/// Our foreign keys to or from the tables, then their keys, then their other indexes: an order in which they can go.
constexpr std::string_view definitions = R"(
SELECT contype = 'f', conrelid::regclass::text, format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname),
       format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)),
       CASE contype WHEN 'f' THEN 1 ELSE 2 END AS step
FROM pg_constraint
WHERE connamespace = 'walkover'::regnamespace AND contype IN ('f', 'p', 'u')
  AND (conrelid = ANY($1::regclass[]) OR confrelid = ANY($1::regclass[]))
UNION ALL
SELECT false, indrelid::regclass::text, format('DROP INDEX %s', indexrelid::regclass), pg_get_indexdef(indexrelid), 3
FROM pg_index
WHERE indrelid = ANY($1::regclass[]) AND indisvalid
  AND NOT EXISTS (SELECT FROM pg_constraint WHERE conindid = indexrelid AND contype IN ('p', 'u', 'x'))
ORDER BY step, 3)";

/// A lock not to be had, a deadlock, a missing right, or a user's own object that depends on a key.
bool stands_in_the_way(const DatabaseError& error) {
  const std::string& state = error.sqlstate();
  return state == "55P03" || state.starts_with("40") || state == "42501" || state == "2BP01";
}

}  // namespace

DeferredIndexes::DeferredIndexes(Transaction& transaction, const std::vector<std::string>& tables)
    : transaction_(transaction), tables_(tables) {
  // A table cannot be altered while checks of its earlier rows are waiting.
  transaction.execute("SET CONSTRAINTS ALL IMMEDIATE; SET CONSTRAINTS ALL DEFERRED");
  std::string drops = "SET LOCAL lock_timeout = '300ms'; ";
  for (const QueryRow& row : transaction.query(definitions, tables)) {
    drops.append(row.text(2)).append("; ");
    if (row.boolean(0)) {
      foreign_keys_.emplace_back(row.text(3));
    } else {
      indexes_.push_back({std::string(row.text(1)), std::string(row.text(3))});
    }
  }
  try {
    transaction.attempt(drops + "SET LOCAL lock_timeout TO DEFAULT");
  } catch (const DatabaseError& error) {
    if (!stands_in_the_way(error)) {
      throw;
    }
    indexes_.clear();
    foreign_keys_.clear();
  }
}

void DeferredIndexes::build_indexes(const std::vector<std::string>& tables) {
  const auto wanted = [&](const Definition& index) {
    return std::find(tables.begin(), tables.end(), index.table) != tables.end();
  };
  std::string statements;
  for (const Definition& index : indexes_) {
    if (wanted(index)) {
      statements.append(index.create).append("; ");
    }
  }
  if (!statements.empty()) {
    transaction_.start(statements);
  }
  std::erase_if(indexes_, wanted);
}

std::vector<std::string> DeferredIndexes::finish() {
  std::string statements = "SET CONSTRAINTS ALL IMMEDIATE; SET CONSTRAINTS ALL DEFERRED; ";
  for (const Definition& index : std::exchange(indexes_, {})) {
    statements.append(index.create).append("; ");
  }
  // A small sample is enough for sound plans until autovacuum takes its own.
  transaction_.start(
      fmt::format("{}SET LOCAL default_statistics_target = 10; ANALYZE {}", statements, fmt::join(tables_, ", ")));
  return std::move(foreign_keys_);
}

}  // namespace walkover
