#pragma once

#include "pipeline/lists/list_games.hpp"

namespace walkover {

struct StatementGame {
  rating::ListGame game;
  LeftOut left_out = LeftOut::counts;
  std::size_t side = 0;  ///< 0 for White. This and `figures` are set only if the game counts.
  rating::GameFigures figures;
};

struct StatementPeriod {
  rating::Month period = 0;
  rating::Standing before;
  rating::Standing after;
};

/// One player's games in a list, and what they did to the rating.
struct PlayerStatement {
  Index place = 0;
  rating::ListPlayer player;
  std::vector<StatementPeriod> periods;
  std::vector<StatementGame> games;
};

/// Returns a player's statement for one period, or for all periods if `period` is 0. If the list is not up to date, it
/// is rated again in memory, so the figures always follow today's games. It writes nothing.
PlayerStatement statement_of(Transaction& transaction, const rating::List& list, std::int32_t player,
                             rating::Month period);

}  // namespace walkover
