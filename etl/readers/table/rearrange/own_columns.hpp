#pragma once

#include "readers/table/rearrange/own_games.hpp"

namespace walkover {

/// Rows that each tell one player's game, once it is known whose it is and against whom.
struct OwnRows {
  Rows rows;
  std::vector<OwnGame> games;  ///< One for each row, with nothing but the line and the two names.
  const Row* labels = nullptr;
  std::set<std::size_t> name_columns;
};

/// Finds the other columns by comparing the two players' rows of each game: their scores add up, their colours are
/// opposite, and their rounds and dates are the same. Nothing unless most games have two rows, and one column has the
/// scores.
std::optional<OwnGameList> read_own_columns(OwnRows own, const Profile& profile);

}  // namespace walkover
