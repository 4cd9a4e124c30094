#include "pipeline/lists/effects.hpp"
#include "pipeline/lists/list_games.hpp"
#include "rating/fide_rules.hpp"
#include "store/lists/lists.hpp"
#include "store/read/review.hpp"

namespace walkover {
namespace {

/// Rates the game's period in memory four times: without the game, and with each of its three results. Returns nothing
/// if the list would not count the game.
std::optional<RatingEffect> effect_in_list(Transaction& transaction, const rating::List& list, GamePlace place) {
  ListReader reader(transaction, list, is_up_to_date(transaction, list) ? PlayerScope::as_needed : PlayerScope::all);
  const std::optional<JudgedGame> own = reader.read_as_rated(place.event, place.game);
  if (!own || own->left_out != LeftOut::counts) {
    return std::nullopt;
  }
  const rating::Month period = own->game.period;
  const std::vector<rating::ListPlayer>& players = reader.players().all();
  std::vector<JudgedGame> games =
      reader.read_bearing_on({players[own->game.players[0]].player, players[own->game.players[1]].player}, period);
  // The list may not have this event in the period yet, if none of its games counts or is held. So the event's games
  // are read separately.
  std::erase_if(games, [&](const JudgedGame& one) { return one.game.event == place.event; });
  std::ranges::copy_if(reader.read({place.event}), std::back_inserter(games),
                       [&](const JudgedGame& one) { return one.game.period == period && one.game.id != place.game; });
  const std::vector<rating::Standing> before = reader.players().standings_before(period);

  const auto rate = [&] {
    std::vector<rating::Standing> standings = before;
    replay_periods(reader.system(),
                   {.games = reader.in_order(games, period), .players = players, .standings = standings}, period,
                   period, [](const auto&, auto) {});
    return RatingPair{standings[own->game.players[0]].rating, standings[own->game.players[1]].rating};
  };
  RatingEffect effect{list.name, rate()};
  games.push_back(*own);
  for (std::uint8_t half_points = 0; half_points <= 2; ++half_points) {
    games.back().game.half_points = {half_points, static_cast<std::uint8_t>(2 - half_points)};
    effect.with[half_points] = rate();
  }
  return effect;
}

}  // namespace

std::vector<RatingEffect> rating_effects(Transaction& transaction, GamePlace place) {
  std::vector<RatingEffect> effects;
  for (const rating::List& list : load_lists(transaction)) {
    if (auto effect = effect_in_list(transaction, list, place)) {
      effects.push_back(std::move(*effect));
    }
  }
  const QueryRows sides = game_sides(transaction, place);
  const auto white = static_cast<int>(sides[0].integer("white_rating"));
  const auto black = static_cast<int>(sides[0].integer("black_rating"));
  if (effects.empty() && white != 0 && black != 0) {
    static const rating::Regulations regulations = rating::load_regulations();
    const auto after = [](int own, int other, double score) {
      const int gap = rating::limited_gap(regulations.edition(RatingKind::standard, today()), own, other);
      return own + estimate_k * (score - rating::expected_score(regulations, gap) / 100.0);
    };
    RatingEffect& estimate = effects.emplace_back(RatingEffect{.without = {white, black}});
    for (int half_points = 0; half_points <= 2; ++half_points) {
      estimate.with[half_points] = {after(white, black, half_points / 2.0), after(black, white, 1 - half_points / 2.0)};
    }
  }
  return effects;
}

}  // namespace walkover
