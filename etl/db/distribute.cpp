#include "db/distribute.hpp"

#include "db/database_error.hpp"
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

void refuse_unfinished_commit(Transaction& transaction) {
  for (const QueryRow& node : transaction.query(R"(
      SELECT nodename || ':' || nodeport, success, result FROM run_command_on_all_nodes($$
        SELECT count(*) FROM pg_locks JOIN pg_database d ON d.oid = database
        WHERE pid IS NULL AND datname = current_database() AND (pg_identify_object('pg_class'::regclass, relation, 0)).schema = 'walkover'
      $$) JOIN pg_dist_node USING (nodeid) WHERE result <> '0')")) {
    const std::string name(node.text(0));
    throw Failure(node.boolean(1) ? "the node " + name +
                                        " has not finished an earlier commit; Citus finishes it within a minute, or at "
                                        "once on `SELECT recover_prepared_transactions()`; then run the command again"
                                  : "the node " + name + " does not answer: " + one_line(node.text(2)) +
                                        "; start it, then run the command again");
  }
}

}  // namespace walkover
