// Runs the check against rating a game twice on a batch and on all of the database that the batch can affect.
//
// The batch's games are checked, and so are stored games whose first copy or whose players have changed. The stored
// games that may be their copies are loaded beside them. If one of those turns out to be a suspect, its event is
// checked in turn, until nothing more is found.
#pragma once

#include "pipeline/run.hpp"
#include "store/match_keys.hpp"

namespace walkover {

struct CopyCheck {
  std::vector<GameId> changed_games;
  std::vector<std::int32_t> changed_players;
  std::vector<EventId> whole_events;  ///< All of their rated games are in the batch.
  Lookup lookup = Lookup::by_index;
};

/// `rated` has the batch's games, which must be stored by now, with their players' ids.
void hold_second_copies(Run& run, const CopyCheck& check, RatedGames& rated);

}  // namespace walkover
