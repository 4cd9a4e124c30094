#include "rating/system.hpp"

#include <algorithm>
#include <cmath>

#include "input/builtin.hpp"
#include "input/sha256.hpp"
#include "model/sorted_groups.hpp"

namespace walkover::rating {

Words system_names() {
  static constexpr std::string_view names[] = {"elo", "fide", "icu", "uschess", "glicko2"};
  return names;
}

std::unique_ptr<System> make_system(const List& list) {
  static constexpr std::array makers = {make_elo, make_fide, make_icu, make_uschess, make_glicko2};
  return makers.at(find_word(system_names(), list.system).value())(list);
}

std::string parameters_sha256(const List& list) {
  Sha256 hash;
  hash.add(list.parameters);
  for (const BuiltinFile& file : builtin_files()) {
    if (file.path == "config/ratings.yaml" || file.path == "config/systems/" + list.system + ".yaml") {
      hash.add(file.text);
    }
  }
  return hash.finish();
}

double logistic_score(double gap) {
  return 1 / (1 + std::pow(10.0, -gap / 400));
}

double years_between(Date from, Date to) {
  return (to.first_day() + to.last_day() - from.first_day() - from.last_day()) / 2.0 / 365.25;
}

GamesByPlayer::GamesByPlayer(std::span<const ListGame> games) {
  sides_.reserve(2 * games.size());
  for (const ListGame& game : games) {
    sides_.insert(sides_.end(), {{&game, 0}, {&game, 1}});
  }
  std::ranges::stable_sort(sides_, {}, &PlayerGame::player);
  for_each_sorted_group(sides_, std::mem_fn(&PlayerGame::player),
                        [&](std::span<PlayerGame> own) { by_player_.emplace_back(own); });
}

std::size_t GamesByPlayer::place_of(Index player) const {
  const auto player_of = [](std::span<const PlayerGame> own) { return own.front().player(); };
  return static_cast<std::size_t>(std::ranges::lower_bound(by_player_, player, {}, player_of) - by_player_.begin());
}

void for_each_event(std::span<const ListGame> games, const std::function<void(std::span<const ListGame>)>& rate_event) {
  while (!games.empty()) {
    const auto end =
        std::ranges::find_if(games, [&](const ListGame& game) { return game.event != games.front().event; });
    rate_event({games.begin(), end});
    games = {end, games.end()};
  }
}

}  // namespace walkover::rating
