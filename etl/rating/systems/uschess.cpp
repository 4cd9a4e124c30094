// US Chess's system, after Glickman and Doan, which rates one event at a time.
//
// Everyone is rated against the opponents' old ratings, and then again, from their own old rating, against the results
// of that first pass. The standard formula has a K that falls as the old rating rests on more games, and a bonus for a
// large gain. A player with few games gets the rating at which all their games together would have the expected score.
// Example: 1500 on 6 games beats a 1400, loses to a 1550 and draws with a 1650, and becomes 1511.

#include <algorithm>
#include <cmath>
#include <map>

#include "rating/parameters.hpp"
#include "rating/system.hpp"

namespace walkover::rating {
namespace {

/// The positions in `Standing::system_state`. Two more numbers follow for each match of the last three years: its last
/// day, and the rating change that it gave, in hundredths of a point.
enum UsChessState : std::uint8_t {
  us_half_points,      ///< From all games so far. It shows whether the player has only won or only lost.
  us_peak,             ///< The highest established rating.
  us_activity_points,  ///< Four for a win, two for a draw, and one for an event of three games.
  us_floor,            ///< A floor from the opening file, such as one that a prize has earned.
  us_state_size
};

constexpr int three_years = 1096;  ///< In days.

class UsChessEvent {
 public:
  UsChessEvent(const PeriodWork& work, std::span<const ListGame> games, const Parameters& parameters)
      : work_(work),
        games_(games),
        day_(games.front().begun),
        values_(parameters.on(games.back().counted)),
        is_match_(games.front().match) {
    for (std::size_t place = 0; place < games_.size(); ++place) {
      Standing& standing = work.standings[games_.player(place)];
      standing.system_state.resize(std::max<std::size_t>(standing.system_state.size(), us_state_size));
      priors_.push_back(standing.rating ? *standing.rating : start_of(work.players[games_.player(place)]));
    }
  }

  void rate() {
    if (is_match_ && !may_be_match()) {
      for (std::size_t place = 0; place < games_.size(); ++place) {
        for (const PlayerGame& one : games_[place]) {
          work_.note(one, {.rating = standing_at(place).rating,
                           .remark = "not counted, as a match needs two established ratings that are near each other",
                           .counts = false});
        }
      }
      return;
    }
    // A newcomer's first estimate counts the rating from their age as one game.
    std::vector<double> ratings = priors_;
    for (std::size_t place = 0; place < games_.size(); ++place) {
      ratings[place] = standing_at(place).rating ? priors_[place]
                                                 : std::max(values_["floor"], by_special_formula(place, priors_, 1));
    }
    const int passes = std::clamp(static_cast<int>(values_["passes"]), 1, 10);
    for (int pass = 1; pass <= passes; ++pass) {
      const std::vector<double> opponents = ratings;
      for (std::size_t place = 0; place < games_.size(); ++place) {
        ratings[place] = std::max(values_["floor"], new_rating(place, opponents, pass == passes));
      }
    }
    for (std::size_t place = 0; place < games_.size(); ++place) {
      store(place,
            is_match_ ? priors_[place] + limited_match_change(place, ratings[place] - priors_[place]) : ratings[place]);
      if (is_match_) {
        remember_match(place);
      }
    }
  }

 private:
  Standing& standing_at(std::size_t place) const { return work_.standings[games_.player(place)]; }

  bool may_be_match() const {
    const auto is_established = [&](std::size_t place) {
      return standing_at(place).rating && !standing_at(place).provisional;
    };
    return values_["match_gap"] == 0 ||
           (is_established(0) && is_established(1) && std::abs(priors_[0] - priors_[1]) <= values_["match_gap"]);
  }

  int last_day() const { return games_[0].back().game->counted.last_day(); }

  /// One match may move a rating only so far, and so may all the matches of 180 days or three years together. Example:
  /// after gains of 50 and 40 in the spring, a match in June gains at most 10, but may still lose 50.
  double limited_match_change(std::size_t place, double change) const {
    const std::vector<std::int32_t>& state = standing_at(place).system_state;
    for (const auto& [days, name] : {std::pair(0, "match_change"), std::pair(180, "match_change_180_days"),
                                     std::pair(three_years, "match_change_3_years")}) {
      double earlier = 0;
      for (std::size_t at = us_state_size; at + 1 < state.size(); at += 2) {
        earlier += days != 0 && last_day() - state[at] < days ? state[at + 1] / 100.0 : 0;
      }
      if (const double most = values_[name]; most != 0) {
        change = std::clamp(change, std::min(0.0, -most - earlier), std::max(0.0, most - earlier));
      }
    }
    return change;
  }

  void remember_match(std::size_t place) const {
    Standing& standing = standing_at(place);
    std::vector<std::int32_t>& state = standing.system_state;
    while (state.size() > us_state_size + 1 && last_day() - state[us_state_size] >= three_years) {
      state.erase(state.begin() + us_state_size, state.begin() + us_state_size + 2);
    }
    const double change = standing.rating.value_or(priors_[place]) - priors_[place];
    state.insert(state.end(), {last_day(), static_cast<std::int32_t>(std::lround(100 * change))});
  }

  double start_of(const ListPlayer& player) const {
    const double age = player.birth.known() ? years_between(player.birth, day_) : 0;
    // An age under 3 means that the year of birth is a mistake.
    return age < 3 ? values_["start"] : std::min(values_["start"], values_["start_per_year"] * age);
  }

  /// The number of games that the old rating is worth, which is smaller for a lower rating.
  double effective_games(std::size_t place) const {
    const double rating = priors_[place];
    const double most = values_["most_effective_games"];
    return std::min<double>(
        standing_at(place).games,
        rating > 2355 ? most : most / std::sqrt(0.662 + 0.00000739 * (2569 - rating) * (2569 - rating)));
  }

  /// Returns 1 if the player has won all earlier games, -1 if they have lost them all, and otherwise 0.
  int one_sided_past(std::size_t place) const {
    const Standing& standing = standing_at(place);
    const int half_points = standing.system_state[us_half_points];
    return standing.games == 0 ? 0 : half_points == 2 * standing.games ? 1 : half_points == 0 ? -1 : 0;
  }

  double by_special_formula(std::size_t place, const std::vector<double>& opponents, double earlier) const {
    const int past = one_sided_past(place);
    const auto expected = [](double own, double other) { return std::clamp(0.5 + (own - other) / 800, 0.0, 1.0); };
    std::vector<std::pair<double, double>> results;  // Each opponent's rating, and the score.
    for (const PlayerGame& one : games_[place]) {
      results.emplace_back(opponents[games_.place_of(one.opponent())], one.score());
    }
    const auto excess = [&](double rating) {
      double sum = earlier * (expected(rating, priors_[place] - 400 * past) - (1 + past) / 2.0);
      for (const auto& [opponent, score] : results) {
        sum += expected(rating, opponent) - score;
      }
      return sum;
    };
    // The expected score never falls as the rating rises, so the rating can be found by bisection. If a whole range of
    // ratings fits, the one nearest to the old rating is taken.
    constexpr double tolerance = 1e-9;
    const double direction = excess(priors_[place]) < 0 ? 1 : -1;
    double near = priors_[place];
    double far = near + direction * 8192;
    while (std::abs(far - near) > 1e-6) {
      const double middle = (near + far) / 2;
      (direction * excess(middle) < -tolerance ? near : far) = middle;
    }
    constexpr double highest = 2700;
    return std::min(near, std::max(highest, priors_[place]));
  }

  double new_rating(std::size_t place, const std::vector<double>& opponents, bool final) const {
    const auto games = static_cast<double>(games_[place].size());
    const bool special = standing_at(place).games <= values_["special_games"] || one_sided_past(place) != 0;
    const double k = 800 / (effective_games(place) + games);
    double change = 0;
    std::map<Index, int> meetings;
    int most_meetings = 0;
    for (const PlayerGame& one : games_[place]) {
      const double opponent = opponents[games_.place_of(one.opponent())];
      const double expected = logistic_score(priors_[place] - opponent);
      change += k * (one.score() - expected);
      most_meetings = std::max(most_meetings, ++meetings[one.opponent()]);
      if (final) {
        work_.note(one, special
                            ? GameFigures{standing_at(place).rating, opponent, {}, {}, "counts in the special formula"}
                            : GameFigures{priors_[place], opponent, expected, k * (one.score() - expected)});
      }
    }
    if (special) {
      return by_special_formula(place, opponents, effective_games(place));
    }
    const bool earns_bonus = games >= 3 && most_meetings <= 2;
    return priors_[place] + change +
           (earns_bonus ? std::max(0.0, change - values_["bonus"] * std::sqrt(std::max(games, 4.0))) : 0);
  }

  void store(std::size_t place, double rating) const {
    Standing& standing = standing_at(place);
    std::vector<std::int32_t>& state = standing.system_state;
    for (const PlayerGame& one : games_[place]) {
      state[us_half_points] += one.game->half_points[one.side];
      state[us_activity_points] += 2 * one.game->half_points[one.side];
    }
    state[us_activity_points] += games_[place].size() >= 3 ? 1 : 0;
    const double by_peak =
        std::min(values_["highest_peak_floor"], 100 * std::floor((state[us_peak] - values_["floor_below_peak"]) / 100));
    standing.rating =
        std::max({rating, std::min(values_["floor"] + state[us_activity_points], values_["highest_activity_floor"]),
                  by_peak >= values_["lowest_peak_floor"] ? by_peak : 0, static_cast<double>(state[us_floor])});
    standing.games += static_cast<int>(games_[place].size());
    standing.provisional = standing.games <= values_["provisional_games"];
    if (!standing.provisional) {
      state[us_peak] = std::max(state[us_peak], static_cast<std::int32_t>(std::lround(*standing.rating)));
    }
  }

  const PeriodWork& work_;
  GamesByPlayer games_;
  Date day_;
  Parameters::InForce values_;
  bool is_match_;
  std::vector<double> priors_;  ///< Each player's old rating, or a newcomer's start.
};

class UsChess : public System {
 public:
  explicit UsChess(const List& list) : parameters_(list), kind_(list.kind) {}

  SystemTraits traits() const override {
    const auto seconds = [values = parameters_.on(today())](std::string_view name) {
      return static_cast<int>(values[name] * 60);
    };
    const KindLimits by_kind[] = {{seconds("regular_from")},
                                  {seconds("quick_above") + 1, seconds("quick_to")},
                                  {seconds("blitz_from"), seconds("quick_above")}};
    return {.uses_ages = true, .kind_limits = kind_ ? by_kind[static_cast<std::size_t>(*kind_)] : KindLimits()};
  }

  /// The earlier games' results are unknown, so they are taken as an even score.
  Standing open(const Opening& opening, const ListPlayer& /*player*/, Month period) const override {
    const auto values = parameters_.on(month_date(period + 1));
    const int games = opening.games.value_or(static_cast<int>(values["most_effective_games"]));
    const bool provisional = games <= values["provisional_games"];
    return {
        .rating = opening.rating,
        .provisional = provisional,
        .games = games,
        .system_state = {
            games, provisional ? 0 : std::max(opening.peak.value_or(0), static_cast<int>(std::lround(opening.rating))),
            0, opening.floor.value_or(0)}};
  }

  void rate(const PeriodWork& work) const override {
    for_each_event(work.games, [&](std::span<const ListGame> games) { UsChessEvent(work, games, parameters_).rate(); });
  }

 private:
  Parameters parameters_;
  std::optional<RatingKind> kind_;
};

}  // namespace

std::unique_ptr<System> make_uschess(const List& list) {
  return std::make_unique<UsChess>(list);
}

}  // namespace walkover::rating
