#include <gtest/gtest.h>

#include <set>

#include "store/situations.hpp"

namespace walkover {
namespace {

class Situation : public testing::TestWithParam<std::size_t> {};

TEST_P(Situation, IsDecidedAsWrittenInEitherOrder) {
  const Yaml& situation = situations().at(GetParam());
  situation.allow_keys({"name", "rules", "header", "cells", "table", "resent", "csv", "pgn", "results_only", "ruling",
                        "games", "byes", "findings", "players", "rated_as"});
  for (const bool pgn_first : {true, false}) {
    Workshop workshop;
    play_out(situation, pgn_first, workshop);
    EXPECT_EQ(workshop.games(), lines_of(situation, "games"));
    EXPECT_EQ(workshop.findings(), lines_of(situation, "findings"));
    EXPECT_EQ(workshop.lines(
                  "SELECT round, player, points, status FROM chess.player_rounds WHERE game_id IS NULL ORDER BY 1, 2"),
              lines_of(situation, "byes"));
    EXPECT_EQ(workshop.lines("SELECT rating_result FROM chess.games WHERE rating_result <> result"),
              lines_of(situation, "rated_as"));
    if (situation.find("players")) {
      EXPECT_EQ(workshop.players(), lines_of(situation, "players"));
    }
    if (!situation.find("pgn")) {
      break;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Fide, Situation, testing::Range<std::size_t>(0, situations().size()),
                         [](const auto& one) { return situations().at(one.param).at("name").text(); });

TEST(Situations, AllFortyFiveAreThere) {
  std::set<int> numbers;
  for (const Yaml& situation : situations()) {
    numbers.insert(std::stoi(situation.at("name").text()));
  }
  EXPECT_EQ(numbers.size(), 45U);
  EXPECT_EQ(*numbers.rbegin(), 45);
}

}  // namespace
}  // namespace walkover
