// Holds all the games of a file whose reading is in doubt, until a person accepts the reader's finding.
//
// Such a finding has a key, and an acceptance covers every finding with that key, later ones too.
//
// Example: a club's table has the sign `+`, which may be a win or a forfeit. All its games are held as one item of the
// queue. The key is the table's layout, so once the reading is accepted, next week's table counts at once.
#pragma once

#include <map>
#include <set>

#include "model/pairing.hpp"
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

  /// The finding that holds a game; null if none does. It holds forfeits too, since they may be misread games.
  const Finding* finding_for(const Pairing& pairing) const;

 private:
  std::set<std::string> accepted_;
  std::multimap<std::int64_t, Finding> holds_;  ///< By the id of their source.
};

}  // namespace walkover
