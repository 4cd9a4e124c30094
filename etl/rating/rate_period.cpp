#include "rating/rate_period.hpp"

#include <algorithm>

#include "model/list.hpp"

namespace walkover::rating {
namespace {

FideResult result_of(const CountedGame& one) {
  return {one.game->event, one.edition, one.rating.own, one.opponent, one.score()};
}

bool is_rated(const PlayerFigures& figures) {
  return std::ranges::any_of(figures.games, [](const CountedGame& one) { return one.rating.own != 0; });
}

class PeriodCalculator {
 public:
  PeriodCalculator(const Period& period, const Regulations& regulations, const RatingOptions& options,
                   std::optional<RatingKind> only)
      : period_(period), regulations_(regulations), finder_(period, regulations, options), only_(only) {}

  PeriodRatings rate() && {
    for (const Game& game : period_.games) {
      add_game(game);
    }
    prepend_earlier_games();
    for (auto& [key, figures] : ratings_.players) {
      if (is_rated(figures)) {
        work_out_change(key.first, key.second, figures);
      } else {
        work_out_first_rating(key.first, figures);
      }
    }
    for (const auto& [game, inputs] : hidden_) {
      rate_hidden_forfeit(*game, inputs);
    }
    std::erase_if(ratings_.players,
                  [](const auto& entry) { return entry.second.games.empty() && !entry.second.games_needed; });
    return std::move(ratings_);
  }

 private:
  void assume(Assumption assumption, std::int32_t event, RatingKind kind, std::int32_t player) {
    ratings_.assumptions[{assumption, is_about_event(assumption) ? event : 0}].insert(player);
    ratings_.players[{kind, player}].assumed.insert(assumption);
  }

  void note_assumptions(const Game& game, const GameInputs& inputs, RatingKind kind, std::size_t side) {
    for (const Assumption assumption : inputs.assumed) {
      assume(assumption, game.event, kind, game.sides[side].player);
    }
    if (const auto assumed = inputs.ratings[side].assumed) {
      assume(*assumed, game.event, kind, game.sides[side].player);
    }
  }

  /// Only a game against a rated opponent counts (B.02, 8.3.1).
  static std::optional<CountedGame> counted_for(const Game& game, const GameInputs& inputs, std::size_t side) {
    const int opponent = inputs.ratings[1 - side].rating;
    return inputs.left_out || opponent == 0 || game.sides[side].player == 0
               ? std::nullopt
               : std::optional(CountedGame{&game, side, inputs.ratings[side], opponent, inputs.edition});
  }

  void add_game(const Game& game) {
    const GameInputs inputs = finder_.inputs_of(game);
    if (only_ && inputs.kind && inputs.kind != only_) {
      return;
    }
    if (game.rated && inputs.left_out) {
      ratings_.omitted.emplace_back(&game, *inputs.left_out);
    }
    if (inputs.left_out == LeftOut::undated || inputs.left_out == LeftOut::after_closing ||
        inputs.left_out == left_out_as(game.category)) {
      return;
    }
    if (game.held) {
      ratings_.held.push_back(&game);
    }
    if (game.hidden_forfeit) {
      hidden_.emplace_back(&game, inputs);
    }
    for (std::size_t side = 0; side < 2 && inputs.kind; ++side) {
      PlayerFigures& figures = ratings_.players[{*inputs.kind, game.sides[side].player}];
      figures.held += game.held ? 1 : 0;
      if (game.rated || game.hidden_forfeit) {
        note_assumptions(game, inputs, *inputs.kind, side);
      }
      if (const auto counted = counted_for(game, inputs, side); counted && game.rated) {
        figures.games.push_back(*counted);
      }
    }
  }

  /// For each player who is still unrated, puts their games of earlier months before those of the period. If a player
  /// had a rating and then dropped below the floor, the games from before that rating do not count again.
  void prepend_earlier_games() {
    std::map<PlayerFigures*, std::vector<CountedGame>> earlier;
    for (const Game& game : period_.earlier) {
      const GameInputs inputs = finder_.inputs_of(game);
      for (std::size_t side = 0; side < 2 && inputs.kind; ++side) {
        const auto figures = ratings_.players.find({*inputs.kind, game.sides[side].player});
        const auto counted = counted_for(game, inputs, side);
        const bool is_still_unrated =
            figures != ratings_.players.end() && !figures->second.games.empty() && !is_rated(figures->second);
        if (is_still_unrated && counted && counted->rating.own == 0 &&
            !finder_.was_rated_after(game.sides[side].player, *inputs.kind, game.counted)) {
          earlier[&figures->second].push_back(*counted);
          note_assumptions(game, inputs, *inputs.kind, side);
        }
      }
    }
    for (auto& [figures, games] : earlier) {
      figures->games.insert(figures->games.begin(), games.begin(), games.end());
    }
  }

  int k_of(RatingKind kind, std::int32_t player, const CountedGame& last) {
    const Date month = last.game->counted.month == 0 ? period_.month : last.game->begun;
    const KFactor factor = finder_.k_of(player, kind, month, last.rating);
    if (!factor.published) {
      assume(Assumption::k_from_rules, 0, kind, player);
    }
    return factor.k;
  }

  void work_out_change(RatingKind kind, std::int32_t player, PlayerFigures& figures) {
    const CountedGame last = *std::find_if(figures.games.rbegin(), figures.games.rend(),
                                           [](const CountedGame& one) { return one.rating.own != 0; });
    // Where one event's source gives the player no rating, use the one from their last rated game.
    std::vector<FideResult> results;
    for (CountedGame& one : figures.games) {
      one.rating.own = one.rating.own != 0 ? one.rating.own : last.rating.own;
      results.emplace_back(result_of(one)).k = k_of(kind, player, one);
    }
    figures.change = period_change(regulations_, results);
    for (std::size_t i = 0; i < results.size(); ++i) {
      figures.games[i].expected = results[i].expected;
      figures.k = figures.games[i].k = results[i].k;
      figures.score += results[i].score;
      figures.expected += results[i].expected;
    }
    const int listed = finder_.listed_rating(player, kind);
    figures.rating = listed != 0 ? listed : last.rating.own;
    const bool dropped = last.rating.assumed != Assumption::rating_from_standard && finder_.is_dropped(player, kind);
    if (!dropped && figures.rating + figures.change >= regulations_.edition(kind, period_.month).floor) {
      figures.new_rating = figures.rating + figures.change;
    }
  }

  void work_out_first_rating(RatingKind kind, PlayerFigures& figures) {
    if (figures.games.empty()) {
      return;
    }
    const Edition& edition = regulations_.edition(kind, period_.month);
    const Month period = month_number(period_.month);
    const auto month_of_game = [&](const CountedGame& one) {
      return one.game->counted.month == 0 ? period : month_number(one.game->counted);
    };
    std::vector<FideResult> results(figures.games.size());
    std::ranges::transform(figures.games, results.begin(), result_of);
    const std::int32_t scoreless = scoreless_first_event(results);
    std::erase_if(figures.games, [&](const CountedGame& one) {
      return one.game->event == scoreless || is_too_old(edition, month_of_game(one), period);
    });
    std::vector<PooledGame> pool;
    pool.reserve(figures.games.size());
    for (const CountedGame& one : figures.games) {
      pool.push_back({month_of_game(one), one.opponent, one.score()});
    }
    const FirstRating first = first_rating_of(regulations_, edition, pool);
    figures.totals = first.totals;
    figures.games_needed = first.games_needed;
    figures.new_rating = first.rating;
  }

  void rate_hidden_forfeit(const Game& game, const GameInputs& inputs) {
    HiddenForfeit forfeit{&game, inputs.kind, {inputs.ratings[0].own, inputs.ratings[1].own}};
    for (std::size_t side = 0; side < 2 && inputs.kind; ++side) {
      const auto one = counted_for(game, inputs, side);
      if (one && one->rating.own != 0) {
        const std::int32_t player = game.sides[side].player;
        const auto figures = ratings_.players.find({*inputs.kind, player});
        const int games = figures == ratings_.players.end() ? 0 : static_cast<int>(figures->second.games.size());
        const int expected = expected_score(regulations_, limited_gap(*one->edition, one->rating.own, one->opponent));
        forfeit.changes[side] =
            capped_k(regulations_.k, k_of(*inputs.kind, player, *one), games + 1) * (one->score() - expected);
      }
    }
    ratings_.hidden_forfeits.push_back(forfeit);
  }

  const Period& period_;
  const Regulations& regulations_;
  InputFinder finder_;
  std::optional<RatingKind> only_;
  PeriodRatings ratings_;
  std::vector<std::pair<const Game*, GameInputs>> hidden_;
};

}  // namespace

PeriodRatings rate_period(const Period& period, const Regulations& regulations, const RatingOptions& options,
                          std::optional<RatingKind> only) {
  return PeriodCalculator(period, regulations, options, only).rate();
}

}  // namespace walkover::rating
