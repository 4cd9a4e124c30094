#pragma once

#include <functional>
#include <string>
#include <vector>

#include "pipeline/import.hpp"
#include "pipeline/run.hpp"
#include "support/temporary_folder.hpp"
#include "support/test_database.hpp"

namespace walkover {

/// The clause that makes a TestDatabase start with the schema, distributed if on Citus. Copying is quicker than
/// migrating.
std::string migrated_template();

using Lines = std::vector<std::string>;

/// A migrated database and a folder, with the pipeline run in this process.
class Workshop {
 public:
  Workshop();
  /// Restores a dump, and migrates that.
  explicit Workshop(const std::string& dump);
  Workshop(const Workshop&) = delete;
  Workshop& operator=(const Workshop&) = delete;
  /// Fails the test if what is stored by then breaks an invariant, unless `is_damaged` is set.
  ~Workshop();

  bool is_damaged = false;

  const TemporaryFolder& folder() const { return folder_; }
  const TestDatabase& database() const { return test_database_; }

  /// Writes the file, over any earlier one of that name, and imports it.
  Summary import(const std::string& name, std::string_view text, const ImportOptions& options = {});
  Summary import_paths(const std::vector<std::string>& paths, const ImportOptions& options = {});
  /// Commits what `write` does as one run, under the named rules if any.
  Summary run(const std::function<void(Run&)>& write, const std::string& rules = "");

  Lines lines(std::string_view sql) const { return test_database_.lines(sql); }
  std::int64_t number(std::string_view sql) const { return std::stoll(lines(sql).at(0)); }

  /// "round|white|black|result|played|rated|reason", in order.
  Lines games() const;
  /// The rows of that audit report, which every run is checked to leave empty.
  Lines rated_twice() const;
  /// "severity code" of the open findings, in order.
  Lines findings() const;
  Lines players() const { return lines("SELECT name FROM chess.players ORDER BY name COLLATE \"C\""); }
  /// All that the views show, but for ids and the order of imports.
  Lines state() const;

 private:
  TemporaryFolder folder_;
  TestDatabase test_database_;
  Database database_;
};

}  // namespace walkover
