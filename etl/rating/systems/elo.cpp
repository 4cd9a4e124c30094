// Plain Elo. A period's change is K times the sum of score less expected score, with everyone's rating as it stood at
// the period's start. Example: at K 20, a 1500 who beats a 1700 expects 0.24 and gains 15.2.

#include "rating/parameters.hpp"
#include "rating/system.hpp"

namespace walkover::rating {
namespace {

/// `Standing::system_state` holds the player's own K, if the opening file gave one.
class Elo : public System {
 public:
  explicit Elo(const List& list) : parameters_(list) {}

  SystemTraits traits() const override { return {.only_own_games = true}; }

  Standing open(const Opening& opening, const ListPlayer& /*player*/, Month period) const override {
    const auto values = parameters_.on(month_date(period + 1));
    Standing standing{.rating = opening.rating,
                      .games = opening.games.value_or(static_cast<int>(values["provisional_games"]))};
    standing.provisional = standing.games < values["provisional_games"];
    standing.k = opening.k.value_or(static_cast<int>(values["k"]));
    if (opening.k) {
      standing.system_state = {*opening.k};
    }
    return standing;
  }

  void rate(const PeriodWork& work) const override {
    const auto values = parameters_.on(month_date(work.period));
    const double start = values["start"];
    const double usual_k = values["k"];
    const double provisional_games = values["provisional_games"];
    const GamesByPlayer players(work.games);
    std::vector<double> changes(players.size());
    for (std::size_t place = 0; place < players.size(); ++place) {
      Standing& standing = work.standings[players.player(place)];
      const double k = standing.system_state.empty() ? usual_k : standing.system_state.front();
      const double own = standing.rating.value_or(start);
      for (const PlayerGame& one : players[place]) {
        const double opponent = work.standings[one.opponent()].rating.value_or(start);
        const double expected = logistic_score(own - opponent);
        changes[place] += k * (one.score() - expected);
        work.note(one, {own, opponent, expected, k * (one.score() - expected)});
      }
      standing.k = static_cast<int>(k);
    }
    for (std::size_t place = 0; place < players.size(); ++place) {
      Standing& standing = work.standings[players.player(place)];
      standing.rating = std::max(values["floor"], standing.rating.value_or(start) + changes[place]);
      standing.games += static_cast<int>(players[place].size());
      standing.provisional = standing.games < provisional_games;
    }
  }

 private:
  Parameters parameters_;
};

}  // namespace

std::unique_ptr<System> make_elo(const List& list) {
  return std::make_unique<Elo>(list);
}

}  // namespace walkover::rating
