#include <gmock/gmock.h>

#include "match/players/compare.hpp"

namespace walkover::match {
namespace {

class ComparingPlayers : public testing::Test {
 protected:
  Comparison players(const PlayerName& a, const PlayerName& b, PlayerEvidence evidence = {}) const {
    evidence.likeness = likeness(split_name(a.name), split_name(b.name));
    return compare_players(weights, {a, 0}, {b, 0}, evidence);
  }

  const Weights weights;
  const PlayerName ann{"Alder, Ann"};
};

TEST_F(ComparingPlayers, TheLessAlikeTheNamesTheMoreGamesAreNeeded) {
  EXPECT_TRUE(players(ann, {"Alder,A"}).same());
  EXPECT_EQ(players({"Jusupow, Artem"}, {"Yusupov, Artem"}).outcome, Sameness::doubtful);
  EXPECT_TRUE(players({"Jusupow, Artem"}, {"Yusupov, Artem"}, {.agreeing = 1}).same());
  EXPECT_EQ(players({"Birch"}, {"Gorse"}).outcome, Sameness::different);
  EXPECT_EQ(players(ann, {"knight77"}, {.agreeing = 2}).outcome, Sameness::doubtful);
  EXPECT_TRUE(players(ann, {"knight77"}, {.agreeing = 3}).same());
}

TEST_F(ComparingPlayers, AnInitialIsNotEnoughAgainstOtherEvidence) {
  EXPECT_FALSE(players(ann, {"Alder,A"}, {.common_name = true}).same());
  EXPECT_FALSE(players(ann, {"Alder,A"}, {.spelt_apart = true}).same());
  EXPECT_EQ(players(ann, {"Alder,A"}, {.conflicts = 1}).outcome, Sameness::different);
  EXPECT_TRUE(players(ann, {"Alder,A"}, {.agreeing = 3, .conflicts = 1}).same());
}

TEST_F(ComparingPlayers, AFideIdDecidesEitherWay) {
  EXPECT_TRUE(players({"Alder, Ann", 990000001}, {"Birch, Ann", 990000001}).same());
  EXPECT_TRUE(players({"Alder, Ann", 990000001}, {"Alder, Ann", 990000002}, {.agreeing = 9}).forbidden);
}

TEST_F(ComparingPlayers, NationalIdsDifferOnlyWithinOneFederation) {
  const PlayerName irish{.name = ann.name, .national_id = "IRL:701"};
  EXPECT_TRUE(players(irish, {.name = "Birch, Ann", .national_id = "IRL:701"}).same());
  EXPECT_TRUE(players(irish, {.name = ann.name, .national_id = "ENG:55"}).same());
  EXPECT_EQ(players(irish, {.name = ann.name, .national_id = "IRL:55"}).outcome, Sameness::different);
}

TEST_F(ComparingPlayers, OneNameCanBeTwoPeople) {
  const auto born = [&](std::uint16_t year) { return PlayerName{.name = ann.name, .birth_year = year}; };
  EXPECT_TRUE(players(born(1990), born(1991)).same());
  EXPECT_FALSE(players(born(1990), born(1992)).same());
  EXPECT_FALSE(players(ann, ann, {.ratings_far_apart = true}).same());
  EXPECT_FALSE(players(ann, {.name = ann.name, .namesake = "junior"}).same());
  EXPECT_FALSE(players(ann, ann, {.known_to_be_two = true}).same());
}

TEST_F(ComparingPlayers, DecisionsAndTheRegisterOutrankNames) {
  EXPECT_TRUE(compare_players(weights, {ann, 1}, {ann, 1}, {.likeness = Likeness::none}).same());
  EXPECT_TRUE(compare_players(weights, {ann, 1}, {ann, 2}, {.likeness = Likeness::identical}).forbidden);
  const auto member = [](const std::string& id) {
    PlayerIds ids;
    ids.membership = {id, MemberTie::id};
    return ids;
  };
  EXPECT_TRUE(compare_players(weights, member("701"), member("701"), {.likeness = Likeness::none}).same());
  EXPECT_TRUE(compare_players(weights, member("701"), member("702"), {.likeness = Likeness::identical}).forbidden);
}

}  // namespace
}  // namespace walkover::match
