#pragma once

#include <string>
#include <vector>

#include "store/generated/truth.hpp"

// A club's invented season, and the files in which careless people keep it.

namespace walkover::generated {

/// What a row of a file is about: a game's place among the season's games, or this for a pairing that never was.
constexpr std::size_t no_such_game = SIZE_MAX;

struct SeasonGame {
  std::size_t event = 0;
  Game game;
  bool disputed = false;  ///< A PGN file gives it another result than its table does.
};

/// One thing that the club's keeper does.
struct Step {
  std::string path;
  std::string text;
  std::vector<std::size_t> rows;  ///< The game of each record.
  std::string moved_from;         ///< The file that is deleted as this one is saved; empty if none is.
};

struct Season {
  std::vector<SeasonGame> games;
  /// Each is followed by an import. Every event's table ends up right, though it may have been saved over since.
  std::vector<Step> steps;
};

/// Events of the same few players. Their PGN files disagree with their tables about results, names, dates and rounds,
/// and the tables are corrected, changed back, renamed, and saved over with other events.
Season invent_season(Dice& dice);

}  // namespace walkover::generated
