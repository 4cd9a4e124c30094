#include "pipeline/lists/statement.hpp"

#include "store/lists/lists.hpp"
#include "store/read/rating_games.hpp"

namespace walkover {

namespace {

/// Collects one player's statement while periods are rated again.
class StatementWriter {
 public:
  StatementWriter(Transaction& transaction, const rating::List& list, PlayerScope scope, std::int32_t player,
                  rating::Month period)
      : transaction_(transaction), list_(list), reader_(transaction, list, scope), player_(player), period_(period) {
    reader_.players().load({player});
    place_ = reader_.players().place_of(player);
    const PlayersGames own = games_of_players(transaction, {player});
    own_games_ = reader_.read(own.events, own.condition);
  }

  /// Rates each of the player's periods from the stored standings before it. Returns nothing if those standings turn
  /// out to be out of date.
  std::optional<PlayerStatement> from_stored_standings() {
    std::map<rating::Month, std::vector<JudgedGame>> periods;
    for (const JudgedGame& one : own_games_) {
      if (one.left_out == LeftOut::counts && is_wanted(one.game.period)) {
        periods[one.game.period].push_back(one);
      }
    }
    for (const auto& [period, own] : periods) {
      const std::vector<rating::ListGame> games =
          reader_.in_order(reader_.traits().only_own_games ? own : reader_.read_bearing_on({player_}, period), period);
      std::vector<Index> places;
      for (const rating::ListGame& game : games) {
        places.insert(places.end(), game.players.begin(), game.players.end());
      }
      replay(games, reader_.players().standings_before(period, std::move(places)), period, period);
    }
    if (periods.empty()) {
      const rating::Month period = period_ != 0 ? period_ : list_.first_period();
      replay({}, reader_.players().standings_before(period, {{place_}}), period, period);
    }
    return reader_.players().changed() ? std::nullopt : std::optional(finish());
  }

  PlayerStatement from_openings() {
    std::vector<rating::ListGame> games = reader_.in_order(reader_.read(events_touched_after(transaction_, 0)), 0);
    std::erase_if(games, [&](const rating::ListGame& game) { return period_ != 0 && game.period > period_; });
    replay(games, reader_.players().opening_standings(), list_.first_period(), period_ != 0 ? period_ : INT32_MAX);
    return finish();
  }

 private:
  bool is_wanted(rating::Month period) const { return period_ == 0 || period == period_; }

  void replay(std::span<const rating::ListGame> games, std::vector<rating::Standing> standings, rating::Month first,
              rating::Month last) {
    latest_ = standings[place_];
    const auto listener = [&](rating::PlayerGame one, const rating::GameFigures& figures) {
      if (one.player() == place_ && is_wanted(one.game->period)) {
        statement_.games.push_back({*one.game, LeftOut::counts, one.side, figures});
      }
    };
    replay_periods(reader_.system(),
                   {.games = games, .players = reader_.players().all(), .standings = standings, .listener = listener},
                   first, last, [&](const rating::PeriodWork& work, auto /*players*/) {
                     const rating::Standing& after = standings[place_];
                     if (after.period == work.period && is_wanted(work.period)) {
                       statement_.periods.push_back({work.period, latest_, after});
                     }
                     latest_ = after;
                   });
  }

  PlayerStatement finish() {
    statement_.place = reader_.players().stored_place(place_);
    statement_.player = reader_.players().all()[place_];
    for (const JudgedGame& one : own_games_) {
      if (one.left_out != LeftOut::counts && (is_wanted(one.game.period) || one.left_out == LeftOut::undated)) {
        statement_.games.push_back({one.game, one.left_out});
      }
    }
    if (statement_.periods.empty() && latest_.rating) {
      statement_.periods.push_back({period_ != 0 ? period_ : list_.first_period(), latest_, latest_});
    }
    std::ranges::stable_sort(statement_.games, {}, [](const StatementGame& one) {
      return std::tuple(one.game.period, one.game.counted, one.game.event, one.game.round);
    });
    return std::move(statement_);
  }

  Transaction& transaction_;
  const rating::List& list_;
  ListReader reader_;
  std::int32_t player_;
  rating::Month period_;
  Index place_ = 0;
  std::vector<JudgedGame> own_games_;
  rating::Standing latest_;
  PlayerStatement statement_;
};

}  // namespace

PlayerStatement statement_of(Transaction& transaction, const rating::List& list, std::int32_t player,
                             rating::Month period) {
  if (is_up_to_date(transaction, list) && list.rated_sha256 == rating::parameters_sha256(list)) {
    if (auto statement =
            StatementWriter(transaction, list, PlayerScope::as_needed, player, period).from_stored_standings()) {
      return std::move(*statement);
    }
  }
  return StatementWriter(transaction, list, PlayerScope::all, player, period).from_openings();
}

}  // namespace walkover
