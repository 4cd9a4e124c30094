#include <gmock/gmock.h>

#include "pipeline/decisions.hpp"
#include "report/suggestions.hpp"
#include "support/failure.hpp"
#include "support/files.hpp"
#include "support/workshop.hpp"

namespace walkover {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// A game of `name` in an event of its own.
std::string game_of(const std::string& name, const std::string& year, const std::string& fide_id = "0") {
  return pgn({{.white = name,
               .black = "Yew, Yan",
               .event = "Cup " + year,
               .date = year + ".03.1" + year.back(),
               .tags = {{"WhiteFideId", fide_id}}}});
}

Lines whites(const Workshop& workshop) {
  return workshop.lines(
      "SELECT white, fide_id, count(*) FROM chess.games JOIN chess.players ON player_id = white_id "
      "GROUP BY white_id, 1, 2 ORDER BY 1, 2");
}

std::int32_t id_of(const Workshop& workshop, const std::string& name) {
  return static_cast<std::int32_t>(
      workshop.number("SELECT min(player_id) FROM chess.players WHERE name = '" + name + "'"));
}

TEST(Players, AcrossEventsOnlyAnIdOrAnIdenticalNameMakesOne) {
  Workshop workshop;
  workshop.import("a.pgn", game_of("Alder, Ann", "2021", "990000001") + game_of("ALDER Ann", "2022") +
                               game_of("Alder,A", "2023") + game_of("Ash, Ann", "2024", "990000001"));
  EXPECT_THAT(whites(workshop), testing::UnorderedElementsAre("Alder, Ann|990000001|3", "Alder,A||1"));
  EXPECT_THAT(workshop.lines("SELECT matched_by FROM chess.player_names WHERE name = 'ALDER Ann'"),
              ElementsAre("name"));
}

TEST(Players, ANameThatTwoIdsShareBelongsToNeitherInAnyOrder) {
  std::vector<std::string> files = {game_of("Alder, Ann", "2021", "990000001"), game_of("Alder, Ann", "2022"),
                                    game_of("Alder, Ann", "2023", "990000002")};
  std::sort(files.begin(), files.end());
  do {
    Workshop workshop;
    for (std::size_t i = 0; i < files.size(); ++i) {
      workshop.import(std::to_string(i) + ".pgn", files[i]);
    }
    EXPECT_THAT(whites(workshop), ElementsAre("Alder, Ann|990000001|1", "Alder, Ann|990000002|1", "Alder, Ann||1"));
  } while (std::next_permutation(files.begin(), files.end()));
}

TEST(Players, UnknownPeopleAreNoPlayers) {
  Workshop workshop;
  workshop.import("a.pgn", pgn({{.black = "NN"}, {.black = "NN", .moves = "1. d4 d5"}, {.white = "?", .black = "NN"}}));
  EXPECT_THAT(workshop.players(), ElementsAre("Alder, Ann"));
  EXPECT_THAT(workshop.lines("SELECT black_id, rated, count(*) FROM chess.games GROUP BY 1, 2"), ElementsAre("|no|3"));
}

TEST(Players, NamesakesInOneTableStayTwoAndGetTheirOwnRecords) {
  Workshop workshop;
  workshop.import(
      "a.trf",
      trf({{"Alder, Ann", "3 w 1"}, {"Alder, Ann", "4 w 1"}, {"Birch, Ben", "1 b 0"}, {"Cedar, Cat", "2 b 0"}}));
  workshop.import("a.pgn", pgn({{}, {.black = "Cedar, Cat", .moves = "1. d4 d5"}}));
  EXPECT_THAT(workshop.players(), ElementsAre("Alder, Ann", "Alder, Ann", "Birch, Ben", "Cedar, Cat"));
  EXPECT_THAT(workshop.lines("SELECT black, plies FROM chess.games ORDER BY 1"),
              ElementsAre("Birch, Ben|4", "Cedar, Cat|2"));
}

TEST(Players, TwoSpellingsInOneSourceOrAcrossOneBoardAreTwoPeople) {
  Workshop workshop;
  workshop.import(
      "a.pgn",
      pgn({{.white = "Poplar,Yi"}, {.white = "Poplar,Yinglun", .round = "2"}, {"Larch,A", "Larch, Anna", "1-0", "3"}}));
  EXPECT_THAT(workshop.players(), ElementsAre("Birch, Ben", "Larch, Anna", "Larch,A", "Poplar,Yi", "Poplar,Yinglun"));
}

TEST(Players, AShortNameThatStartsAnotherNeedsAGameInCommon) {
  Workshop workshop;
  workshop.import("1.pgn", pgn({{.white = "Oak, Jan"}}));
  workshop.import("2.pgn", pgn({{.white = "Oak, Jana", .black = "Cedar, Cat", .round = "2"}}));
  EXPECT_THAT(workshop.players(), ElementsAre("Birch, Ben", "Cedar, Cat", "Oak, Jan", "Oak, Jana"));
}

TEST(Players, ANameThatItsOwnFileTellsFromTheTablesIsSomeoneElse) {
  Workshop workshop;
  workshop.import("a.trf", trf({{"Oak, Jan", "2 w 1"}, {"Birch, Ben", "1 b 0"}}));
  workshop.import("a.pgn", pgn({{.white = "Oak, Jan"}, {.white = "Oak, Jana", .round = "2", .moves = "1. d4 d5"}}));
  EXPECT_THAT(workshop.players(), ElementsAre("Birch, Ben", "Oak, Jan", "Oak, Jana"));
}

TEST(Players, AnIdOnAnUnrelatedNameIsReported) {
  Workshop workshop;
  workshop.import("a.pgn", game_of("Alder, Ann", "2021", "990000001") + game_of("Ash, Ann", "2022", "990000001"));
  EXPECT_THAT(workshop.findings(), ElementsAre());
  workshop.import("b.pgn", game_of("Cedar, Cy", "2023", "990000001"));
  EXPECT_THAT(workshop.findings(), ElementsAre("review id_name_mismatch"));
}

TEST(Players, AnAccountsNameIsWhoeverTheTableSeatsOppositeItsOpponents) {
  Workshop workshop;
  workshop.import("a.trf", trf({{"Alder, Ann", "2 w 1 | 3 w 1 | 4 w 1"},
                                {"Birch, Ben", "1 b 0 | 4 w 1 | 3 w 1"},
                                {"Cedar, Cat", "4 w 1 | 1 b 0 | 2 b 0"},
                                {"Damson, Dev", "3 b 0 | 2 b 0 | 1 b 0"}}));
  workshop.import("a.pgn", pgn({{"knight77", "Birch, Ben"},
                                {"knight77", "Cedar, Cat", "1-0", "2"},
                                {"knight77", "Damson, Dev", "1-0", "3"}}));
  EXPECT_THAT(workshop.lines("SELECT white, count(*) FROM chess.games WHERE plies > 0 GROUP BY 1"),
              ElementsAre("Alder, Ann|3"));
}

TEST(Players, AMergeIsSuggestedKeptAndUndone) {
  Workshop workshop;
  workshop.import("a.pgn", game_of("Grünholz, Jörg", "2021") + game_of("Gruenholz,J", "2022"));
  {
    Database database = workshop.database().open();
    Transaction transaction(database, Access::read);
    EXPECT_THAT(render(suggest_players(transaction, 0).table, OutputFormat::csv), HasSubstr("one is shortened"));
  }
  const Lines before = workshop.players();
  workshop.run([&](auto& run) {
    merge_players(run, {id_of(workshop, "Grünholz, Jörg"), id_of(workshop, "Gruenholz,J")});
  });
  workshop.import("b.pgn", game_of("Gruenholz,J", "2023"));
  EXPECT_THAT(whites(workshop), ElementsAre("Grünholz, Jörg||3"));
  workshop.run([&](auto& run) { split_player(run, id_of(workshop, "Grünholz, Jörg"), {}); });
  EXPECT_EQ(workshop.players(), before);
}

TEST(Players, AMergeAttachesRecordsAndItsUndoingPartsThem) {
  Workshop workshop;
  workshop.import("a.trf", trf({{"Alder, Ann", "2 w +"}, {"Birch, Ben", "1 b -"}}));
  workshop.import("a.pgn", pgn({{.white = "knight77", .moves = "1. e4"}}));
  const Lines apart = workshop.state();
  EXPECT_THAT(workshop.findings(), testing::Contains("review possible_same_player"));
  workshop.run([&](auto& run) { merge_players(run, {id_of(workshop, "Alder, Ann"), id_of(workshop, "knight77")}); });
  EXPECT_THAT(workshop.games(), ElementsAre("1|Alder, Ann|Birch, Ben|+/-|f|no|forfeit"));
  workshop.run([&](auto& run) { split_player(run, id_of(workshop, "Alder, Ann"), {}); });
  EXPECT_EQ(workshop.state(), apart);
}

TEST(Players, ASplitPartsNamesThatWereMatched) {
  Workshop workshop;
  workshop.import("a.pgn", game_of("Alder, Ann", "2021", "990000001") + game_of("Alder, Ann", "2022"));
  const auto name = static_cast<std::int32_t>(
      workshop.number("SELECT name_id FROM chess.player_names WHERE name = 'Alder, Ann' AND fide_id IS NULL"));
  workshop.run([&](auto& run) { split_player(run, id_of(workshop, "Alder, Ann"), {name}); });
  workshop.import("b.pgn", game_of("Alder, Ann", "2023"));
  EXPECT_THAT(whites(workshop), ElementsAre("Alder, Ann|990000001|1", "Alder, Ann||2"));
}

TEST(Players, TwoIdsOrTwoOpponentsAreNeverMerged) {
  Workshop workshop;
  workshop.import("a.pgn", game_of("Alder, Ann", "2021", "990000001") + game_of("Alder, Anna", "2022", "990000002"));
  const auto refusal = [&](const std::string& other) {
    return failure_of([&] {
      workshop.run([&](auto& run) { merge_players(run, {id_of(workshop, "Alder, Ann"), id_of(workshop, other)}); });
    });
  };
  EXPECT_THAT(refusal("Alder, Anna"), HasSubstr("FIDE:990000001 and FIDE:990000002"));
  EXPECT_THAT(refusal("Yew, Yan"), HasSubstr("are opponents in game 1"));
}

}  // namespace
}  // namespace walkover
