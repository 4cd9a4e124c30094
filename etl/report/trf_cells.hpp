#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "store/read/event_sheet.hpp"
#include "store/read/exported_games.hpp"

namespace walkover {

/// One player's round. The default is a blank cell.
struct TrfCell {
  std::int32_t opponent = 0;  ///< A player's id.
  char colour = ' ';
  char code = ' ';
  int half_points = 0;
};

/// An event's results in TRF's codes.
struct TrfCells {
  std::uint32_t rounds = 0;
  std::map<std::int32_t, std::vector<TrfCell>> of_player;  ///< One cell a round for each of the sheet's players.
  Points allocated_bye = Points::one;                      ///< What the code U scores.
  int approximate_byes = 0;  ///< Rounds with no opponent whose points TRF can hold, but not their kind.
};

/// Throws Failure, naming the games, for an event that TRF cannot hold.
TrfCells trf_cells(const EventSheet& sheet, GameScope scope);

}  // namespace walkover
