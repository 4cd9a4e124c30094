#pragma once

#include "db/copy.hpp"
#include "store/row_ids.hpp"

namespace walkover {

/// Writes the history of verdicts that changed.
class ChangeWriter {
 public:
  ChangeWriter(Transaction& transaction, std::int32_t run, Counters& counters);

  /// If the two have different ids, the first was merged into the second. `outcome` stands for the second's verdict.
  void add(const GameRow& before, const GameRow& after, std::string_view outcome = "");
  void finish() { copy_.finish(); }

 private:
  CopyIn copy_;
  std::int32_t run_;
  Counters& counters_;
};

/// Brings stored rows in line with a batch's changes, and records the verdicts that changed.
/// It deletes the outdated games' rows; the caller writes the changed ones again.
void revise_stored(Transaction& transaction, std::int32_t run, Counters& counters, const Batch& batch, RowIds& row_ids,
                   const BatchChanges& changes);

}  // namespace walkover
