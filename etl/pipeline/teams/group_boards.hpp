#pragma once

// Sorts an event's pairings into matches.
//
// The pairings of two teams are one match unless their rounds or their home teams differ, or they are on other days and
// have a player or a board number in common. So a board that is played a week late stays in its match, and the return
// match is another one even if the league numbers no rounds.
//
// A source that says who is at home describes a match. Team names alone may be just the players' clubs in an individual
// event, so they count only if the games do fall into matches: several boards each, and one match for a team in a
// round.

#include <array>
#include <span>
#include <string>
#include <vector>

#include "pipeline/teams/team_pairing.hpp"

namespace walkover {

/// The pairings of one match, or of one team's bye.
struct BoardGroup {
  /// The home team comes first. The other is empty for a bye, and for a defaulted match whose loser nobody names.
  std::array<std::string, 2> teams;
  bool is_bye = false;
  std::vector<const TeamPairing*> pairings;  ///< In the order of their boards.
};

/// The statements must have one name for each team, as `unify_team_names` gives it.
std::vector<BoardGroup> group_boards(std::span<const TeamPairing> pairings);

/// True for a game, and for a round with no opponent that is a forfeit or a game against someone unlisted.
bool is_board(const GameRow& game);

}  // namespace walkover
