#include "rating/time_control.hpp"

#include <gtest/gtest.h>

namespace walkover::rating {
namespace {

const ClockRules& clock_rules() {
  static const Regulations regulations = load_regulations();
  return regulations.clock;
}

double minutes(std::string_view text, ControlField field) {
  return read_time_control(clock_rules(), text, field).value_or(TimeControl{}).seconds / 60.0;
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
    EXPECT_EQ(minutes(text, ControlField::pgn_tag), expected) << text;
    EXPECT_EQ(minutes(text, ControlField::free_text), expected) << text;
  }
}

TEST(TimeControls, ABareNumberIsSecondsInPgnUnlessThatIsAbsurd) {
  EXPECT_EQ(minutes("120", ControlField::free_text), 120);
  EXPECT_EQ(minutes("120", ControlField::pgn_tag), 2);
  EXPECT_EQ(minutes("120+1", ControlField::pgn_tag), 3);
  EXPECT_EQ(minutes("6+0.05", ControlField::pgn_tag), 0.1);
  EXPECT_EQ(minutes("90+30", ControlField::pgn_tag), 120);
  EXPECT_EQ(minutes("3+2", ControlField::pgn_tag), 5);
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

TEST(TimeControls, AreReadAsInvitationsWriteThem) {
  const std::pair<std::string_view, double> cases[] = {{"2x10 min", 10},
                                                       {"2 x 5 min + 5 s/tah", 10},
                                                       {"2 x 1,5 hod.", 90},
                                                       {"2x2 hod na 40 tahů + 1 hod", 180},
                                                       {"2 godz. na partię", 120},
                                                       {"2 часа на партию", 120},
                                                       {"2 uren", 120},
                                                       {"5 min + 5 sec from the 1st move", 10},
                                                       {"3 min + 2 sec, 11 rounds", 5},
                                                       {"15/10", 25},
                                                       {"3/2", 5},
                                                       {"90/30", 120},
                                                       {"40/120", 120},
                                                       {"3:00 + 2", 5},
                                                       {"3:00+0:02", 5},
                                                       {"15:00", 15},
                                                       {"1:30:00", 90},
                                                       {"0.5 hour", 30},
                                                       {"1½ hours", 90},
                                                       {"7,5 min", 7.5},
                                                       {"90 min + 15 min + 30 s", 135},
                                                       {"40 moves in 90 minutes, then 30 minutes", 120},
                                                       {"G/90 inc 30", 120}};
  for (const auto& [text, expected] : cases) {
    EXPECT_EQ(minutes(text, ControlField::free_text), expected) << text;
  }
}

TEST(TimeControls, TheCodeOfTrfIsAlwaysInSeconds) {
  EXPECT_EQ(minutes("120+2", ControlField::seconds_code), 4);
  EXPECT_EQ(minutes("150+3", ControlField::seconds_code), 5.5);
  EXPECT_EQ(minutes("120+1", ControlField::seconds_code), 3);
  EXPECT_EQ(minutes("60+0", ControlField::seconds_code), 1);
  EXPECT_EQ(minutes("40/6000+30:900+30", ControlField::seconds_code), 145);
}

TEST(TimeControls, AnUnknownUnitOrANumberLeftOverGivesNothing) {
  for (const std::string_view text : {"2 tuntia", "3 days", "10 min + 5 ticks", "3 min + 2 sec, 11", "5 min or 15 min",
                                      "40/2", "3:00", "90+30 2026"}) {
    EXPECT_FALSE(read_time_control(clock_rules(), text, ControlField::free_text)) << text;
  }
}

}  // namespace
}  // namespace walkover::rating
