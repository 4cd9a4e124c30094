// The Irish Chess Union's system, which rates one event at a time.
//
// A full rating changes by K times score less expected score. A provisional one is the mean of the player's
// performances: the opponent's rating plus 400, plus nothing or less 400. Provisional players also meet each other, so
// their means are worked out again until they are steady, and full players are rated against those. A full player who
// gains much gets a bonus, and then everyone is rated once more against the raised ratings. Example: a newcomer who
// beats a 1200 and loses to a 1600 has performances of 1600 and 1200, and gets 1400.

#include <algorithm>
#include <cmath>

#include "rating/parameters.hpp"
#include "rating/system.hpp"

namespace walkover::rating {
namespace {

/// The positions in `Standing::system_state`.
enum IcuState : std::uint8_t {
  icu_own_k,       ///< From the opening file, or -1. At 0 the rating never moves, as a foreign player's does not.
  icu_first_month  ///< Stands in for the day of joining. It is 0 for a full opening rating, whose owner is not new.
};

/// One player in the event in hand.
struct IcuPlayer {
  const Standing* before = nullptr;
  bool full = false;
  double k = 0;
  std::optional<double> performance;  ///< For a provisional player, together with the earlier games.
  int counted = 0;                    ///< The games against opponents who have a rating.
  double change = 0;
  double bonus = 0;
  std::optional<double> raised;  ///< The new rating of a player with a bonus.

  std::optional<double> for_opponents() const { return raised ? raised : full ? before->rating : performance; }
};

class IcuEvent {
 public:
  IcuEvent(const PeriodWork& work, std::span<const ListGame> games, const Parameters& parameters)
      : work_(work), games_(games), day_(games.back().counted), values_(parameters.on(day_)) {
    for (std::size_t place = 0; place < games_.size(); ++place) {
      const Standing& before = work.standings[games_.player(place)];
      const bool full = before.rating && !before.provisional;
      players_.push_back({&before, full, full ? k_of(before, work.players[games_.player(place)]) : 0.0});
    }
  }

  void rate() {
    find_performances();
    find_changes(false);
    bool any_bonus = false;
    for (IcuPlayer& player : players_) {
      any_bonus = add_bonus(player) || any_bonus;
    }
    find_changes(true);
    if (any_bonus) {
      for (IcuPlayer& player : players_) {
        player.raised =
            player.raised ? std::optional(*player.before->rating + player.change + player.bonus) : std::nullopt;
      }
      find_performances();
    }
    for (std::size_t place = 0; place < players_.size(); ++place) {
      store(players_[place], work_.standings[games_.player(place)], work_.players[games_.player(place)]);
    }
  }

 private:
  int k_of(const Standing& standing, const ListPlayer& player) const {
    if (standing.system_state[icu_own_k] >= 0) {
      return standing.system_state[icu_own_k];
    }
    const Month first = standing.system_state[icu_first_month];
    const Date joined = player.joined.known() || first == 0 ? player.joined : month_date(first);
    return static_cast<int>(
        values_[*standing.rating >= values_["top_rating"]                                           ? "top_k"
                : player.birth.known() && years_between(player.birth, day_) < values_["junior_age"] ? "junior_k"
                : joined.known() && years_between(joined, day_) < values_["new_member_years"]       ? "new_member_k"
                                                                                                    : "k"]);
  }

  const IcuPlayer& opponent_in(const PlayerGame& one) const { return players_[games_.place_of(one.opponent())]; }

  void find_performances() {
    const double steady_within = values_["steady_within"];
    bool steady = false;
    for (int repeat = 0; !steady && repeat < values_["most_repeats"]; ++repeat) {
      std::vector<IcuPlayer> next = players_;
      steady = true;
      for (std::size_t place = 0; place < players_.size(); ++place) {
        IcuPlayer& player = next[place];
        const int earlier = player.full || !player.before->rating ? 0 : player.before->games;
        double sum = earlier * player.before->rating.value_or(0);
        player.counted = 0;
        for (const PlayerGame& one : games_[place]) {
          if (const auto rating = opponent_in(one).for_opponents()) {
            sum += *rating + 800 * (one.score() - 0.5);
            ++player.counted;
          }
        }
        if (player.counted > 0) {
          const std::optional<double> last = std::exchange(player.performance, sum / (earlier + player.counted));
          steady = steady && last && std::abs(*last - *player.performance) < steady_within;
        }
      }
      players_ = std::move(next);
    }
  }

  void find_changes(bool final) {
    for (std::size_t place = 0; place < players_.size(); ++place) {
      IcuPlayer& player = players_[place];
      player.change = 0;
      for (const PlayerGame& one : games_[place]) {
        GameFigures figures{player.before->rating, opponent_in(one).for_opponents()};
        if (player.full && figures.opponent_rating) {
          figures.expected = logistic_score(*figures.rating - *figures.opponent_rating);
          figures.change = player.k * (one.score() - *figures.expected);
          player.change += *figures.change;
        }
        figures.counts = figures.opponent_rating.has_value();
        figures.remark = !figures.opponent_rating ? "not counted, as nobody in this group of players has a full rating"
                         : !player.full           ? "counts towards a provisional rating"
                         : player.raised          ? "the event also earns a bonus"
                                                  : "";
        if (final) {
          work_.note(one, figures);
        }
      }
    }
  }

  bool add_bonus(IcuPlayer& player) const {
    if (!player.full || player.k <= values_["k"] || player.counted < values_["bonus_games"] ||
        player.change <= values_["bonus_change"]) {
      return false;
    }
    const double plain = *player.before->rating + player.change;
    double bonus =
        std::round(player.change - values_["bonus_threshold"] - values_["bonus_per_game"] * (player.counted - 4));
    bonus = player.k >= values_["junior_k"] ? std::round(values_["junior_bonus"] * bonus) : bonus;
    bonus = std::min({bonus, values_["top_rating"] - plain, *player.performance - plain});
    if (bonus > 0) {
      player.bonus = std::round(bonus);
      player.raised = plain + bonus;
    }
    return bonus > 0;
  }

  void store(const IcuPlayer& player, Standing& standing, const ListPlayer& person) const {
    if (player.counted == 0) {
      return;
    }
    if (standing.system_state.empty()) {
      standing.system_state = {-1, month_number(day_)};
    }
    standing.rating =
        std::max(values_["floor"], player.full ? *standing.rating + player.change + player.bonus : *player.performance);
    standing.games += player.counted;
    standing.provisional = !player.full && standing.games < values_["full_games"];
    // The opening file's K is only a substitute for the player's age. It is dropped once the year of birth is known, or
    // the rating is so high that age no longer matters.
    if (standing.system_state[icu_own_k] > 0 && (person.birth.known() || *standing.rating >= values_["top_rating"])) {
      standing.system_state[icu_own_k] = -1;
    }
    standing.k = standing.provisional ? 0 : k_of(standing, person);
  }

  const PeriodWork& work_;
  GamesByPlayer games_;
  Date day_;
  Parameters::InForce values_;
  std::vector<IcuPlayer> players_;
};

class Icu : public System {
 public:
  explicit Icu(const List& list) : parameters_(list) {}

  SystemTraits traits() const override { return {.uses_ages = true, .needs_openings = true}; }

  Standing open(const Opening& opening, const ListPlayer& /*player*/, Month period) const override {
    const auto full_games = static_cast<int>(parameters_.on(month_date(period + 1))["full_games"]);
    const int games = opening.games.value_or(full_games);
    const bool provisional = games < full_games && !opening.k;
    return {.rating = opening.rating,
            .provisional = provisional,
            .games = games,
            .k = opening.k.value_or(0),
            .system_state = {opening.k.value_or(-1), provisional ? period : 0}};
  }

  void rate(const PeriodWork& work) const override {
    for_each_event(work.games, [&](std::span<const ListGame> games) { IcuEvent(work, games, parameters_).rate(); });
  }

 private:
  Parameters parameters_;
};

}  // namespace

std::unique_ptr<System> make_icu(const List& list) {
  return std::make_unique<Icu>(list);
}

}  // namespace walkover::rating
