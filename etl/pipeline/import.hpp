#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "fetch/download.hpp"
#include "pipeline/run.hpp"
#include "readers/read_sources.hpp"

namespace walkover {

inline constexpr std::string_view empty_file_code = "empty_file";

struct ImportOptions {
  ReadOptions read;
  std::string event;          ///< If given, all the files are this one event.
  bool results_only = false;  ///< The PGN files never have moves, so their absence says nothing.
  /// A job meets the same files every night. So it passes over those that a person has removed or accepted as
  /// unreadable, takes an empty one for a placeholder, and leaves one that changes while it is read for its next run.
  bool unattended = false;
  /// About so much memory is filled with claims before they are matched and written.
  std::size_t batch_bytes = 350'000'000;
};

/// Files that are read alike.
struct InputGroup {
  std::vector<std::string> paths;
  ImportOptions options;
  std::vector<ReceivedFile> received;
  std::vector<fetch::WebSource> web_sources;
  fetch::Downloads downloads;  ///< What `download_groups` has made of them.
  /// If set, only the files with these paths and hashes are read, and each even if it is stored as today's readers read
  /// it.
  std::optional<std::set<std::pair<std::string, std::string>>> only;
  /// The folder or pattern of a job that `paths` were found by, as it is shown if none of them has results.
  std::optional<std::string> job_source;
};

struct Watcher {
  std::function<void(std::string_view label, std::uint64_t done, std::uint64_t total)> progress;
  std::function<void(const Source& source, std::string_view fate)> file;  ///< For each that is not refused.
};

/// Reads the files into batches and takes each through `process_batch`. A bad record or file is counted, and the rest
/// goes on.
void import_files(Run& run, const std::vector<InputGroup>& input_groups, const Watcher& watcher = {});

}  // namespace walkover
