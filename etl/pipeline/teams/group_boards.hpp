#pragma once

// Sorts an event's pairings into team matches.
//
// The pairings between two teams form one match, with two exceptions. They are different matches if their rounds or
// their home teams differ. They are also different if they are on different days and share a player or a board number.
// So a board that is played a week late stays in its match, and the return match is separate even in a league without
// round numbers.
//
// If a source says which team is at home, its games are certainly team games. Team names alone may be just the players'
// clubs in an individual event. They count only if the games really form matches, with several boards each and one
// match for each team in a round.

#include <array>
#include <span>
#include <string>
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

/// The pairings of one match, or of one team's bye.
struct BoardGroup {
  /// The home team comes first. The second name is empty for a bye, and for a defaulted match whose loser is unknown.
  std::array<std::string, 2> teams;
  bool is_bye = false;
  std::vector<const TeamPairing*> pairings;  ///< In the order of their boards.
};

/// Returns the matches and byes, or nothing if this is no team event. Each team must already have a single name, from
/// `unify_team_names`.
std::vector<BoardGroup> group_boards(std::span<const TeamPairing> pairings);

/// Whether a pairing is a board of a match. Every game is. A round with no opponent is one only if it is a forfeit or a
/// game against an unlisted player.
bool is_board(const GameRow& game);

}  // namespace walkover
