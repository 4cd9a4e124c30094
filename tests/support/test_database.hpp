#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "db/database.hpp"
#include "db/server/private_server.hpp"

namespace walkover {

/// This test program's own PostgreSQL server. It starts at first use and is removed when the program ends.
const PrivateServer& test_server();

/// Whether WALKOVER_TEST_CITUS names a coordinator, on whose cluster the test databases are then made. It is a URL with
/// a query, for a superuser and a database that has the workers.
bool on_citus();

/// Runs a statement as the superuser and outside any transaction, as CREATE DATABASE needs.
void administer(const std::string& sql);

/// A new, empty database on the test server.
class TestDatabase {
 public:
  /// `clauses` follow CREATE DATABASE and the name.
  explicit TestDatabase(std::string_view clauses = "");
  TestDatabase(const TestDatabase&) = delete;
  TestDatabase& operator=(const TestDatabase&) = delete;
  ~TestDatabase();

  const std::string& name() const { return name_; }
  std::string url(std::string_view role = "walkover") const;
  Database open(std::string_view role = "walkover") const { return Database(url(role)); }

  /// Runs and commits `sql`. Returns a line a row, with `|` between the fields and nothing for NULL.
  std::vector<std::string> lines(std::string_view sql) const;

  /// The name of a new role that may read all that is in `schemas`, such as "chess, walkover", and nothing else.
  std::string new_reader(std::string_view schemas = "chess, walkover") const;

  /// On Citus: gives it the extension and the workers, and distributes its tables.
  void distribute_on_citus() const;
  /// On Citus: runs `sql` in this database on one worker alone.
  void run_on_a_worker(const std::string& sql) const;

 private:
  std::string name_;
};

/// The name of a new role that may log in and has no other rights.
std::string new_role();

}  // namespace walkover
