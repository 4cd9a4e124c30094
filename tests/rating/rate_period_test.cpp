#include "rating/rate_period.hpp"

#include <gmock/gmock.h>

namespace walkover::rating {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Not;

constexpr int win = 100;
constexpr int draw = 50;
constexpr int loss = 0;
constexpr std::int32_t ann = 1;

/// Ann's games, each against a new opponent.
class Ratings : public testing::Test {
 protected:
  Ratings() { period.players[ann] = {"Alder, Ann"}; }

  Game& play(int own, int opponent, int score, std::int32_t event = 1) {
    const auto id = static_cast<std::int32_t>(period.players.size() + 1);
    period.players[id];
    period.events[event];
    std::vector<Game>& games = day.last_day() < period.month.first_day() ? period.earlier : period.games;
    return games.emplace_back(Game{.event = event,
                                   .counted = day,
                                   .begun = day,
                                   .sides = {GameSide{ann, own, score}, GameSide{id, opponent, win - score}},
                                   .rated = true,
                                   .time_control = control});
  }

  void begin_on(Date first) {
    day = first;
    period.month = {first.year, first.month};
  }

  void publish(PublishedRating row) {
    period.players[ann].fide_id = 99000001;
    period.players[ann].published.push_back(row);
    period.lists.insert({row.kind, row.month});
  }

  PeriodRatings rate() const { return rate_period(period, regulations, {}); }
  PlayerFigures figures(std::int32_t player = ann, RatingKind kind = RatingKind::standard) const {
    return rate().players.at({kind, player});
  }

  Regulations regulations = load_regulations();
  Period period{.month = {2025, 11}};
  Date day{2025, 11, 10};
  std::string control = "5400+30";
};

TEST_F(Ratings, TwoHoursWereNeededFrom2200Until2022) {
  control = "3600+30";
  begin_on({2021, 11, 10});
  play(2250, 2000, win);
  EXPECT_THAT(rate().omitted, ElementsAre(testing::Pair(testing::_, LeftOut::too_short)));
  period.games.clear();
  begin_on({2022, 1, 10});
  play(2250, 2000, win);
  EXPECT_THAT(rate().omitted, ElementsAre());
}

// The worked examples of the regulations.

TEST_F(Ratings, AForfeitIsLeftOutAndAWideGapIsLimited) {
  play(1900, 2000, win);
  play(1900, 1850, draw);
  play(1900, 1400, win);
  Game& forfeit = play(1900, 2100, win);
  forfeit.rated = false;
  forfeit.hidden_forfeit = true;
  EXPECT_EQ(figures().expected, 36 + 57 + 92);
  EXPECT_EQ(figures().k, 20);
  EXPECT_EQ(figures().change, 13);
  EXPECT_EQ(figures().new_rating, 1913);
  EXPECT_THAT(rate().hidden_forfeits.at(0).changes, ElementsAre(20 * 76, -20 * 76));
}

TEST_F(Ratings, FromOctober2025ThePlayersOwnRatingLiftsTheLimit) {
  play(2700, 2200, win);
  EXPECT_EQ(figures().k * (figures().score - figures().expected), 40);
  EXPECT_EQ(figures().change, 0);
  EXPECT_EQ(figures(2).k * (figures(2).score - figures(2).expected), -160);
  EXPECT_EQ(figures(2).change, -2);
}

TEST_F(Ratings, AHalfIsRoundedAwayFromZero) {
  play(2450, 2257, draw);
  EXPECT_EQ(figures().expected, 75);
  EXPECT_EQ(figures().change, -3);
  EXPECT_EQ(rounded(250, 100), 3);
  EXPECT_EQ(rounded(249, 100), 2);
}

TEST_F(Ratings, KTimesTheGamesStaysWithin700) {
  for (int game = 0; game < 39; ++game) {
    play(1900, 1900, win);
  }
  EXPECT_EQ(figures().k, 17);
  EXPECT_EQ(figures().change, 332);
  EXPECT_EQ(capped_k(regulations.k, 20, 35), 20);
}

TEST_F(Ratings, AFirstRatingHasTwoImaginaryDraws) {
  for (const auto& [opponent, score] : {std::pair(1907, win), {1900, win}, {1900, win}, {1900, loss}, {1900, loss}}) {
    play(0, opponent, score);
  }
  EXPECT_EQ(figures().new_rating, 1922);
  EXPECT_EQ(rate().players.size(), 1) << "a game against an unrated player moves no rating";
}

// The rest of them.

TEST_F(Ratings, TheTablesTurnAtTheirEdges) {
  for (const auto& [gap, expected] :
       {std::pair(0, 50), {3, 50}, {4, 51}, {-4, 49}, {391, 91}, {392, 92}, {735, 99}, {736, 100}, {-736, 0}}) {
    EXPECT_EQ(expected_score(regulations, gap), expected) << gap;
  }
  EXPECT_EQ(rating_difference(regulations, 0), -800);
  EXPECT_EQ(rating_difference(regulations, 99), 677);
  // Each table is the other's inverse, so a slip in either shows.
  for (int fraction = 0; fraction <= 100; ++fraction) {
    EXPECT_EQ(expected_score(regulations, rating_difference(regulations, fraction)), fraction);
  }
}

TEST_F(Ratings, AnEventFollowsTheRulesOfItsFirstDay) {
  begin_on({2025, 10, 3});
  play(2700, 2200, win).begun = {2025, 9, 30};
  EXPECT_EQ(figures().expected, 92);
}

TEST_F(Ratings, BeforeMarch2024TheLimitHelpedOnceAnEvent) {
  begin_on({2023, 5, 10});
  play(2300, 1800, win);
  play(2300, 1600, win);
  play(2300, 1800, win, 2);
  EXPECT_EQ(figures().expected, 96 + 92 + 92);
  EXPECT_EQ(figures(2).expected, 8);
  EXPECT_THAT(figures().assumed, Not(Contains(Assumption::before_regulations)));
  period.games[0].begun = {2021, 12, 31};
  EXPECT_EQ(figures().expected, 92 + 92 + 92);
  period.games[0].begun = {2017, 6, 30};
  EXPECT_THAT(figures().assumed, Contains(Assumption::before_regulations));
}

TEST_F(Ratings, KindsStayApartAndRapidHasItsOwnRules) {
  play(2700, 2700, win);
  control = "900+10";
  play(2700, 2200, win, 2);
  play(2700, 2100, win, 2);
  control = "60+0";
  play(2700, 2700, win, 3);
  control = "W300-B240";
  play(2700, 2700, win, 4);
  EXPECT_EQ(figures().change, 5);
  EXPECT_EQ(figures(ann, RatingKind::rapid).expected, 92);
  EXPECT_THAT(rate().omitted,
              ElementsAre(testing::Pair(testing::_, LeftOut::rating_gap), testing::Pair(testing::_, LeftOut::too_fast),
                          testing::Pair(testing::_, LeftOut::time_odds)));
}

TEST_F(Ratings, TheKindComesFromTheTableTheRecordsOrTheName) {
  control = "";
  play(1900, 1900, win);
  EXPECT_THAT(figures().assumed, Contains(Assumption::no_time_control));
  period.events[1].name = "Thornfield Blitz";
  EXPECT_THAT(figures(ann, RatingKind::blitz).assumed, Contains(Assumption::kind_from_name));
  period.events[1].game_controls = {"", "900+10"};
  EXPECT_THAT(figures(ann, RatingKind::rapid).assumed, Contains(Assumption::time_control_from_others));
  period.events[1].table_controls = {{"60 min"}};
  EXPECT_THAT(rate().omitted, ElementsAre(testing::Pair(testing::_, LeftOut::too_short)));
  period.events[1].kind = RatingKind::standard;
  EXPECT_EQ(figures().change, 10);
  period.events[1] = {.table_controls = {{"90 min"}}};
  period.games[0].time_control = "180+2";
  EXPECT_THAT(figures().assumed, Contains(Assumption::time_controls_differ));
}

TEST_F(Ratings, AListOutranksTheSourceAndGivesK) {
  play(1500, 1900, win);
  EXPECT_THAT(figures().assumed, ElementsAre(Assumption::rating_from_source, Assumption::k_from_rules));
  publish({{2025, 11}, RatingKind::standard, 1900, 40});
  EXPECT_EQ(figures().new_rating, 1920);
  EXPECT_THAT(figures().assumed, ElementsAre());
  period.players[ann].published.clear();
  EXPECT_THAT(figures().assumed, ElementsAre(Assumption::not_in_list));
  EXPECT_EQ(figures().games_needed, 4);
}

TEST_F(Ratings, AnOlderListAndTheStandardOneStandIn) {
  publish({{2025, 8}, RatingKind::standard, 1800, 40});
  play(0, 1800, win);
  control = "180+2";
  play(0, 1800, draw, 2);
  EXPECT_THAT(figures().assumed, Contains(Assumption::rating_from_older_list));
  EXPECT_EQ(figures().new_rating, 1820);
  EXPECT_THAT(figures(ann, RatingKind::blitz).assumed, Contains(Assumption::rating_from_standard));
  EXPECT_EQ(figures(ann, RatingKind::blitz).new_rating, 1800);
}

TEST_F(Ratings, KFollowsAgeAndThePeak) {
  play(2100, 2100, draw);
  period.players[ann].birth_year = 2006;
  EXPECT_EQ(figures().k, 20);
  period.players[ann].birth_year = 2007;
  EXPECT_EQ(figures().k, 40);
  publish({{2024, 1}, RatingKind::standard, 2300});
  EXPECT_EQ(figures().k, 20);
  publish({{2024, 2}, RatingKind::standard, 2400});
  EXPECT_EQ(figures().k, 10);
}

TEST_F(Ratings, BelowTheFloorAPlayerIsUnrated) {
  play(1405, 1405, loss);
  play(1405, 1399, win);
  EXPECT_EQ(figures().change, -10);
  EXPECT_EQ(figures().new_rating, std::nullopt);
  EXPECT_THAT(figures(3).assumed, ElementsAre(Assumption::below_floor));
}

TEST_F(Ratings, AFirstRatingPools26MonthsWithoutAScorelessDebut) {
  play(0, 1800, draw, 5);
  play(0, 1800, draw, 5);
  day = {2023, 10, 1};
  play(0, 1800, loss, 2);
  day = {2024, 6, 1};
  play(0, 1800, loss, 3);
  play(0, 1800, win, 4);
  EXPECT_EQ(figures().games_needed, 1);
  EXPECT_EQ(figures().new_rating, std::nullopt);
  period.earlier[0].sides[0].score = draw;
  EXPECT_EQ(figures().new_rating, 1800);
  period.earlier[0].counted = {2023, 9, 30};
  EXPECT_EQ(figures().games_needed, 1);
}

TEST_F(Ratings, AFirstRatingIsCappedAndNeedsTheFloor) {
  for (int game = 0; game < 9; ++game) {
    play(0, 2300, win);
  }
  EXPECT_EQ(figures().new_rating, 2200);
  period.games.clear();
  for (int game = 0; game < 5; ++game) {
    play(0, 1400, game == 0 ? draw : loss);
  }
  EXPECT_EQ(figures().games_needed, 0);
  EXPECT_EQ(figures().new_rating, std::nullopt);
}

TEST_F(Ratings, AFirstRatingPublishedDuringAnEventCountsOnlyForItsOwner) {
  publish({{2025, 11}, RatingKind::standard, 1700, 40});
  play(0, 1700, win).begun = {2025, 10, 28};
  EXPECT_EQ(figures().new_rating, 1720);
  EXPECT_EQ(rate().players.size(), 1);
}

TEST_F(Ratings, EachEventTakesTheKOfItsOwnList) {
  publish({{2025, 10}, RatingKind::standard, 2000, 40});
  publish({{2025, 11}, RatingKind::standard, 2000, 20});
  play(0, 2000, win).begun = {2025, 10, 28};
  play(0, 2000, win, 2);
  EXPECT_EQ(figures().change, 20 + 10);
}

TEST_F(Ratings, ADroppedPlayerHasNoRatingToChangeAndPoolsOnlyLaterGames) {
  publish({{2025, 10}, RatingKind::standard, 1405, 20});
  period.lists.insert({RatingKind::standard, {2025, 11}});
  play(0, 1500, win).begun = {2025, 10, 31};
  EXPECT_EQ(figures().new_rating, std::nullopt);

  period.games[0].begun = day;
  day = {2025, 8, 10};
  play(0, 1500, win, 2);
  EXPECT_EQ(figures().games_needed, 4);
}

TEST_F(Ratings, AMatchNeedsTwoRatedPlayers) {
  play(0, 2200, draw).match = true;
  EXPECT_THAT(rate().omitted, ElementsAre(testing::Pair(testing::_, LeftOut::unrated_in_match)));
}

TEST_F(Ratings, ATimeControlThatCannotBeReadIsNamedAmongTheAssumptions) {
  control = "2 tuntia";
  play(1900, 2000, win);
  EXPECT_THAT(figures().assumed, Contains(Assumption::unreadable_time_control));
  period.games[0].time_control = "?";
  EXPECT_THAT(figures().assumed, Not(Contains(Assumption::unreadable_time_control)));
}

TEST_F(Ratings, ATablesCodedTimeControlIsInSeconds) {
  play(1900, 2000, win);
  period.events[1].table_controls = {{"120+2", true}};
  EXPECT_EQ(figures(ann, RatingKind::blitz).games.size(), 1U);
}

}  // namespace
}  // namespace walkover::rating
