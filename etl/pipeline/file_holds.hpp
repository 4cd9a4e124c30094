// Holds all the games of a file that may have been misread, until a user accepts the reader's finding.
//
// Such a finding has a key. Accepting it accepts every finding with that key, including later ones.
//
// Example: a club's table has the sign `+`, which may mean a win or a forfeit. All its games are held, as one item in
// the review queue. The key stands for the table's layout, so once the finding is accepted, next week's table is not
// held.
#pragma once

#include <map>
#include <set>

#include "model/claim.hpp"
#include "pipeline/run.hpp"

namespace walkover {

inline bool holds_games_of_file(std::string_view code) {
  return code == "uncertain_reading" || code == "doubtful_reading";
}

class FileHolds {
 public:
  /// Gives the readers' findings in the batch their keys, and loads the stored findings that still hold games.
  FileHolds(Run& run, Batch& batch);

  bool is_accepted(const Finding& finding) const { return accepted_.contains(finding.key); }

  /// Returns the finding that holds this pairing, or null. Forfeits are held too, since they may be misread games.
  const Finding* finding_for(const Pairing& pairing) const;

 private:
  std::set<std::string> accepted_;
  std::multimap<std::int64_t, Finding> holds_;  ///< By the id of their source.
};

}  // namespace walkover
