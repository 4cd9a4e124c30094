#pragma once

#include <cstdint>

#include "model/words.hpp"

namespace walkover {

/// What puts one team above another in the standings.
enum class RankBy : std::uint8_t { match_points, board_points };

inline Words words_of(RankBy) {
  static constexpr std::string_view words[] = {"match_points", "board_points"};
  return words;
}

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

}  // namespace walkover
