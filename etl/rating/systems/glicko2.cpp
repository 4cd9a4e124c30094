// Glicko-2, as in Glickman's "Example of the Glicko-2 system". A player has a rating, a deviation that says how sure it
// is, and a volatility. A game moves an unsure rating more, and counts for less against an unsure opponent. Example:
// 1500 with deviation 200 beats a 1400 and loses to a 1550 and a 1700, and becomes 1464 with deviation 152.

#include <cmath>
#include <numbers>

#include "rating/parameters.hpp"
#include "rating/system.hpp"

namespace walkover::rating {
namespace {

/// Rating points to one unit of the scale on which the formulas work.
constexpr double glicko_scale = 173.7178;

double squared(double value) {
  return value * value;
}

/// Solves the method's equation for the new volatility by the Illinois method, as the paper does.
double next_volatility(double volatility, double deviation, double variance, double improvement, double tau) {
  if (tau == 0 || volatility == 0) {
    return volatility;
  }
  const double origin = std::log(squared(volatility));
  const double spread = squared(deviation) + variance;
  const auto f = [&](double x) {
    return std::exp(x) * (squared(improvement) - spread - std::exp(x)) / (2 * squared(spread + std::exp(x))) -
           (x - origin) / squared(tau);
  };
  double a = origin;
  double b = squared(improvement) > spread ? std::log(squared(improvement) - spread) : origin - tau;
  while (squared(improvement) <= spread && f(b) < 0) {
    b -= tau;
  }
  double at_a = f(a);
  double at_b = f(b);
  constexpr double tolerance = 1e-9;
  while (std::abs(b - a) > tolerance && at_b != 0) {
    const double c = a + (a - b) * at_a / (at_b - at_a);
    const double at_c = f(c);
    if (at_c * at_b <= 0) {
      a = b;
      at_a = at_b;
    } else {
      at_a /= 2;
    }
    b = c;
    at_b = at_c;
  }
  return std::exp(b / 2);
}

class Glicko2 : public System {
 public:
  explicit Glicko2(const List& list) : parameters_(list), months_(list.months) {}

  SystemTraits traits() const override {
    const auto latest = parameters_.on({UINT16_MAX});
    return {.only_own_games = true,
            .most_deviation = latest["deviation"],
            .provisional_deviation = latest["provisional_deviation"]};
  }

  Standing open(const Opening& opening, const ListPlayer& /*player*/, Month period) const override {
    const auto values = parameters_.on(month_date(period + 1));
    Standing standing{.rating = opening.rating,
                      .games = opening.games.value_or(0),
                      .deviation = opening.deviation.value_or(values["deviation"]),
                      .volatility = opening.volatility.value_or(values["volatility"])};
    standing.provisional = standing.deviation > values["provisional_deviation"];
    return standing;
  }

  void rate(const PeriodWork& work) const override {
    const auto values = parameters_.on(month_date(work.period));
    const GamesByPlayer players(work.games);
    std::vector<Standing> before;
    before.reserve(players.size());
    for (std::size_t place = 0; place < players.size(); ++place) {
      before.push_back(at_start(work.standings[players.player(place)], work.period, values));
    }
    for (std::size_t place = 0; place < players.size(); ++place) {
      const Standing& own = before[place];
      double information = 0;
      double surplus = 0;
      std::vector<std::pair<double, double>> terms;  // Each game's expected score and weight.
      for (const PlayerGame& one : players[place]) {
        const Standing& opponent = before[players.place_of(one.opponent())];
        const double weight = 1 / std::sqrt(1 + 3 * squared(opponent.deviation / glicko_scale / std::numbers::pi));
        const double expected = 1 / (1 + std::exp(-weight * (*own.rating - *opponent.rating) / glicko_scale));
        information += squared(weight) * expected * (1 - expected);
        surplus += weight * (one.score() - expected);
        terms.emplace_back(expected, weight);
      }
      Standing& after = work.standings[players.player(place)];
      const double deviation = own.deviation / glicko_scale;
      after.volatility =
          next_volatility(own.volatility, deviation, 1 / information, surplus / information, values["tau"]);
      const double variance = 1 / (1 / (squared(deviation) + squared(after.volatility)) + information);
      after.rating = std::max(values["floor"], *own.rating + glicko_scale * variance * surplus);
      after.deviation = glicko_scale * std::sqrt(variance);
      after.provisional = after.deviation > values["provisional_deviation"];
      after.games += static_cast<int>(terms.size());
      for (std::size_t game = 0; game < terms.size() && work.listener; ++game) {
        const PlayerGame& one = players[place][game];
        const auto [expected, weight] = terms[game];
        work.note(one, {own.rating, before[players.place_of(one.opponent())].rating, expected,
                        glicko_scale * variance * weight * (one.score() - expected)});
      }
    }
  }

 private:
  /// The standing with which a player enters a period. The deviation grows for each period that they had no games in.
  /// The view walkover.list_figures shows those periods by the same formula.
  Standing at_start(Standing standing, Month period, const Parameters::InForce& values) const {
    if (!standing.rating) {
      return {.rating = values["start"], .deviation = values["deviation"], .volatility = values["volatility"]};
    }
    if (const int idle = (period - standing.period) / months_ - 1; idle > 0) {
      standing.deviation = std::min(values["deviation"], std::sqrt(squared(standing.deviation) +
                                                                   idle * squared(glicko_scale * standing.volatility)));
    }
    return standing;
  }

  Parameters parameters_;
  int months_;
};

}  // namespace

std::unique_ptr<System> make_glicko2(const List& list) {
  return std::make_unique<Glicko2>(list);
}

}  // namespace walkover::rating
