// Finds the folders, archives and addresses that gave no results at all. A single picture or page of standings is
// skipped silently. But if a folder or a site has nothing else, the user has probably made a mistake and should be
// told.
#pragma once

#include <map>

#include "pipeline/import.hpp"

namespace walkover {

inline constexpr std::string_view nothing_found_code = "nothing_found";

/// Watches the files of one group as they are read.
class EmptySources {
 public:
  explicit EmptySources(const InputGroup& group);

  /// Records a file that was met. `counts` is true if it has results, or if a rejection or a user's decision explains
  /// why it has none.
  void note(const Source& source, bool counts);

  /// Returns a notice for each address, folder or archive in which no file counted. A job gets one notice for the whole
  /// source instead of one for each path.
  std::vector<Notice> notices() const;

 private:
  struct Found {
    std::string shown;
    bool is_folder = false;
    std::size_t files = 0;
    bool counts = false;
  };

  const InputGroup* group_;
  std::map<std::string, Found> by_path_;  ///< For the paths that the user gave.
  Found in_all_;
  std::set<std::string> counting_addresses_;
};

}  // namespace walkover
