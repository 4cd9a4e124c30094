#pragma once

#include "pipeline/lists/list_games.hpp"

namespace walkover {

struct StatementGame {
  rating::ListGame game;
  LeftOut left_out = LeftOut::counts;
  std::size_t side = 0;  ///< Only for a game that counts, as are the figures.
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

/// For one period, or with 0 for all. If the list is not up to date, it is rated once more in memory, so the figures
/// always follow the games as they are now. It only reads.
PlayerStatement statement_of(Transaction& transaction, const rating::List& list, std::int32_t player,
                             rating::Month period);

}  // namespace walkover
