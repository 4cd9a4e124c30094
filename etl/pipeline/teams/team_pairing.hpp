#pragma once

#include <vector>

#include "model/batch.hpp"
#include "model/team_match.hpp"

namespace walkover {

/// What one source says about a pairing's teams. `match.own` is the team of the pairing's White.
struct TeamStatement {
  StatedMatch match;
  Index source = 0;
  bool from_table = false;
};

/// A decided pairing, or a round with no opponent, for which some source names a team.
struct TeamPairing {
  GameRow game;
  std::vector<TeamStatement> statements;  ///< The best statement comes first, and is the one that is used.
  /// The sum of the two players' places in their teams' lists. It orders the boards of a match if they have no numbers.
  std::uint32_t place_in_team = 0;
  bool in_crosstable = false;
  bool player_is_unknown = false;  ///< It is a round with no opponent, and its one player has no name either.
};

}  // namespace walkover
