#pragma once

// Stores the rows that describe a run: its counters, its rules, its matching weights and its totals.

#include <string>
#include <vector>

#include "db/database.hpp"
#include "model/batch.hpp"

namespace walkover {

/// A configuration file as it is stored. The text of a built-in one is empty.
struct StoredFile {
  std::string name;
  std::string text;
};

/// The settings of the latest run, which are those that the stored games follow. They are empty before the first run.
struct StoredSettings {
  std::vector<StoredFile> rules;
  std::string rules_sha256;
  StoredFile weights;
  std::string weights_sha256;
  std::string key_version;
};

StoredSettings stored_settings(Transaction& transaction);

/// Takes the writers' lock and tunes the transaction for loading. Returns the next free ids.
Counters begin_writing(Transaction& transaction, const std::function<void()>& waiting);

/// About how many claims the database has.
std::uint64_t count_stored_records(Transaction& transaction);

/// Returns the new run's id.
std::int32_t insert_run(Transaction& transaction, const std::string& command, const std::string& version,
                        const std::string& rules_name, const StoredSettings& settings, GameId first_game);

struct RunTotals {
  std::uint64_t files_imported = 0;
  std::uint64_t files_unchanged = 0;
  std::uint64_t files_refused = 0;
  std::uint64_t new_records = 0;     ///< Records that created a game or a bye, and rows of rating lists.
  std::uint64_t merged_records = 0;  ///< Records that were added to a game or bye that had another record.
  std::uint64_t unchanged_records = 0;
  std::uint64_t rejected_records = 0;
};

void finish_run(Transaction& transaction, std::int32_t run, const RunTotals& totals, const Counters& counters);

}  // namespace walkover
