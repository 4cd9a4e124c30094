#include "pipeline/lists/statement.hpp"

#include "store/lists/lists.hpp"
#include "store/lists/periods.hpp"
#include "store/lists/touched_events.hpp"
#include "store/read/rating_games.hpp"

namespace walkover {

PlayerStatement statement_of(Transaction& transaction, const rating::List& list, std::int32_t player,
                             rating::Month period) {
  ListReader reader(transaction, list);
  PlayerStatement statement{.place = reader.players().place_of(player)};
  statement.player = reader.players().all()[statement.place];
  const auto is_wanted = [&](rating::Month month) { return period == 0 || month == period; };

  const PlayersGames own = games_of_player(transaction, player);
  for (const auto& [game, left_out] : reader.read(own.events, own.condition)) {
    if (left_out != LeftOut::counts && (is_wanted(game.period) || left_out == LeftOut::undated)) {
      statement.games.push_back({game, left_out});
    }
  }

  // One period of a list that is up to date can start from the stored standings.
  const bool from_stored = period != 0 && is_up_to_date(transaction, list) && !reader.players().changed();
  std::vector<rating::ListGame> games =
      reader.in_order(reader.read(from_stored ? events_in_periods(transaction, list, period, period)
                                              : events_touched_after(transaction, 0)),
                      from_stored ? period : 0);
  std::erase_if(games, [&](const rating::ListGame& game) { return period != 0 && game.period > period; });
  const std::vector<rating::ListPlayer>& players = reader.players().all();
  std::vector<rating::Standing> standings =
      from_stored ? load_standings(transaction, list, period, players.size()) : reader.players().opening_standings();

  rating::Standing before = standings[statement.place];
  const auto listener = [&](rating::PlayerGame one, const rating::GameFigures& figures) {
    if (one.player() == statement.place && is_wanted(one.game->period)) {
      statement.games.push_back({*one.game, LeftOut::counts, one.side, figures});
    }
  };
  replay_periods(reader.system(), {.games = games, .players = players, .standings = standings, .listener = listener},
                 [&](const rating::PeriodWork& work, auto /*players*/) {
                   const rating::Standing& after = standings[statement.place];
                   if (after.period == work.period && is_wanted(work.period)) {
                     statement.periods.push_back({work.period, before, after});
                   }
                   before = after;
                 });
  if (statement.periods.empty() && before.rating) {
    statement.periods.push_back({period != 0 ? period : list.first_period(), before, before});
  }
  std::ranges::stable_sort(statement.games, {}, [](const StatementGame& one) {
    return std::tuple(one.game.period, one.game.counted, one.game.event, one.game.round);
  });
  return statement;
}

}  // namespace walkover
