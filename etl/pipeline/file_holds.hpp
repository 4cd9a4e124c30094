// Holds games for a finding that is about their whole file, until a person accepts that finding.
//
// A reader raises such a finding when it is unsure how to read a table, and `add_id_findings` when a file gives one
// person's id to another name. Each has a key, and an acceptance covers every finding with that key, later ones too.
//
// Example: a club's table has the sign `+`, which may be a win or a forfeit. All its games are held as one item of the
// queue. The key is the table's layout, so once the reading is accepted, next week's table counts at once.
#pragma once

#include <map>
#include <set>

#include "match/matched_event.hpp"
#include "pipeline/run.hpp"

namespace walkover {

inline bool holds_games_of_file(std::string_view code) {
  return code == "uncertain_reading" || code == "doubtful_reading" || code == "id_name_mismatch";
}

class FileHolds {
 public:
  /// Gives the readers' findings in the batch their keys, and loads the stored findings that still hold games.
  FileHolds(Run& run, Batch& batch);

  bool is_accepted(const Finding& finding) const { return accepted_.contains(finding.key); }

  /// Takes in an event before its pairings are decided.
  void begin_event(const match::EventGroup& group, const match::MatchedEvent& event);

  /// The finding that holds a game with this verdict; null if none does.
  const Finding* finding_for(const Pairing& pairing, const Verdict& verdict) const;

 private:
  const ClaimSet& claim_set_;
  std::set<std::string> accepted_;
  std::multimap<std::int64_t, Finding> holds_;      ///< By the id of their source.
  std::map<Index, const Finding*> listed_players_;  ///< The participants of the event in hand whose row is in doubt.
};

}  // namespace walkover
