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
  /// Does nothing if some are off already, if a reader holds a table, or if the role may not alter one.
  void take_off(Transaction& transaction, const std::vector<std::string>& tables);

  /// Builds the indexes of these tables that a further batch needs, and samples the tables for the planner. The server
  /// does so while the caller goes on.
  ///
  /// The indexes by match key, name and player stay off. New rows fall all over those, so they cost most to keep up,
  /// and a large batch finds such rows by a scan anyway.
  void build_needed(Transaction& transaction, const std::vector<std::string>& tables);

  /// Puts back whatever is still off.
  void finish(Transaction& transaction);

 private:
  struct Definition {
    std::string table;  ///< Empty for one that waits for `finish`.
    std::string create;
  };

  std::vector<Definition> missing_;  ///< In an order in which they can be made.
};

}  // namespace walkover
