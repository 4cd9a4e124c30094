// `walkover ratings` and a list of the system fide must give the same figures for the same ratings, K and games.

#include <gmock/gmock.h>

#include <random>

#include "rating/rate_period.hpp"
#include "rating/system.hpp"

namespace walkover::rating {
namespace {

/// One month of random games, in the form that each calculation takes. Every sixth player is unrated, and the others
/// have ratings from 1400 to 2800.
class RandomMonth {
 public:
  static constexpr Index players = 24;

  RandomMonth(Date day, unsigned seed) : dice_(seed), day_(day), period_{.month = {day.year, day.month}} {
    period_.lists.insert({RatingKind::standard, period_.month});
    for (Index player = 0; player < players; ++player) {
      add_player(player, player % 6 == 0 ? 0 : 1400 + static_cast<int>(dice_() % 1400));
    }
    constexpr std::int32_t events = 3;
    constexpr int games_per_event = 70;
    for (std::int32_t event = 1; event <= events; ++event) {
      period_.events[event].kind = RatingKind::standard;
      for (int game = 0; game < games_per_event; ++game) {
        const auto white = static_cast<Index>(dice_() % players);
        add_game(event, white, static_cast<Index>((white + 1 + dice_() % (players - 1)) % players));
      }
    }
  }

  /// The new ratings by player, with 0 for none.
  std::vector<int> by_ratings_command() const {
    const Regulations regulations = load_regulations();
    const PeriodRatings rated = rate_period(period_, regulations, {});
    std::vector<int> ratings(players);
    for (const auto& [key, figures] : rated.players) {
      ratings.at(key.second - 1) = figures.new_rating.value_or(0);
    }
    return ratings;
  }

  std::vector<int> by_list() const {
    const Month month = month_number(day_);
    const std::unique_ptr<System> system = make_system({.system = "fide", .kind = RatingKind::standard, .from = month});
    std::vector<Standing> standings(players);
    for (Index player = 0; player < players; ++player) {
      standings[player] = system->open(openings_[player], {}, month - 1);
    }
    const std::vector<ListPlayer> people(players);
    system->rate({month, games_, people, standings});
    std::vector<int> ratings(players);
    std::ranges::transform(standings, ratings.begin(),
                           [](const Standing& one) { return static_cast<int>(one.rating.value_or(0)); });
    return ratings;
  }

 private:
  static std::int32_t id_of(Index player) { return static_cast<std::int32_t>(player) + 1; }

  void add_player(Index player, int rating) {
    const int k = rating >= 2400 ? 10 : player % 2 == 0 ? 20 : 40;
    openings_.push_back({.rating = static_cast<double>(rating), .k = k});
    period_.players[id_of(player)] = {.fide_id = 99000001 + player,
                                      .published = {{period_.month, RatingKind::standard, rating, k}}};
  }

  void add_game(std::int32_t event, Index white, Index black) {
    const auto half_points = static_cast<std::uint8_t>(dice_() % 3);
    games_.push_back({.players = {white, black},
                      .event = event,
                      .period = month_number(day_),
                      .counted = day_,
                      .begun = day_,
                      .half_points = {half_points, static_cast<std::uint8_t>(2 - half_points)}});
    period_.games.push_back(
        {.event = event,
         .counted = day_,
         .begun = day_,
         .sides = {GameSide{id_of(white), 0, 50 * half_points}, GameSide{id_of(black), 0, 100 - 50 * half_points}},
         .rated = true});
  }

  std::mt19937 dice_;
  Date day_;
  Period period_;
  std::vector<Opening> openings_;
  std::vector<ListGame> games_;
};

TEST(FideCalculations, AgreeUnderEachEditionOfTheRules) {
  for (const Date day : {Date{2021, 5, 10}, Date{2023, 5, 10}, Date{2024, 5, 10}, Date{2025, 11, 10}}) {
    for (unsigned seed = 1; seed <= 3; ++seed) {
      const RandomMonth month(day, seed);
      const std::vector<int> ratings = month.by_list();
      EXPECT_EQ(month.by_ratings_command(), ratings) << day.text() << ", seed " << seed;
      EXPECT_LT(std::ranges::count(ratings, 0), 8);
    }
  }
}

}  // namespace
}  // namespace walkover::rating
