// Finds the sources that gave no results at all. A single picture or page of standings is passed over in silence, but a
// folder or a site that has nothing else is a mistake that somebody should hear of.
#pragma once

#include <map>

#include "pipeline/import.hpp"

namespace walkover {

inline constexpr std::string_view nothing_found_code = "nothing_found";

/// Watches the files of one group as they are read.
class EmptySources {
 public:
  explicit EmptySources(const InputGroup& group);

  /// Notes a file. It `counts` if it has results, or if a rejection or a person's decision explains why it has none.
  void note(const Source& source, bool counts);

  /// One for each address, folder or archive of the group in which no file counted; for a job, one for its source.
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
