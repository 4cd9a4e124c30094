#pragma once

#include "db/copy.hpp"
#include "store/row_ids.hpp"

namespace walkover {

/// Writes the history of verdicts that changed.
class ChangeWriter {
 public:
  ChangeWriter(Transaction& transaction, std::int32_t run, Counters& counters);

  /// Records a change. If the two rows have different ids, `before` was merged into `after`. If `outcome` is given, it
  /// is recorded in place of the new verdict.
  void add(const GameRow& before, const GameRow& after, std::string_view outcome = "");
  void finish() { copy_.finish(); }

 private:
  CopyIn copy_;
  std::int32_t run_;
  Counters& counters_;
};

/// Applies a batch's changes to the stored rows, and records which verdicts changed. It deletes the rows of outdated
/// games, and the caller must then write the changed ones again.
void revise_stored(Transaction& transaction, std::int32_t run, Counters& counters, const Batch& batch, RowIds& row_ids,
                   const BatchChanges& changes);

}  // namespace walkover
