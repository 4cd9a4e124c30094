#include <gmock/gmock.h>

#include "pipeline/decisions.hpp"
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

TEST(Versions, ALaterOneCorrectsAndTheOldOneDoesNotWinByComingAgain) {
  Workshop workshop;
  workshop.import("table.trf", first);
  EXPECT_EQ(workshop.import("table.trf", corrected).changes.size(), 1U);
  const Summary again = workshop.import("table.trf", first);
  ASSERT_EQ(again.notices.size(), 1U);
  EXPECT_EQ(again.notices[0].code, "old_version");
  EXPECT_THAT(results(workshop), ElementsAre("1|AB|+/-", "1|CD|1/2-1/2", "2|BD|1-0", "2|CA|0-1"));
  EXPECT_EQ(workshop.number("SELECT count(*) FROM chess.claims WHERE superseded"), 8);
}

TEST(Versions, SilenceDeletesNothing) {
  Workshop workshop;
  workshop.import("table.trf", first);
  workshop.import("table.trf", trf({{"Alder", "2 w 1"}, {"Birch", "1 b 0"}, {"Cedar", "4 w"}, {"Damson", "3 b"}}));
  EXPECT_THAT(results(workshop), ElementsAre("1|AB|1-0", "1|CD|1/2-1/2", "2|BD|1-0", "2|CA|0-1"));
  workshop.import("table.trf", trf({{"Elm", "2 w 1"}, {"Fir", "1 b 0"}}, {.event = "Oakwell Cup"}));
  EXPECT_EQ(results(workshop).size(), 5U);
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
    with.run([&](auto& run) { remove_source(run, static_cast<std::int32_t>(removed + 1)); });
    EXPECT_EQ(with.state(), without.state()) << "without source " << removed + 1;
  }
}

}  // namespace
}  // namespace walkover
