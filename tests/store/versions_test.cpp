#include <gmock/gmock.h>

#include "pipeline/decisions.hpp"
#include "pipeline/removal.hpp"
#include "pipeline/rulings.hpp"
#include "support/files.hpp"
#include "support/workshop.hpp"

namespace walkover {
namespace {

using testing::ElementsAre;

const std::string first = trf(
    {{"Alder", "2 w 1 | 3 b 1"}, {"Birch", "1 b 0 | 4 w 1"}, {"Cedar", "4 w = | 1 w 0"}, {"Damson", "3 b = | 2 b 0"}});
const std::string corrected = trf(
    {{"Alder", "2 w + | 3 b 1"}, {"Birch", "1 b - | 4 w 1"}, {"Cedar", "4 w = | 1 w 0"}, {"Damson", "3 b = | 2 b 0"}});

Lines results(const Workshop& workshop) {
  return workshop.lines("SELECT round, left(white, 1) || left(black, 1), result FROM chess.games ORDER BY 1, 2");
}

TEST(Versions, WhatAFileHoldsNowCountsAlsoWhenItIsAnEarlierContentAgain) {
  Workshop workshop;
  workshop.import("table.trf", first);
  EXPECT_EQ(workshop.import("table.trf", corrected).changes.size(), 1U);
  EXPECT_THAT(results(workshop), ElementsAre("1|AB|+/-", "1|CD|1/2-1/2", "2|BD|1-0", "2|CA|0-1"));
  EXPECT_EQ(workshop.import("table.trf", first).changes.size(), 1U);
  EXPECT_THAT(results(workshop), ElementsAre("1|AB|1-0", "1|CD|1/2-1/2", "2|BD|1-0", "2|CA|0-1"));
  EXPECT_EQ(workshop.number("SELECT count(*) FROM chess.claims WHERE NOT superseded"), 8);
}

TEST(Versions, SilenceDeletesNothing) {
  Workshop workshop;
  workshop.import("table.trf", first);
  workshop.import("table.trf", trf({{"Alder", "2 w 1"}, {"Birch", "1 b 0"}, {"Cedar", "4 w"}, {"Damson", "3 b"}}));
  EXPECT_THAT(results(workshop), ElementsAre("1|AB|1-0", "1|CD|1/2-1/2", "2|BD|1-0", "2|CA|0-1"));
  workshop.import("table.trf", trf({{"Elm", "2 w 1"}, {"Fir", "1 b 0"}}, {.event = "Oakwell Cup"}));
  EXPECT_EQ(results(workshop).size(), 5U);
}

TEST(Versions, AResultThatIsTakenBackIsHeldUntilTheFileHasOneAgain) {
  const std::string start = "Event,Date,Round,White,Black,Result\nCup,2026-03-03,1,Alder,Birch,1-0\n";
  const std::string rated = "SELECT count(*) FROM chess.games WHERE rated = 'yes'";
  Workshop workshop;
  workshop.import("cup.csv", start + "Cup,2026-03-03,1,Cedar,Damson,0-1\n");
  workshop.import("cup.csv", start + "Cup,2026-03-03,1,Cedar,Damson,\n");
  EXPECT_EQ(workshop.number(rated), 1);
  EXPECT_THAT(workshop.findings(), ElementsAre("review outdated_record"));
  workshop.import("cup.csv", start + "Cup,2026-03-03,1,Cedar,Damson,1-0\n");
  EXPECT_THAT(results(workshop), ElementsAre("1|AB|1-0", "1|CD|1-0"));
  EXPECT_EQ(workshop.number(rated), 2);
}

TEST(Versions, ARoundPairedAfreshRetiresItsOldGames) {
  Workshop workshop;
  workshop.import("table.trf", first);
  workshop.import("table.trf", trf({{"Alder", "2 w 1 | 4 b 1"},
                                    {"Birch", "1 b 0 | 3 w 1"},
                                    {"Cedar", "4 w = | 2 b 0"},
                                    {"Damson", "3 b = | 1 w 0"}}));
  EXPECT_THAT(results(workshop), ElementsAre("1|AB|1-0", "1|CD|1/2-1/2", "2|BC|1-0", "2|DA|0-1"));
  EXPECT_EQ(workshop.number("SELECT count(*) FROM chess.events"), 1);
}

TEST(Versions, AListWithNoNameOrDateIsCorrectedUnderItsPath) {
  const std::string rest = "Cedar,Damson,0-1\nElm,Fir,1-0\n";
  Workshop workshop;
  workshop.import("results.csv", "White,Black,Result\nAlder,Birch,1-0\n" + rest);
  workshop.import("results.csv", "White,Black,Result\nAlder,Birch,-/+\n" + rest + "Gorse,Hazel,1-0\n");
  EXPECT_THAT(results(workshop), ElementsAre("|AB|-/+", "|CD|0-1", "|EF|1-0", "|GH|1-0"));
  EXPECT_THAT(workshop.findings(), ElementsAre("advice corrected"));
}

TEST(Versions, CorrectedDatesMakeNoSecondEvent) {
  const std::vector<TrfRow> rows = {
      {"Alder", "2 w 1 | 3 b 1"}, {"Birch", "1 b 0 | 4 w 1"}, {"Cedar", "4 w = | 1 w 0"}, {"Damson", "3 b = | 2 b 0"}};
  Workshop workshop;
  workshop.import("table.trf", trf(rows, {"Cup", "2026/03/17", "2026/03/17"}));
  workshop.import("table.trf", trf(rows, {"Cup", "2026/09/17", "2026/09/17"}));
  EXPECT_EQ(results(workshop).size(), 4U);
}

TEST(Versions, AGameWhoseRoundOrOpponentWasCorrectedIsReplaced) {
  const std::string moves = "1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. Bg5 Be7 5. e3 O-O";
  for (const auto& [before, after] :
       {std::pair(Record{}, Record{.round = "2"}),
        std::pair(Record{.round = "?", .moves = moves}, Record{.black = "Cedar, Cat", .round = "?", .moves = moves})}) {
    Workshop workshop;
    workshop.import("games.pgn", pgn({before}));
    workshop.import("games.pgn", pgn({after}));
    EXPECT_THAT(workshop.lines("SELECT rated FROM chess.games ORDER BY game_id"), ElementsAre("yes"));
    EXPECT_THAT(workshop.findings(), ElementsAre());
  }
}

TEST(Versions, APlaceFollowsItsFileSoThatARenamedFileCanBeCorrected) {
  Workshop workshop;
  workshop.import("cup.trf", first);
  std::filesystem::remove(workshop.folder().path() / "cup.trf");
  EXPECT_EQ(workshop.import("cup-2026.trf", first).files_unchanged, 1U);
  workshop.import("cup-2026.trf", corrected);
  EXPECT_THAT(results(workshop), ElementsAre("1|AB|+/-", "1|CD|1/2-1/2", "2|BD|1-0", "2|CA|0-1"));
  EXPECT_THAT(workshop.findings(), ElementsAre("advice corrected"));
}

TEST(Versions, AnotherEventOfTheSamePlayersDoesNotOverwriteTheFirst) {
  const std::string header = "Date,Round,White,Black,Result\n";
  Workshop workshop;
  workshop.import("results.csv", header + "2026-01-13,1,Alder,Birch,1-0\n2026-01-13,1,Cedar,Damson,0-1\n");
  workshop.import("results.csv",
                  header + "2026-02-10,1,Alder,Birch,1-0\n2026-02-10,1,Cedar,Damson,0-1\n2026-02-10,1,Elm,Fir,1-0\n");
  // Two games that come again may also be those of a list whose dates were wrong, so a person decides.
  EXPECT_THAT(workshop.lines("SELECT played_on, rated, count(*) FROM chess.games GROUP BY 1, 2 ORDER BY 1, 3"),
              ElementsAre("2026-01-13|yes|2", "2026-02-10|yes|1", "2026-02-10|hold|2"));
}

TEST(Versions, ARoundPairedAfreshNamesTheRatedGamesThatGo) {
  const std::string start =
      "Event,Round,White,Black,Result\nCup,1,Alder,Birch,1-0\nCup,1,Cedar,Damson,0-1\nCup,1,Elm,Fir,1-0\n";
  Workshop workshop;
  workshop.import("cup.csv", start + "Cup,2,Alder,Cedar,1-0\nCup,2,Birch,Elm,1-0\nCup,2,Damson,Fir,1-0\n");
  workshop.import("cup.csv", start + "Cup,2,Elm,Alder,1/2-1/2\nCup,2,Fir,Cedar,1/2-1/2\nCup,2,Damson,Birch,0-1\n");
  EXPECT_EQ(workshop.number("SELECT count(*) FROM chess.games WHERE rated = 'yes'"), 6);
  EXPECT_THAT(workshop.findings(), testing::Contains("review games_removed"));
}

TEST(Versions, ARulingIsNeitherDroppedNorMovedToOtherPlayers) {
  const std::string rest = "Cup,1,Cedar,Damson,0-1\nCup,1,Elm,Fir,1-0\n";
  Workshop workshop;
  workshop.import("cup.csv", "Event,Round,White,Black,Result\nCup,1,Alder,Birch,1-0\n" + rest);
  workshop.run([&](walkover::Run& run) {
    Rulings rulings(run);
    rulings.rule(1, {.result = Result::draw}, {"R. Hale", "the scoresheets"});
    rulings.apply();
  });
  workshop.import("cup.csv", "Event,Round,White,Black,Result\nCup,1,Alder,Gorse,1-0\n" + rest);
  EXPECT_EQ(workshop.number("SELECT count(*) FROM chess.rulings JOIN chess.games USING (game_id)"), 1);
  EXPECT_THAT(workshop.lines("SELECT black FROM chess.games WHERE rated = 'yes' AND black = 'Gorse'"), ElementsAre());
  EXPECT_THAT(workshop.findings(), testing::Contains(testing::StartsWith("review")));
}

TEST(Versions, TwoLiveTablesThatDisagreeNeedReview) {
  Workshop workshop;
  workshop.import("monday.trf", first);
  workshop.import("tuesday.trf", corrected);
  EXPECT_EQ(workshop.games().front(), "1|Alder|Birch|*||hold|disputed");
  EXPECT_THAT(workshop.findings(), ElementsAre("review tables_disagree"));
}

TEST(Versions, RemovingASourceLeavesAllAsIfItHadNeverCome) {
  const std::vector<std::pair<std::string, std::string>> files = {
      {"games.pgn",
       pgn({{"Alder", "Birch", "1-0", "1", "1. e4"}, {"Elm", "Fir", "0-1", "1", "1. d4 d5 2. Kd3", "Oakwell Cup"}})},
      {"table.trf", first},
      {"table.trf", corrected}};
  for (std::size_t removed = 0; removed < files.size(); ++removed) {
    Workshop with;
    Workshop without;
    for (std::size_t i = 0; i < files.size(); ++i) {
      with.import(files[i].first, files[i].second);
      if (i != removed) {
        without.import(files[i].first, files[i].second);
      }
    }
    with.run([&](auto& run) { remove_sources(run, {static_cast<std::int32_t>(removed + 1)}); });
    EXPECT_EQ(with.state(), without.state()) << "without source " << removed + 1;
  }
}

}  // namespace
}  // namespace walkover
