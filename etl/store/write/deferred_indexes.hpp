#pragma once

#include <string>
#include <vector>

#include "db/database.hpp"

namespace walkover {

/// Takes the keys and indexes off tables for a large load, and builds them again from their own definitions.
///
/// Building them afterwards is several times faster than keeping them up row by row. It all happens in the load's
/// transaction, so nobody ever sees a table without them, but readers of those tables wait until the load ends.
class DeferredIndexes {
 public:
  /// Leaves everything in place if a reader holds a table, or if the role may not alter one.
  DeferredIndexes(Transaction& transaction, const std::vector<std::string>& tables);

  /// The server builds them while the caller goes on, as it does in `finish`.
  void build_indexes(const std::vector<std::string>& tables);
  /// Builds the remaining indexes and samples the tables for the planner. Gives the statements that check and add the
  /// foreign keys, which must run before the commit, and need not before a further batch.
  [[nodiscard]] std::vector<std::string> finish();

 private:
  struct Definition {
    std::string table;
    std::string create;
  };

  Transaction& transaction_;
  std::vector<std::string> tables_;
  std::vector<Definition> indexes_;
  std::vector<std::string> foreign_keys_;
};

}  // namespace walkover
