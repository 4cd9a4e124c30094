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
  std::int32_t base_id = 0;  ///< The version that holds its claims. It differs from `id` if the file has grown.
  Source source;
  SourceReading reading;
};

/// Returns the current sources that have this path or this hash, the oldest first. If neither is given, it returns all
/// current sources.
///
/// A source is current until a later version replaces it. A FIDE list is never replaced. Standard input is replaced
/// only by another reading of the same bytes.
std::vector<PresentSource> present_sources(Transaction& transaction, const std::optional<std::string>& path,
                                           const std::optional<std::string>& sha256);

/// The compressed bytes of a table or an upload, if they were kept.
std::optional<std::string> kept_bytes(Transaction& transaction, std::int32_t source);

/// Records that today's readers and options read a source exactly as it is stored, so that it need not be read again.
void confirm_reading(Transaction& transaction, std::int32_t source, const SourceReading& reading);

/// Moves all the versions of a file to a new place. Events that have no name but the file's are renamed to `file_name`,
/// and are returned.
std::vector<EventId> move_place(Transaction& transaction, const PresentSource& present, const std::string& path,
                                const std::string& file_name);

/// Returns the events of the latest version at each of these places, skipping versions with more than `max_records`.
/// Standard input has no name, so it is identified by its content: `piped` has the hashes that the path "-" stands for.
std::vector<EventId> events_at_places(Transaction& transaction, const std::vector<std::string>& paths,
                                      const std::vector<std::string>& piped, std::uint64_t max_records);

/// The rated games that the version before a source had and no present source has, and that nobody has ruled on:
/// game_id, white and black.
QueryRows games_left_behind(Transaction& transaction, std::int32_t source);

/// Adds a finding about a source, unless the source already has it or it was accepted for another version of the file.
/// Returns whether it was added.
bool add_finding_once(Transaction& transaction, std::int32_t run, std::int64_t id, std::int32_t source,
                      const Finding& finding);

}  // namespace walkover
