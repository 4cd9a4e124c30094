// The three comparisons, on claims that are made here, with no reader and no database.
#include <gmock/gmock.h>

#include <numeric>

#include "match/events/compare.hpp"
#include "match/games/compare.hpp"
#include "match/players/compare.hpp"

namespace walkover::match {
namespace {

struct Row {
  std::string white;
  std::string black;
  std::uint32_t round = 1;
  Mark mark = Mark::win;
};

class Comparing : public testing::Test {
 protected:
  /// Adds a file with one heading, in a folder of its own.
  void add(Origin origin, const std::string& name, Date day, const std::vector<Row>& rows) {
    const auto source = static_cast<Index>(set_.sources.size());
    set_.sources.push_back({.place = source + 1U, .folder = source + 1U, .content = source + 1U});
    const Index heading = set_.intern(SourceHeading{
        .heading = {.origin = origin, .name = name, .first_day = day, .last_day = day}, .source = source});
    for (const Row& row : rows) {
      set_.claims.push_back({.heading = heading,
                             .player = set_.intern(PlayerName{row.white}),
                             .opponent = set_.intern(PlayerName{row.black}),
                             .round = row.round,
                             .date = day,
                             .colour = Colour::white,
                             .mark = row.mark,
                             .opponent_mark = mirror(row.mark)});
      set_.claim_sources.push_back(source);
    }
  }

  /// Of the two files that were added.
  Comparison events() {
    const Context context(set_, weights);
    std::vector<Index> claims(set_.claims.size());
    std::iota(claims.begin(), claims.end(), 0);
    const std::vector<EventPart> parts = make_parts(context, claims, {});
    return compare_events(context, {context, parts.at(0), 0}, {context, parts.at(1), 1}, false).comparison;
  }

  /// Of the first two claims.
  Comparison games() {
    const Context context(set_, weights);
    const auto facts = [&](Index claim) { return facts_of(context, claim, false, set_.claims[claim].round); };
    return compare_games(context, facts(0), facts(1), {});
  }

  Comparison players(const PlayerName& a, const PlayerName& b, PlayerEvidence evidence = {}) const {
    evidence.likeness = likeness(split_name(a.name), split_name(b.name));
    return compare_players(weights, {a, 0}, {b, 0}, evidence);
  }

  const Weights weights;
  const Date march{2026, 3, 6};

 private:
  ClaimSet set_;
};

TEST_F(Comparing, ResultsPlayNoPartBetweenEventsOfOneDay) {
  add(Origin::table, "Cup", march, {{"Alder", "Birch"}, {"Cedar", "Damson"}});
  add(Origin::pgn, "Study", march, {{"Alder", "Birch", 1, Mark::loss}, {"Cedar", "Damson", 1, Mark::loss}});
  EXPECT_EQ(weights.describe(events()), "name differ -2; dates overlap +4; players most +2; games two +5");
}

TEST_F(Comparing, OtherResultsAYearLaterAreAnotherEdition) {
  add(Origin::table, "Cup", march, {{"Alder", "Birch"}, {"Cedar", "Damson"}});
  add(Origin::table, "Cup", {2027, 3, 5}, {{"Alder", "Birch", 1, Mark::loss}, {"Cedar", "Damson", 1, Mark::loss}});
  EXPECT_EQ(events().outcome, Sameness::different);
}

TEST_F(Comparing, OneGameInCommonJoinsNoTwoTables) {
  add(Origin::table, "Cup", march, {{"Alder", "Birch"}, {"Cedar", "Damson"}, {"Elm", "Fir"}});
  add(Origin::table, "Shield", march, {{"Alder", "Birch"}, {"Gorse", "Hazel"}, {"Ivy", "Larch"}});
  EXPECT_FALSE(events().has(Level::event_games_one));
  EXPECT_FALSE(events().same());
}

TEST_F(Comparing, TwoOpponentsInSeveralRoundsOutweighANameAndADay) {
  add(Origin::table, "Cup 2026", march,
      {{"Alder", "Birch"}, {"Cedar", "Damson"}, {"Alder", "Cedar", 2}, {"Birch", "Damson", 2}});
  add(Origin::table, "Cup 2026", march,
      {{"Alder", "Damson"}, {"Cedar", "Birch"}, {"Alder", "Birch", 2}, {"Cedar", "Damson", 2}});
  EXPECT_TRUE(events().has(Level::event_conflicts_several_rounds));
  EXPECT_EQ(events().outcome, Sameness::different);
}

TEST_F(Comparing, AGameOfTheSameRoundIsTheSameWhateverItsResult) {
  add(Origin::table, "Cup", march, {{"Alder", "Birch"}});
  add(Origin::pgn, "Cup", march, {{"Alder", "Birch", 1, Mark::loss}});
  EXPECT_TRUE(games().has(Level::game_result_differ));
  EXPECT_TRUE(games().same());
}

TEST_F(Comparing, TwoRoundsOfOneFileAreTwoGames) {
  add(Origin::table, "Cup", march, {{"Alder", "Birch"}, {"Alder", "Birch", 2}});
  EXPECT_EQ(games().outcome, Sameness::different);
}

TEST_F(Comparing, ANameThatOnlySoundsAlikeNeedsAGameAndTwoIdsAreNeverOnePlayer) {
  EXPECT_EQ(players({"Jusupow, Artem"}, {"Yusupov, Artem"}).outcome, Sameness::doubtful);
  EXPECT_TRUE(players({"Jusupow, Artem"}, {"Yusupov, Artem"}, {.agreeing = 1}).same());
  EXPECT_EQ(players({"Birch"}, {"Gorse"}).outcome, Sameness::different);
  EXPECT_FALSE(players({"Alder, Ann", 990000001}, {"Alder, Ann", 990000002}, {.agreeing = 9}).same());
}

}  // namespace
}  // namespace walkover::match
