#pragma once

#include <vector>

#include "model/batch.hpp"
#include "model/stated_match.hpp"

namespace walkover {

/// What one source says of a pairing's teams, from the side of the pairing's White.
struct TeamStatement {
  StatedMatch match;
  Index source = 0;
  bool from_table = false;
};

/// A decided pairing, or a round with no opponent, of which some source names a team.
struct TeamPairing {
  GameRow game;
  std::vector<TeamStatement> statements;  ///< The one that counts comes first.
  /// Orders the boards of a match where they have no numbers: the players' places in their teams' lists.
  std::uint32_t place_in_team = 0;
  bool in_crosstable = false;
  bool player_is_unknown = false;  ///< It is a round with no opponent, and its one player has no name either.
};

}  // namespace walkover
