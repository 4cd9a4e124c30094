#include "match/games/compare.hpp"
#include "match/invented_files.hpp"

namespace walkover::match {
namespace {

class ComparingGames : public InventedFiles {
 protected:
  /// Compares the first two claims.
  Comparison games(const GameSetting& setting = {}) {
    const Context context(set, weights);
    return compare_games(context, facts(context, 0), facts(context, 1), setting);
  }

  Sameness as_evidence_for_players(bool alike) {
    const Context context(set, weights);
    return compare_for_players(context, facts(context, 0), facts(context, 1), alike).outcome;
  }

  /// Starts again with Alder's win against Birch in round 1, in two files. Returns the second claim, to be changed.
  Claim& twice(Origin first, Origin second) {
    set = ClaimSet();
    add(first, "Cup", march, {{"Alder", "Birch"}});
    add(second, "Cup", march, {{"Alder", "Birch"}});
    return set.claims[1];
  }

  Comparison with_moves(const Play& a, const Play& b) {
    twice(Origin::pgn, Origin::pgn).play = b;
    set.claims[0].play = a;
    return games();
  }

  void put_in_one_file() { set.claim_sources[1] = 0; }

 private:
  static GameFacts facts(const Context& context, Index claim) {
    return facts_of(context, claim, false, context.claim(claim).round);
  }
};

TEST_F(ComparingGames, AGameOfTheSameRoundIsTheSameWhateverItsResult) {
  twice(Origin::table, Origin::pgn).mark = Mark::loss;
  EXPECT_TRUE(games().has(Level::game_result_differ));
  EXPECT_TRUE(games().same());
}

TEST_F(ComparingGames, TwoRoundsOfOneFileAreTwoGames) {
  add(Origin::table, "Cup", march, {{"Alder", "Birch"}, {"Alder", "Birch", 2}});
  EXPECT_EQ(games().outcome, Sameness::different);
}

TEST_F(ComparingGames, TheSameMovesCountForMoreInALongerGame) {
  EXPECT_TRUE(with_moves(moves(9), moves(9)).has(Level::game_moves_same_short));
  EXPECT_TRUE(with_moves(moves(10), moves(10)).has(Level::game_moves_same));
  EXPECT_TRUE(with_moves(moves(24), moves(24)).has(Level::game_moves_same_long));
  EXPECT_TRUE(with_moves(moves(60), moves(60)).has(Level::game_moves_same_very_long));
  EXPECT_THAT(weights.describe(with_moves(moves(1), moves(1))), testing::Not(testing::HasSubstr("moves")));
}

TEST_F(ComparingGames, OtherMovesAreGradedByWhereTheyFirstDiffer) {
  EXPECT_TRUE(with_moves(moves(30), moves(50)).has(Level::game_moves_continues));
  EXPECT_TRUE(with_moves(moves(8), moves(50)).has(Level::game_moves_continues_short));
  EXPECT_TRUE(with_moves(moves(50), moves(50, 1, 20)).has(Level::game_moves_same_start));
  EXPECT_TRUE(with_moves(moves(50), moves(50, 1, 5)).has(Level::game_moves_differ));
  put_in_one_file();
  EXPECT_TRUE(games().has(Level::game_moves_differ_in_one_file));
}

TEST_F(ComparingGames, ARecordsOtherRoundIsAMistakeOnlyIfTheTableRulesOutAnotherGame) {
  Claim& record = twice(Origin::table, Origin::pgn);
  record.round = 2;
  EXPECT_TRUE(games().has(Level::game_round_misplaced));
  record.date = {};
  EXPECT_TRUE(games().has(Level::game_round_differ));
  EXPECT_TRUE(games({.round_is_listed = true}).has(Level::game_round_misplaced));
  record.mark = Mark::pending;
  EXPECT_TRUE(games({.round_is_listed = true}).has(Level::game_round_differ));
}

TEST_F(ComparingGames, AnotherDayCountsLessAgainstATable) {
  Claim& record = twice(Origin::table, Origin::pgn);
  record.date = {2026, 3, 7};
  EXPECT_TRUE(games().has(Level::game_date_postponed));
  record.round = 0;
  EXPECT_TRUE(games().has(Level::game_date_near));
  record.date = {2026, 3, 20};
  EXPECT_TRUE(games().has(Level::game_date_differ));
  EXPECT_TRUE(games({.round_is_listed = true}).has(Level::game_date_differ_from_table));
  EXPECT_FALSE(games({.ignore_dates = true}).has(Level::game_date_differ));
  put_in_one_file();
  EXPECT_TRUE(games({.ignore_dates = true}).has(Level::game_date_differ_in_one_file));
}

TEST_F(ComparingGames, SwappedColoursSuggestAReturnGameBetweenSourcesOfOneKind) {
  twice(Origin::table, Origin::pgn).colour = Colour::black;
  EXPECT_TRUE(games().has(Level::game_colours_swapped));
  twice(Origin::pgn, Origin::pgn).colour = Colour::black;
  EXPECT_TRUE(games().has(Level::game_colours_swapped_in_like_sources));
  put_in_one_file();
  EXPECT_EQ(games().outcome, Sameness::different);
}

TEST_F(ComparingGames, ARecordWithoutMovesLooksUnplayedUnlessItsFileNeverHasAny) {
  twice(Origin::table, Origin::pgn);
  EXPECT_TRUE(games().has(Level::game_played_differ));
  set.sources[1].results_only = true;
  EXPECT_FALSE(games().has(Level::game_played_differ));
  twice(Origin::pgn, Origin::table).mark = Mark::forfeit_win;
  EXPECT_TRUE(games().has(Level::game_played_same));
}

TEST_F(ComparingGames, TwoAddressesMayBeTwoBroadcastsOfOneRound) {
  twice(Origin::pgn, Origin::pgn).game_tag = 7;
  set.claims[0].game_tag = 8;
  EXPECT_TRUE(games().same());
  set.claims[1].round = 0;
  EXPECT_EQ(games().outcome, Sameness::different);
}

TEST_F(ComparingGames, UnlikeNamesNeedTheRoundAndTheResultButLikeNamesOnlyOne) {
  Claim& record = twice(Origin::table, Origin::pgn);
  EXPECT_EQ(as_evidence_for_players(false), Sameness::same);
  record.mark = Mark::loss;
  EXPECT_EQ(as_evidence_for_players(false), Sameness::different);
  EXPECT_EQ(as_evidence_for_players(true), Sameness::same);
  record.round = 2;
  EXPECT_EQ(as_evidence_for_players(true), Sameness::different);
}

}  // namespace
}  // namespace walkover::match
