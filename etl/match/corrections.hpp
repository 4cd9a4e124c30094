#pragma once

// Finds the claims that a later version of their file replaces, before any other matching. Those claims then take no
// part in it, so a corrected file ends as if only its last version had come.
//
// Versions are taken from the newest to the oldest. The older version is first grouped into events together with what
// is live of the newer ones, so that another event saved under the same path replaces nothing. Within an event, records
// that are unchanged are paired off, and the rest are compared by `compare_games`. An old claim that finds no successor
// stays live: a file that is silent about a game does not delete it.
//
// Example: version 2 of a table has "Holtspur" in the row where version 1 had "Ashgrove", with the same opponents and
// results. Each of Ashgrove's cells is replaced by Holtspur's, and the games keep their ids.

#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "match/context.hpp"

namespace walkover::match {

/// The live claim that replaces an older one.
struct Successor {
  Index claim = 0;
  /// If not, the later version pairs the players otherwise, and the old pairing is retired.
  bool same_game = true;
  bool reversed = false;  ///< The old claim's player is the successor's opponent.
  Comparison comparison;
};

struct Corrections {
  std::unordered_map<Index, Successor> successors;  ///< By the replaced claim.
  /// Each replaced entry, with an entry of the later version of its table.
  std::unordered_map<Index, Index> replaced_entries;
  /// Live claims that a later version lacks while it has a new one much like them.
  std::unordered_set<Index> outdated;

  std::vector<Index> live_claims;
  std::vector<Index> live_entries;
};

Corrections find_corrections(const Context& context);

}  // namespace walkover::match
