// Downloads an import's web sources, and keeps in the database what the next run needs to know about them.
#pragma once

#include <string>
#include <vector>

#include "pipeline/import.hpp"

namespace walkover {

/// Returns what the database remembers of each group's downloads, in the order of the groups. If a file was read by
/// another `version` of walkover, or with another profile or vocabulary, its ETag and date are left out, so that the
/// server sends it again.
std::vector<fetch::KnownDownloads> known_downloads(Transaction& transaction, const std::vector<InputGroup>& groups,
                                                   std::string_view version);

/// Downloads each group's web sources into its `downloads`. Call it before the run begins, so that the writers' lock is
/// not held while waiting for a server. `known` may be empty.
void download_groups(std::vector<InputGroup>& groups, const std::vector<fetch::KnownDownloads>& known,
                     fetch::PoliteClient& client);

/// Returns one notice for each reason why links were skipped, however many links that reason covers.
std::vector<Notice> notices_of_skipped(const fetch::Downloads& downloads);

/// Stores what the next run needs in order to ask whether the files have changed. `refused` has the paths of the files,
/// or the archive members, that could not be read. Those downloads are not stored, so the next run tries and reports
/// them again.
void remember_downloads(Run& run, const InputGroup& group, const std::vector<std::string>& refused);

}  // namespace walkover
