// Finds what each place holds now, and keeps that up to date. A place is a path, an address or an upload's name.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "db/database.hpp"
#include "model/batch.hpp"

namespace walkover {

/// The latest version at a place.
struct PresentSource {
  std::int32_t id = 0;
  std::int32_t base_id = 0;  ///< The version under which its claims are stored: another only if the file has grown.
  Source source;
  SourceReading reading;
};

/// Those with this path or this hash, the oldest first. With neither, all of them. A rating list is never replaced, and
/// what came by standard input only by another reading of the same bytes.
std::vector<PresentSource> present_sources(Transaction& transaction, const std::optional<std::string>& path,
                                           const std::optional<std::string>& sha256);

/// The compressed bytes of a table or an upload, if they were kept.
std::optional<std::string> kept_bytes(Transaction& transaction, std::int32_t source);

/// Notes that today's readers read a source just as it is stored.
void confirm_reading(Transaction& transaction, std::int32_t source, const SourceReading& reading);

/// Gives all the versions of a file a new place. Returns the events that only the place names, as `file_name` now does.
std::vector<EventId> move_place(Transaction& transaction, const PresentSource& present, const std::string& path,
                                const std::string& file_name);

/// The events of the latest version at each of these places, unless it has more than `max_records`.
/// Standard input has no name, so there the place is the content: `piped` has the hashes that "-" stands for.
std::vector<EventId> events_at_places(Transaction& transaction, const std::vector<std::string>& paths,
                                      const std::vector<std::string>& piped, std::uint64_t max_records);

/// The rated games that the version before a source had and no present source has, and that nobody has ruled on:
/// game_id, white and black.
QueryRows games_left_behind(Transaction& transaction, std::int32_t source);

/// Adds a finding about a source, unless it has that finding already, or another version of its file had it accepted.
/// Returns whether it did.
bool add_finding_once(Transaction& transaction, std::int32_t run, std::int64_t id, std::int32_t source,
                      const Finding& finding);

}  // namespace walkover
