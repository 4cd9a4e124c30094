// What jobs and downloads keep from one run to the next.
#pragma once

#include <set>
#include <string>
#include <utility>
#include <vector>

#include "db/database.hpp"

namespace walkover {

/// What a server said of a file, which is needed whenever its bytes are read.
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

/// Empty if the address has not been downloaded.
ServedAs served_as(Transaction& transaction, const std::string& url);

/// Those that were read under these options.
std::vector<StoredDownload> load_downloads(Transaction& transaction, const std::string& options);
void save_download(Transaction& transaction, const StoredDownload& download, const std::string& options);
/// Deletes the rejects that say that these addresses could not be fetched, unless somebody has accepted them.
void forget_failures(Transaction& transaction, std::string_view code, const std::vector<std::string>& urls);

/// Pairs of a kind and a subject.
using JobNotes = std::set<std::pair<std::string, std::string>>;
JobNotes load_job_notes(Transaction& transaction, const std::string& job);
void save_job_notes(Transaction& transaction, const std::string& job, const JobNotes& before, const JobNotes& after);

/// Those of these files from which a source is stored, be it the file itself or a member of it.
std::vector<std::string> stored_among(Transaction& transaction, const std::vector<std::string>& paths);

/// Notes why a run failed. One that `stored_nothing` keeps the rules and weights of the run before it, since those
/// are what the stored games follow.
void note_failure(Transaction& transaction, std::int32_t run, const std::string& cause, bool stored_nothing);

}  // namespace walkover
