// Imports files that came through the site.
//
// An upload has only a name, and many events call their file games.pgn. So a name that is taken does not by itself make
// a correction. The files are first tried in a folder of their own, and they correct an earlier upload of their name
// only if the matcher puts them into one of its events.
//
// Example: the Spring Cup's games.pgn is stored as upload:games.pgn, and the Autumn Cup's as upload:(2)/games.pgn. A
// later games.pgn of the Autumn Cup replaces the second.
#pragma once

#include <optional>

#include "pipeline/import.hpp"
#include "pipeline/run.hpp"

namespace walkover {

struct UploadRequest {
  std::vector<ReceivedFile> files;  ///< Under their bare names.
  std::string event;                ///< If given, all the files are this one event.
  RunOptions options;
  unsigned jobs = 1;
  Watcher watcher;
};

struct UploadOutcome {
  int folder = 1;
  /// Where the files would go if the person who sent them knows better: beside an upload that they would replace, or
  /// in place of the latest one of their name. None if no upload has their name.
  std::optional<int> other_folder;
  std::vector<std::int32_t> replaced;  ///< The sources of which these are new versions.
  QueryRows events;                    ///< From `events_of_sources`.
  Summary summary;                     ///< Its `run` is 0 unless the files were stored.

  std::size_t rated_games_changed() const;
};

/// Imports the files and takes that back, which shows what would happen. With no folder, it finds the right one.
UploadOutcome try_upload(Database& database, const UploadRequest& request, std::optional<int> folder);

/// Stores the files as they were tried. If more rated games would change by now, it stores nothing, and the outcome is
/// that of a new trial.
UploadOutcome store_upload(Database& database, const UploadRequest& request, const UploadOutcome& tried);

}  // namespace walkover
