#pragma once

// The queries of the check against rating a game twice; see pipeline/rated_once.hpp.

#include "db/database.hpp"
#include "model/rated_game.hpp"
#include "store/key_filter.hpp"

namespace walkover {

/// Which stored games may be copies of a batch's, or may have stopped being so.
struct CopySearch {
  std::vector<std::pair<std::uint32_t, std::uint32_t>> pairs;  ///< Of players: all their games.
  std::vector<GameId> changed_games;                           ///< All the games of the pairs of their second copies.
  std::vector<std::int32_t> changed_names;  ///< Names that now belong to another player: all their games.
  std::vector<EventId> known_events;        ///< Their games are in the batch, and are left out.
  Lookup lookup = Lookup::by_index;
};

/// Adds the stored games that are rated, or that would be but for this check, except those that a ruling has released.
void load_rated_games(Transaction& transaction, const CopySearch& search, RatedGames& rated);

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
