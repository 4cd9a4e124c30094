#pragma once

// Looks up, refuses and removes sources. The versions of a PGN file that only grew share one set of claims, which is
// stored under the shortest of them.

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "db/database.hpp"
#include "model/batch.hpp"
#include "model/error.hpp"

namespace walkover {

/// The latest version of a PGN file, which the next may merely add to.
struct StoredPgn {
  Source source;
  std::uint32_t claims = 0;
  bool results_only = false;
  bool has_moves = false;
  /// The version under which its claims are stored.
  std::int32_t base_id = 0;
  std::string base_sha256;
  std::int32_t reread_of = 0;  ///< That version's.
  std::uint64_t digest = 0;
  std::string readers;
};

/// The latest version under a path, if it is PGN.
std::optional<StoredPgn> find_latest_pgn(Transaction& transaction, const std::string& path);

/// Lists a file that could not be read at all. One that stays broken is met every night, and listed once.
void record_refusal(Transaction& transaction, std::int32_t run, Counters& counters, const Source& source,
                    const BadFile& fault);

/// Whether somebody has accepted that this very file cannot be read.
bool is_accepted_refusal(Transaction& transaction, const Source& source, const BadFile& fault);

struct RemovedContents {
  std::set<std::string> hashes;
  /// What was read from the removed downloads, since a page that shows the time never has the same bytes again.
  std::map<std::string, std::set<std::uint64_t>> digests_by_address;
};

/// The content that was removed after it had been read under these options.
RemovedContents removed_contents(Transaction& transaction, const std::string& options);

struct RemovedSource {
  std::vector<EventId> events;         ///< Those that it spoke of, which must be matched again.
  std::vector<std::int32_t> released;  ///< The names in its lists of players.
};

/// The sources that read the same bytes before this one did, the latest first.
std::vector<std::int32_t> earlier_readings(Transaction& transaction, std::int32_t source);

/// Deletes a source with the claims that no other version shares.
RemovedSource delete_source(Transaction& transaction, std::int32_t source);

}  // namespace walkover
