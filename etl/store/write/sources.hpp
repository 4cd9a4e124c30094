#pragma once

// Looks up sources, records refused files, and deletes sources.
//
// When a PGN file only grows, all its versions share one set of claims. They are stored under the shortest version,
// which is called the base.

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "db/database.hpp"
#include "model/batch.hpp"
#include "model/error.hpp"

namespace walkover {

/// The latest version of a PGN file. The next version may turn out to be the same file with more games at its end.
struct StoredPgn {
  Source source;
  std::uint32_t claims = 0;
  bool results_only = false;
  bool has_moves = false;
  /// The id of the base, under which the claims are stored.
  std::int32_t base_id = 0;
  std::string base_sha256;
  std::int32_t reread_of = 0;  ///< The source of which the base is a new reading, or 0.
  std::uint64_t digest = 0;
  std::string readers;
};

/// Returns the latest version at a path, if that is a PGN file.
std::optional<StoredPgn> find_latest_pgn(Transaction& transaction, const std::string& path);

/// Records a file that could not be read at all. A job meets a broken file again every night, but it is recorded only
/// once.
void record_refusal(Transaction& transaction, std::int32_t run, Counters& counters, const Source& source,
                    const BadFile& fault);

/// Whether a user has accepted this fault for a file with this path and content.
bool is_accepted_refusal(Transaction& transaction, const Source& source, const BadFile& fault);

struct RemovedContents {
  std::set<std::string> hashes;
  /// The digests of what removed downloads said. A page that shows the time never has the same bytes twice, so its hash
  /// would not recognise it.
  std::map<std::string, std::set<std::uint64_t>> digests_by_address;
};

/// Returns the contents that users have removed, among those that were read with these options.
RemovedContents removed_contents(Transaction& transaction, const std::string& options);

struct RemovedSource {
  std::vector<EventId> events;         ///< The source's events, which must be matched again.
  std::vector<std::int32_t> released;  ///< The names in its lists of players.
};

/// Returns the sources that are earlier readings of the same bytes, the latest first.
std::vector<std::int32_t> earlier_readings(Transaction& transaction, std::int32_t source);

/// Deletes a source, together with those of its claims that no other version shares.
RemovedSource delete_source(Transaction& transaction, std::int32_t source);

}  // namespace walkover
