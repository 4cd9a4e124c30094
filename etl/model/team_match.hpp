#pragma once

// A team event's matches and standings, as they follow from its pairings' verdicts.

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "model/batch.hpp"

namespace walkover {

/// One team's side of a board.
struct BoardSide {
  GameId pairing = 0;            ///< 0 if no source has a player or a row for this side.
  bool is_white = false;         ///< It is the pairing's first player: White, or the only one.
  std::optional<double> points;  ///< None while there is no result.
  bool defaulted = false;
};

struct TeamBoard {
  std::uint16_t number = 0;        ///< 0 when no source numbers it.
  std::array<BoardSide, 2> sides;  ///< The home team's comes first.
};

struct MatchSide {
  std::string team;  ///< Empty if no source names the team that defaulted a whole match.
  double points = 0;
  int defaults = 0;
  bool defaulted_match = false;
  std::optional<double> stated_points;
  std::optional<double> match_points;  ///< None until the match is finished.
};

struct TeamMatch {
  GameId id = 0;  ///< The lowest id among its pairings, so that it stays the same as further sources come.
  EventId event = 0;
  std::uint32_t round = 0;
  Date date;
  std::array<MatchSide, 2> sides;  ///< The home team comes first.
  std::vector<TeamBoard> boards;
  bool is_bye = false;   ///< The home team had no opponent. It has its points, but no boards.
  bool finished = true;  ///< Every board has a result.
};

struct TeamStanding {
  EventId event = 0;
  std::string team;
  int place = 0;  ///< Teams that are level in both kinds of points share one.
  int won = 0;
  int drawn = 0;
  int lost = 0;
  int byes = 0;
  int unfinished = 0;
  double match_points = 0;  ///< The penalties are taken off already, as they are from the board points.
  double board_points = 0;
  int defaults = 0;
  int defaulted_matches = 0;
  double match_penalty = 0;
  double board_penalty = 0;
};

}  // namespace walkover
