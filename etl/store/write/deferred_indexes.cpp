#include "store/write/deferred_indexes.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace walkover {
namespace {

/// Our foreign keys to or from the tables, then their keys, then their other indexes: an order in which they can go.
/// The first column is true for those that no batch needs.
///
/// A partial index stays, since it costs less to test each row than to read them all again.
///
/// Logical replication finds a changed row by its table's replica identity, so a published table keeps its primary key,
/// and any table keeps an index that a user has made its identity.
constexpr std::string_view definitions = R"(
SELECT contype = 'f', conrelid::regclass::text, format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname),
       format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)),
       CASE contype WHEN 'f' THEN 1 ELSE 2 END AS step
FROM pg_constraint
WHERE connamespace = 'walkover'::regnamespace AND contype IN ('f', 'p', 'u')
  AND (conrelid = ANY($1::regclass[]) OR confrelid = ANY($1::regclass[]))
  AND NOT (contype = 'p' AND conrelid IN (SELECT format('%I.%I', schemaname, tablename)::regclass FROM pg_publication_tables
                                          WHERE schemaname = 'walkover'))
  AND NOT (contype <> 'f' AND conindid IN (SELECT indexrelid FROM pg_index WHERE indisreplident))
UNION ALL
SELECT indexrelid::regclass::text = ANY('{walkover.match_keys_by_key, walkover.pairings_by_white_player, walkover.pairings_by_black_player}'),
       indrelid::regclass::text, format('DROP INDEX %s', indexrelid::regclass), pg_get_indexdef(indexrelid), 3
FROM pg_index
WHERE indrelid = ANY($1::regclass[]) AND indisvalid AND NOT indisreplident AND indpred IS NULL
  AND NOT EXISTS (SELECT FROM pg_constraint WHERE conindid = indexrelid AND contype IN ('p', 'u', 'x'))
ORDER BY step, 3)";

/// A table cannot be altered while checks of its rows are waiting.
constexpr std::string_view run_waiting_checks = "SET CONSTRAINTS ALL IMMEDIATE; SET CONSTRAINTS ALL DEFERRED";

/// A lock not to be had, a deadlock, a missing right, or a user's own object that depends on a key.
bool stands_in_the_way(const DatabaseError& error) {
  const std::string& state = error.sqlstate();
  return state == "55P03" || state.starts_with("40") || state == "42501" || state == "2BP01";
}

}  // namespace

void DeferredIndexes::take_off(Transaction& transaction, const std::vector<std::string>& tables) {
  if (!missing_.empty()) {
    return;
  }
  transaction.execute(run_waiting_checks);
  std::string drops = "SET LOCAL lock_timeout = '300ms'; ";
  for (const QueryRow& row : transaction.query(definitions, tables)) {
    drops.append(row.text(2)).append("; ");
    missing_.insert(missing_.begin(), {std::string(row.boolean(0) ? "" : row.text(1)), std::string(row.text(3))});
  }
  try {
    transaction.attempt(drops + "SET LOCAL lock_timeout TO DEFAULT");
  } catch (const DatabaseError& error) {
    if (!stands_in_the_way(error)) {
      throw;
    }
    missing_.clear();
  }
}

void DeferredIndexes::build_needed(Transaction& transaction, const std::vector<std::string>& tables) {
  std::string statements;
  std::erase_if(missing_, [&](const Definition& index) {
    const bool wanted = std::ranges::find(tables, index.table) != tables.end();
    statements += wanted ? index.create + "; " : "";
    return wanted;
  });
  if (!statements.empty()) {
    // A small sample is enough for sound plans until autovacuum takes its own.
    transaction.start(fmt::format("{}; {}SET LOCAL default_statistics_target = 10; ANALYZE {}", run_waiting_checks,
                                  statements, fmt::join(tables, ", ")));
  }
}

void DeferredIndexes::finish(Transaction& transaction) {
  if (missing_.empty()) {
    return;
  }
  transaction.start(std::string(run_waiting_checks));
  for (const Definition& index : std::exchange(missing_, {})) {
    transaction.start(index.create);
  }
}

}  // namespace walkover
