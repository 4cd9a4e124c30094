// Joins downloading to what the database remembers of it.
#pragma once

#include <string>
#include <vector>

#include "pipeline/import.hpp"

namespace walkover {

/// What the database remembers of each group's downloads, in the groups' order. A file that other readers have read
/// than this `version` has, or with another profile or vocabulary, loses its validators so that it comes whole again.
std::vector<fetch::KnownDownloads> known_downloads(Transaction& transaction, const std::vector<InputGroup>& groups,
                                                   std::string_view version);

/// Downloads each group's web sources into its `downloads`. It takes no lock, and so belongs before the run begins.
/// `known` may be empty.
void download_groups(std::vector<InputGroup>& groups, const std::vector<fetch::KnownDownloads>& known,
                     fetch::PoliteClient& client);

/// Reads a download on the side.
fetch::Contents contents_of(const ReceivedFile& file, const ReadOptions& options);

/// One notice for each cause for which links were skipped, however many they are.
std::vector<Notice> notices_of_skipped(const fetch::Downloads& downloads);

/// Keeps what the next run needs to ask whether the files have changed. A file that was refused is not kept, so that it
/// is tried and named again. `refused` has the paths of such files, or of members of them.
void remember_downloads(Run& run, const InputGroup& group, const std::vector<std::string>& refused);

}  // namespace walkover
