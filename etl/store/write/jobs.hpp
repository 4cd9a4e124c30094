// Stores what jobs and downloads must remember from one run to the next.
#pragma once

#include <set>
#include <string>
#include <utility>
#include <vector>

#include "db/database.hpp"

namespace walkover {

/// The file name and the character set that a server gave a file. They are needed whenever its bytes are read again.
struct ServedAs {
  std::string file_name;
  std::string charset;
};

/// A row of the table `downloads`, whose columns the schema describes.
struct StoredDownload {
  std::string url;
  std::string final_url;
  std::string etag;
  std::string last_modified;
  std::string lines;
  std::string readers;
  ServedAs served_as;
  std::uint64_t results = 0;
  std::uint64_t pairings = 0;
  std::uint64_t event = 0;
  int changed_on = 0;  ///< In days since 1970.
};

/// Returns empty values if the address has never been downloaded.
ServedAs served_as(Transaction& transaction, const std::string& url);

/// Loads the downloads that were read with these options.
std::vector<StoredDownload> load_downloads(Transaction& transaction, const std::string& options);
void save_download(Transaction& transaction, const StoredDownload& download, const std::string& options);
/// Deletes the rejects that report a failed download of these addresses, except those that a user has accepted.
void forget_failures(Transaction& transaction, std::string_view code, const std::vector<std::string>& urls);

/// What a job remembers between runs, as pairs of a kind of note and its subject.
using JobNotes = std::set<std::pair<std::string, std::string>>;
JobNotes load_job_notes(Transaction& transaction, const std::string& job);
void save_job_notes(Transaction& transaction, const std::string& job, const JobNotes& before, const JobNotes& after);

/// Returns those of these paths from which a source is stored. For an archive, a stored member counts.
std::vector<std::string> stored_among(Transaction& transaction, const std::vector<std::string>& paths);

/// Records why a run failed. If it `stored_nothing`, it is given the rules and weights of the previous run, because the
/// stored games still follow those.
void note_failure(Transaction& transaction, std::int32_t run, const std::string& cause, bool stored_nothing);

}  // namespace walkover
