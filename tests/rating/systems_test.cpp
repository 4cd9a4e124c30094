// Each system against the figures that its federation or its author has published. Players are numbered from 1, and in
// the results "1>2" is a win for 1 and "1=2" a draw.

#include <gmock/gmock.h>

#include <sstream>

#include "rating/system.hpp"
#include "support/failure.hpp"

namespace walkover::rating {
namespace {

using testing::DoubleNear;
using testing::HasSubstr;
using testing::Pointwise;

/// A list that opens in October 2025. An opening rating of 0 is a newcomer.
class Replay {
 public:
  Replay(const std::string& system, const std::vector<Opening>& openings, const std::string& parameters = "")
      : system_(make_system({.system = system,
                             .kind = RatingKind::standard,
                             .from = month_,
                             .parameters_file = "own.yaml",
                             .parameters = parameters})),
        players(openings.size()) {
    for (const Opening& opening : openings) {
      standings.push_back(opening.rating == 0 ? Standing() : system_->open(opening, {}, month_ - 1));
      standings.back().period = month_ - 1;
    }
  }

  /// Adds an event to the month in hand.
  Replay& play(const std::string& results, int months_begun_before = 0) {
    std::istringstream text(results);
    ++event_;
    Index white = 0;
    Index black = 0;
    for (char sign = 0; text >> white >> sign >> black;) {
      const std::uint8_t score = sign == '>' ? 2 : 1;
      games_.push_back({.players = {white - 1, black - 1},
                        .event = event_,
                        .period = month_,
                        .counted = month_date(month_),
                        .begun = month_date(month_ - months_begun_before),
                        .half_points = {score, static_cast<std::uint8_t>(2 - score)}});
    }
    return *this;
  }

  /// Adds an event that has only two players.
  Replay& play_match(const std::string& results) {
    const std::size_t first = games_.size();
    play(results);
    for (ListGame& game : std::span(games_).subspan(first)) {
      game.match = true;
    }
    return *this;
  }

  /// Ends the month, and returns the ratings.
  std::vector<double> rate() {
    system_->rate({month_, games_, players, standings});
    for (const ListGame& game : std::exchange(games_, {})) {
      standings[game.players[0]].period = standings[game.players[1]].period = month_;
    }
    ++month_;
    std::vector<double> ratings;
    ratings.reserve(standings.size());
    for (const Standing& standing : standings) {
      ratings.push_back(standing.rating.value_or(0));
    }
    return ratings;
  }

 private:
  Month month_ = month_number({2025, 10});
  std::unique_ptr<System> system_;
  std::int32_t event_ = 0;
  std::vector<ListGame> games_;

 public:
  std::vector<ListPlayer> players;
  std::vector<Standing> standings;
};

Opening at(double rating) {
  return {.rating = rating};
}
Opening with_k(double rating, int k) {
  return {.rating = rating, .k = k};
}
Opening after_games(double rating, int games) {
  return {.rating = rating, .games = games};
}
Opening unsure(double rating, double deviation, double volatility = 0.06) {
  return {.rating = rating, .deviation = deviation, .volatility = volatility};
}
auto near_to(const std::vector<double>& ratings, double tolerance) {
  return Pointwise(DoubleNear(tolerance), ratings);
}

TEST(EloSystem, APeriodGoesByTheRatingsAtItsStart) {
  Replay list("elo", {at(0), at(1700), with_k(1500, 40)});
  EXPECT_THAT(list.play("1>2").play("1=3 3>2").rate(), near_to({1515.195, 1669.610, 1530.390}, 0.001));
  EXPECT_TRUE(list.standings[0].provisional);
  EXPECT_FALSE(list.standings[1].provisional);
}

TEST(EloSystem, ParametersHoldFromTheirDayAndAreChecked) {
  Replay list("elo", {at(0), at(0), at(0), at(0)}, "- {start: 1200}\n- {from: 2025-11-01, k: 32}");
  EXPECT_THAT(list.play("1>2").rate(), near_to({1210, 1190, 0, 0}, 1e-9));
  EXPECT_THAT(list.play("3>4").rate(), near_to({1210, 1190, 1216, 1184}, 1e-9));
  EXPECT_THAT(failure_of([] { Replay("elo", {}, "start: 1200\nkk: 3"); }), HasSubstr("own.yaml:2: 'kk' is not known"));
  EXPECT_THAT(failure_of([] { Replay("elo", {}, "k: fast"); }), HasSubstr("own.yaml:1: 'fast' cannot be used"));
}

TEST(FideSystem, GivesFidesPublishedCalculations) {
  EXPECT_EQ(Replay("fide", {with_k(2813, 10), at(1787), at(2025), at(2310), at(2400), at(2505)})
                .play("1>2 1>3 1>4 1>5 1=6")
                .rate()[0],
            2810);
  EXPECT_EQ(Replay("fide", {with_k(2053, 20), at(1675), at(2310), at(1653), at(1884), at(2218)})
                .play("1>2 3>1 1>4 1>5 6>1")
                .rate()[0],
            2053);

  Replay newcomer("fide", {at(0), at(1902), at(1877), at(1884), at(2012), at(1832)});
  EXPECT_THAT(newcomer.play("1=2 1=3").rate(), near_to({0, 1902, 1877, 1884, 2012, 1832}, 0));
  EXPECT_EQ(newcomer.play("1>4 5>1 1>6").rate()[0], 1922);
  EXPECT_EQ(newcomer.standings[0].k, 40);
}

TEST(FideSystem, AnEventGoesByTheListOfItsFirstDay) {
  Replay list("fide", {with_k(2499, 10), at(2571), at(2099), at(2322), at(2422), at(2325), at(2255), at(2105), at(2237),
                       at(2134), at(2813), at(2400), at(2118)});
  ASSERT_EQ(list.play("1>2").rate()[0], 2505);
  EXPECT_EQ(list.play("1>3 1>4 1>5 1=6 1=7", 1).play("1>8 1>8 1=9 1>10 1=11").play("1>8 1>8 1>8 12>1 1>13").rate()[0],
            2507);
}

TEST(FideSystem, BelowTheFloorAPlayerStartsAgain) {
  Replay list("fide", {at(1405), at(1405), at(1399)});
  EXPECT_THAT(list.play("2>1 2>3").rate(), near_to({0, 1415, 0}, 0));
  EXPECT_THAT(list.play("1>2 1>2 1>2 1>2").rate(), near_to({0, 1415, 0}, 0));
  EXPECT_GT(list.play("1>2").rate()[0], 1700);
}

TEST(IcuSystem, GivesTheUnionsRatings) {
  EXPECT_THAT(Replay("icu", {with_k(1852, 24), with_k(1845, 24), with_k(1632, 32), with_k(1337, 24), with_k(1493, 24),
                             with_k(1297, 24)})
                  .play("1=2 1>3 1>4 1=5 1>6 2=3 2>4 2>5 2>6 3>4 3>5 3>6 4=5 4>6 6>5")
                  .rate(),
              near_to({1850, 1844, 1653, 1347, 1469, 1300}, 0.5));
  EXPECT_THAT(Replay("icu", {with_k(2174, 16), with_k(1167, 24), after_games(751, 19), after_games(1273, 19),
                             after_games(627, 10), after_games(684, 10), at(0), at(0)})
                  .play("1>8 2>7 3>6 4>5 1>3 2>4 5>7 6>8 1>2 3>4 5>6 7>8")
                  .rate(),
              near_to({2174, 1182, 851, 1206, 717, 678, 763, 805}, 0.5));
  EXPECT_THAT(Replay("icu", {with_k(1046, 24), with_k(953, 24), with_k(922, 32), with_k(760, 40), with_k(825, 32),
                             with_k(1002, 32)})
                  .play("1>6 2>5 4>3 6=4 3>5 1>2 2>6 1>3 5>4 6=5 4>1 3>2 3=6 2>4 1>5")
                  .rate(),
              near_to({1060, 960, 924, 824, 819, 951}, 0.5));
  EXPECT_THAT(Replay("icu", {with_k(1081, 24), with_k(1026, 32), after_games(603, 5), with_k(568, 40), with_k(719, 40),
                             with_k(1032, 40)})
                  .play("1=6 2>5 3>4 6>4 5>3 1=2 6=2 1>3 5>4 5>6 1>4 2>3 6>3 2>4 5=1")
                  .rate(),
              near_to({1073, 1042, 636, 537, 835, 1010}, 0.5));
}

TEST(IcuSystem, KFollowsRatingAgeAndMembershipAndALoneGroupStaysUnrated) {
  Replay list("icu", {at(2200), at(2200), at(1500), at(1500), at(1500), with_k(1500, 0), at(0), after_games(900, 3)});
  list.players[2].birth = {2010};
  list.players[3].joined = {2021};
  EXPECT_THAT(list.play("1>2 3>4 5>6 7>8").rate(), near_to({2208, 2192, 1520, 1484, 1512, 1500, 0, 900}, 1e-9));
}

TEST(UsChessSystem, GivesAWholeRealSection) {
  std::vector<Opening> openings;
  for (const double rating : {1588.88, 1409.32, 1500.00, 1155.40, 1577.96, 1293.22, 1302.91, 1388.62, 1303.25, 1186.78,
                              1212.56, 1288.60, 1253.20, 1044.47, 420.03, 1295.83, 1518.41, 245.12, 567.28}) {
    openings.push_back(after_games(rating, openings.size() == 17 ? 3 : openings.size() == 13 ? 19 : 50));
  }
  EXPECT_THAT(Replay("uschess", openings)
                  .play("1>8 1>16 1>2 1>3 1>7 2>10 2>9 2>12 2>8 3>13 3>7 3>12 3=4 4>6 4>18 5>10 5>4 5>13 6>11 6>13 "
                        "6>12 7>19 7>15 7>5 "
                        "8>14 8>6 9>15 9=16 9>14 10>15 10>18 11=18 11>19 11>16 12>5 12>17 13>19 13>16 14>19 14>18 "
                        "15>19 16>14 17>11")
                  .rate(),
              near_to({1653.08, 1478.91, 1503.15, 1229.80, 1532.35, 1308.22, 1321.34, 1385.67, 1295.56, 1174.77,
                       1192.36, 1316.66, 1240.93, 1021.38, 479.06, 1247.34, 1491.71, 378.45, 525.26},
                      0.011));
}

TEST(UsChessSystem, GivesThePapersExamplesInOnePass) {
  EXPECT_NEAR(Replay("uschess", {after_games(1500, 6), at(1400), at(1550), at(1650)}, "passes: 1")
                  .play("1>2 3>1 1=4")
                  .rate()[0],
              1511.11, 0.01);
  EXPECT_NEAR(
      Replay("uschess", {after_games(1300, 45), at(1250), at(1400), at(1500), at(1550)}, "{passes: 1, bonus: 12}")
          .play("1>2 1>3 1>4 1=5")
          .rate()[0],
      1464.80, 0.01);
}

TEST(UsChessSystem, ANewcomerGetsAPerformanceAndAFloorHolds) {
  Replay list("uschess", {at(0), at(1500), at(1700), at(1400), at(100)}, "passes: 1");
  EXPECT_NEAR(list.play("1>2 3>1").rate()[0], 1600, 0.001);
  EXPECT_EQ(list.play("5>4 5>4").play("5>4 5>4").play("5>4 5>4").play("5>4 5>4").rate()[3], 1200);
}

TEST(UsChessSystem, MatchesMoveARatingOnlySoFarInHalfAYearAndInThreeYears) {
  Replay list("uschess", {at(1500), at(1890)});
  const std::string sweep = "1>2 1>2 1>2 1>2 1>2 1>2";
  const auto after_months = [&](int months) {
    for (int month = 0; month < months; ++month) {
      list.rate();
    }
    return list.play_match(sweep).rate()[0];
  };
  EXPECT_NEAR(after_months(0), 1550, 0.01);
  EXPECT_NEAR(after_months(0), 1600, 0.01);
  EXPECT_NEAR(after_months(0), 1600, 0.01);
  EXPECT_NEAR(after_months(6), 1650, 0.01);
  EXPECT_NEAR(after_months(0), 1700, 0.01);
  EXPECT_NEAR(after_months(6), 1700, 0.01);
  EXPECT_NEAR(after_months(24), 1750, 0.01);
  EXPECT_NEAR(list.play_match("2>1 2>1 2>1 2>1 2>1 2>1").rate()[0], 1700, 0.01);
}

TEST(Glicko2System, GivesGlickmansExample) {
  Replay list("glicko2", {unsure(1500, 200), unsure(1400, 30), unsure(1550, 100), unsure(1700, 300)});
  EXPECT_NEAR(list.play("1>2 3>1 4>1").rate()[0], 1464.06, 0.02);
  EXPECT_NEAR(list.standings[0].deviation, 151.52, 0.02);
  EXPECT_NEAR(list.standings[0].volatility, 0.05999, 0.00001);
}

TEST(Glicko2System, GivesLichesssExamplesByThePlainMethod) {
  Replay list(
      "glicko2",
      {at(0), at(0), unsure(1400, 79), unsure(1550, 110, 0.065), unsure(1200, 60, 0.053), unsure(1850, 200, 0.062)},
      "tau: 0.75");
  EXPECT_THAT(list.play("1>2 3>4 5>6").rate(), near_to({1662, 1338, 1423, 1506, 1217.1, 1635.4}, 0.9));
  std::vector<double> deviations(list.standings.size());
  std::ranges::transform(list.standings, deviations.begin(), &Standing::deviation);
  EXPECT_THAT(deviations, near_to({290.3, 290.3, 78.1, 106.5, 60.6, 197.3}, 0.5));
  EXPECT_NEAR(list.standings[0].volatility, 0.0599993, 1e-7);
}

}  // namespace
}  // namespace walkover::rating
