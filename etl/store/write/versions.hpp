// Compares the files of a run with what was stored under their paths before.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "db/database.hpp"
#include "model/finding.hpp"

namespace walkover {

/// A file that a run has met, whether it was new or stored already.
struct MetSource {
  std::int32_t id = 0;
  std::string path;
  std::string shown;
};

/// Stores the options under which the run's own sources among these were read.
void save_options(Transaction& transaction, std::int32_t run, const std::vector<MetSource>& sources,
                  const std::string& options);

/// Those of these files that were stored before the run: each one's place in `sources` from 1, its earlier options
/// (null if unknown), and whether this run brought a correction of it.
QueryRows earlier_readings(Transaction& transaction, std::int32_t run, const std::vector<MetSource>& sources);

/// The rated games that only earlier versions of a file give, and that nobody has ruled on: game_id, white, black,
/// whether the latest version has other games of that round, and whether the version before it still had the game.
QueryRows games_left_behind(Transaction& transaction, std::int32_t source);

/// Adds a finding about a source, unless it has that finding already, or another version of its file had it accepted.
/// Returns whether it did.
bool add_finding_once(Transaction& transaction, std::int32_t run, std::int64_t id, std::int32_t source,
                      const Finding& finding);

}  // namespace walkover
