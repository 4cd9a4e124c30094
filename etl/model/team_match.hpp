// Team events: what a source states about a match, how a league scores it, and the matches and standings that follow.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/event.hpp"
#include "model/result.hpp"
#include "model/words.hpp"

namespace walkover {

WALKOVER_ENUM(Venue, unstated, home, away);

constexpr Venue opposite(Venue venue) {
  return venue == Venue::unstated ? venue : venue == Venue::home ? Venue::away : Venue::home;
}

/// What a source says of the team match that a claim belongs to, from the side of the claim's own player.
///
/// Few claims have one, so it is stored among their tags. PGN's own tags WhiteTeam and BlackTeam give just the two
/// names.
struct StatedMatch {
  struct Side {
    std::string team;
    std::optional<double> points;  ///< Its board points in the whole match.
    Mark mark = Mark::unstated;    ///< Set if it won or lost the whole match by forfeit, or had a bye.

    bool operator==(const Side&) const = default;
  };

  Side own;
  Side other;
  Venue venue = Venue::unstated;       ///< Where the own team played. The team that a source names first is at home.
  std::optional<double> match_points;  ///< What the own team's bye is worth.

  bool operator==(const StatedMatch&) const = default;

  bool names_both_teams() const { return !own.team.empty() && !other.team.empty() && own.team != other.team; }
};

/// The same from the other team's side.
StatedMatch reversed(StatedMatch match);

/// Writes a match as lines of `Wording::tags`.
std::string tags_of(const StatedMatch& match);
/// Reads a match from a claim's tags. Returns nothing if they name no team.
std::optional<StatedMatch> match_in(std::string_view tags);

/// The value of one of a claim's tags; empty if there is none.
std::string_view tag_value(std::string_view tags, std::string_view name);

/// What puts one team above another in the standings.
WALKOVER_ENUM(RankBy, match_points, board_points);

/// How a league turns its matches into standings. It comes from the key `teams` of a rule set.
struct TeamScoring {
  // The match points for each outcome of a round.
  double win = 2;
  double draw = 1;
  double loss = 0;
  double bye = 0;  ///< For a round without an opponent.

  double default_board_penalty = 0;        ///< Board points that a team loses for each board that it defaults.
  double default_match_penalty = 0;        ///< Match points that it loses for each whole match that it defaults.
  int free_defaults = 0;                   ///< How many of its defaulted boards in an event go unpunished.
  double default_board_match_penalty = 0;  ///< Match points that it loses for each defaulted board past those.

  RankBy rank_by = RankBy::match_points;

  bool operator==(const TeamScoring&) const = default;
};

// The rest are a team event's matches and standings, as they follow from the verdicts of its pairings.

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
