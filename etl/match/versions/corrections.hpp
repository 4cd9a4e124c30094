// Finds the claims that a later version of their file replaces, before any other matching. Those claims then take no
// part in it, so a corrected file ends as if only its last version had come.
//
// Versions are taken from the newest to the oldest. The older version is first grouped into events together with what
// is live of the newer ones, so that another event saved under the same path replaces nothing. Within one event, the
// newer version is the truth about every round that it has; compare_versions.hpp says how.
//
// Example: version 2 of a table has "Holtspur" in the row where version 1 had "Ashgrove", with the same opponents and
// results. Each of Ashgrove's cells is replaced by Holtspur's, and the games keep their ids.
#pragma once

#include <unordered_map>
#include <vector>

#include "match/context.hpp"
#include "match/doubt.hpp"

namespace walkover::match {

/// The live claim that replaces an older one.
struct Successor {
  Index claim = 0;
  /// If not, the later version pairs the players otherwise, and the old pairing is retired.
  bool same_game = true;
  bool reversed = false;  ///< The old claim's player is the successor's opponent.
  /// The successor is this very record, corrected. If not, it has merely taken the old claim's round.
  bool plain = true;
  Comparison comparison;
};

struct Corrections {
  std::unordered_map<Index, Successor> successors;  ///< By the replaced claim.
  /// Each replaced entry, with an entry of the later version of its table.
  std::unordered_map<Index, Index> replaced_entries;
  /// Live claims that a later version has dropped, or may have corrected, each with a claim of that version.
  std::unordered_map<Index, Index> outdated;
  std::vector<Doubt> doubts;  ///< These hold the games that would have replaced a game with a ruling.
  std::vector<bool> present;  ///< By source: it is what its place holds now.
  std::vector<Index> live_claims;
  std::vector<Index> live_entries;

  /// Records that a claim is replaced. A game with a ruling is never retired: it stays, and its successor is held.
  void replace(const Context& context, Index claim, const Successor& successor);
};

Corrections find_corrections(const Context& context);

}  // namespace walkover::match
