#pragma once

#include "input/spool.hpp"
#include "pipeline/run.hpp"
#include "store/match_keys.hpp"
#include "store/row_ids.hpp"

namespace walkover {

/// A batch with all that goes with it on its way to the database.
struct BatchWork {
  Batch batch;
  RowIds row_ids;
  Spool wordings = Spool();  ///< The text of the new claims.
  /// Stored events are searched for from all of the batch's claims, and not only from the new ones.
  bool search_all = false;
  std::vector<std::int32_t> decided_names;  ///< Stored names whose players are to be found afresh.
  Lookup lookup = Lookup::by_index;         ///< `process_batch` chooses it.
};

/// Takes a batch through every step from matching to writing. Without a database, it only fills in the run's summary.
void process_batch(Run& run, BatchWork& work);

/// Without a database, counts the second copies among all batches. Call it after the last.
void finish_without_database(Run& run);

}  // namespace walkover
