#include "db/distribute.hpp"

#include "input/builtin.hpp"
#include "model/error.hpp"

namespace walkover {

bool distribute(Database& database, const std::function<void()>& waiting) {
  if (!database.has_citus()) {
    throw Failure("this database does not have the citus extension, so nothing was changed");
  }
  Transaction transaction(database);
  transaction.execute("SET LOCAL citus.enable_local_execution = on");  // Citus copies the rows that way.
  transaction.lock(waiting);
  if (transaction.value<bool>(
          "SELECT EXISTS (SELECT FROM pg_dist_partition WHERE logicalrelid = 'walkover.pairings'::regclass)")) {
    return false;
  }
  if (transaction.query("SELECT 1 FROM citus_get_active_worker_nodes()").empty()) {
    throw Failure("the coordinator has no worker, so nothing was changed; add one with citus_add_node");
  }
  transaction.execute(find_builtin("schema/citus.sql")->text);
  // Citus has copied the rows, and leaves the coordinator's own on disk.
  transaction.execute(
      "SELECT truncate_local_data_after_distributing_table(logicalrelid) FROM pg_dist_partition "
      "JOIN pg_class ON oid = logicalrelid WHERE relnamespace = 'walkover'::regnamespace");
  transaction.commit();
  return true;
}

}  // namespace walkover
