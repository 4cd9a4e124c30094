#pragma once

// Stores what the check against rating a game twice has found; see pipeline/rated_once.hpp.

#include "db/database.hpp"
#include "model/rated_game.hpp"

namespace walkover {

/// A stored game whose verdict `apply_holds` has changed.
struct HoldChange {
  GameId game = 0;
  std::uint32_t round = 0;
  std::string white;
  std::string black;
  Verdict before;
  Verdict after;
  std::string rule;
};

/// Holds and releases games, with their findings and their history. `messages` are beside `holds`.
std::vector<HoldChange> apply_holds(Transaction& transaction, std::int32_t run, Counters& counters,
                                    const std::vector<CopyHold>& holds, const std::vector<std::string>& messages);

}  // namespace walkover
