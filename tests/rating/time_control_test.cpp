#include "rating/time_control.hpp"

#include <gtest/gtest.h>

namespace walkover::rating {
namespace {

const ClockRules& clock_rules() {
  static const Regulations regulations = load_regulations();
  return regulations.clock;
}

double minutes(std::string_view text, Origin origin) {
  return read_time_control(clock_rules(), text, origin).value_or(TimeControl{}).seconds / 60.0;
}

TEST(TimeControls, CountEachPlayersMinutesForSixtyMoves) {
  const std::pair<std::string_view, double> either[] = {
      {"5400+30", 120},
      {"180+2", 5},
      {"40/6000+30:20/3000+30:1500+30", 180},
      {"40/7200:3600", 180},
      {"40/80, SD30; +30", 140},
      {"40/120, 60", 180},
      {"G/25;d5", 30},
      {"60+5d", 65},
      {"90/40+30", 120},
      {"15 min/game + 10 sec/move", 25},
      {"3 minutes + 2 seconds increment per move, starting from move 1", 5},
      {"90 minutes for the first 40 moves, then 30 minutes, with 30 seconds a move from move 1", 150},
      {"90 minutes/40 moves + 15 min KO + 30 sec/move", 135},
      {"100'x40mm + 50'x20mm + 15' + 30\"", 180},
      {"40/90’ + Game/30’ + 30”/move", 150},
      {"1:30 + 10 from move 1", 100},
      {"1h30 + 30s", 120},
      {"2 Std. für 40 Züge, 30 Min. Rest", 150},
      {"?", 0},
      {"-", 0},
      {"moves/time, increment", 0}};
  for (const auto& [text, expected] : either) {
    EXPECT_EQ(minutes(text, Origin::pgn), expected) << text;
    EXPECT_EQ(minutes(text, Origin::table), expected) << text;
  }
}

TEST(TimeControls, ABareNumberIsSecondsInPgnUnlessThatIsAbsurd) {
  EXPECT_EQ(minutes("120", Origin::table), 120);
  EXPECT_EQ(minutes("120", Origin::pgn), 2);
  EXPECT_EQ(minutes("120+1", Origin::pgn), 3);
  EXPECT_EQ(minutes("6+0.05", Origin::pgn), 0.1);
  EXPECT_EQ(minutes("90+30", Origin::pgn), 120);
  EXPECT_EQ(minutes("3+2", Origin::pgn), 5);
}

TEST(TimeControls, TheKindsMeetAtThreeTenAndSixtyMinutes) {
  const auto kind = [](int seconds) { return kind_of(clock_rules(), {seconds}); };
  EXPECT_EQ(kind(180), std::nullopt);
  EXPECT_EQ(kind(181), RatingKind::blitz);
  EXPECT_EQ(kind(600), RatingKind::blitz);
  EXPECT_EQ(kind(601), RatingKind::rapid);
  EXPECT_EQ(kind(3599), RatingKind::rapid);
  EXPECT_EQ(kind(3600), RatingKind::standard);
}

}  // namespace
}  // namespace walkover::rating
