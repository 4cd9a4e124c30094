#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/files.hpp"
#include "support/run_walkover.hpp"
#include "support/temporary_folder.hpp"
#include "support/workshop.hpp"

namespace walkover {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string examples = WALKOVER_ROOT "/examples";

/// The example tournament, imported. Game 3 is its hidden forfeit and game 8 its conflict.
class Morning : public testing::Test {
 protected:
  Finished walkover(std::vector<std::string> arguments) const {
    return run_walkover(std::move(arguments), {.environment = {{"WALKOVER_DB", database.url()}, {"USER", "hale"}}});
  }
  std::string verdict(int game) const {
    return database
        .lines("SELECT result, played, rated, reason, cause, rule FROM chess.games WHERE game_id = " +
               std::to_string(game))
        .at(0);
  }
  nlohmann::json json(std::vector<std::string> arguments) const {
    arguments.insert(arguments.end(), {"--format", "json"});
    return nlohmann::json::parse(walkover(arguments).out);
  }

  TestDatabase database{migrated_template()};
  TemporaryFolder folder;
  Finished imported = walkover({"import", examples});
};

TEST_F(Morning, TheExampleTellsItsStory) {
  EXPECT_EQ(imported.status, 0) << imported.err;
  EXPECT_THAT(imported.err, HasSubstr("spring-open.pgn:73: the final position gives another result"));
  EXPECT_THAT(
      database.lines(
          "SELECT game_id, result, rated, reason FROM chess.games WHERE game_id IN (2, 3, 7, 8, 10) ORDER BY 1"),
      ElementsAre("2|0-1|yes|time", "3|+/-|no|forfeit", "7|1-0|yes|unspecified", "8|0-1|hold|disputed",
                  "10|-/-|no|double_forfeit"));
  EXPECT_THAT(database.lines("SELECT player, status FROM chess.player_rounds WHERE opponent_id IS NULL ORDER BY round"),
              ElementsAre("Ivy, Ines|allocated_bye", "Gorse, Gwen|half_point_bye", "Fir, Farida|allocated_bye"));
  EXPECT_THAT(database.lines("SELECT count(*) FROM chess.players"), ElementsAre("9"));
}

TEST_F(Morning, ReviewTakesAnEventByItsName) {
  walkover({"import", folder.write("club.pgn", pgn({{"Oak, Ola", "Pine, Pia", "1-0", "1", "1. d4", "Club night"}}))});
  EXPECT_EQ(json({"review"}).size(), 2U);
  const auto findings = json({"review", "--event", "club night"});
  ASSERT_EQ(findings.size(), 1U);
  EXPECT_EQ(findings[0]["code"], "suspected_forfeit");
}

TEST_F(Morning, CheckGivesTheSameSummaryWithNoDatabase) {
  const Finished checked = run_walkover({"check", examples}, {.environment = {{"WALKOVER_DB", "host=/nowhere"}}});
  EXPECT_EQ(checked.status, 0);
  EXPECT_THAT(checked.out, testing::EndsWith(imported.out));
  EXPECT_EQ(json({"check", examples})["records"].dump(),
            R"({"merged":22,"new":15,"read":37,"rejected":0,"unchanged":0})");
}

TEST_F(Morning, ReviewAndExplainShowTheConflict) {
  const auto open = json({"review"});
  ASSERT_EQ(open.size(), 1U);
  EXPECT_EQ(open[0]["game_id"], 8);
  EXPECT_EQ(json({"review", "--all"}).size(), 2U);
  EXPECT_THAT(walkover({"review"}).out,
              HasSubstr("game 8, round 3: Alder, Ann - Cedar, Çağla  0-1  [result_contradicts_board]"));
  const std::string explained = walkover({"explain", "3"}).out;
  for (const char* part : {"spring-open.pgn:23", "7 w +", "name same_words +20", "one_ply", "Laws 6.7.1", "imported"}) {
    EXPECT_THAT(explained, HasSubstr(part));
  }
  EXPECT_EQ(json({"explain", "3"})["rules"][0]["rule"], "forfeit");
}

TEST_F(Morning, ARulingOutranksTheSourcesUntilWithdrawn) {
  const Finished ruled = walkover({"decide", "8", "--result", "1-0", "--why", "the scoresheets agree"});
  EXPECT_THAT(ruled.out, HasSubstr("1-0, played, rated"));
  EXPECT_EQ(verdict(8), "1-0|t|yes|unspecified||ruling");
  EXPECT_EQ(json({"review", "--all"}).size(), 0U);
  EXPECT_THAT(walkover({"explain", "8"}).out, HasSubstr("hale ruled 1-0: the scoresheets agree"));
  EXPECT_EQ(walkover({"decide", "8", "--withdraw", "--why", "under appeal"}).status, 0);
  EXPECT_EQ(verdict(8), "0-1|t|hold|disputed||result-contradicts-board");
  EXPECT_EQ(json({"review"}).size(), 1U);
}

TEST_F(Morning, ARulingSurvivesNewEvidenceTurnsWithTheColoursAndIsFlagged) {
  walkover({"import", folder.write("a.trf", trf({{"Oak, Olga", "2 w 1"}, {"Pine, Pia", "1 b 0"}}, {.event = "Cup"}))});
  const std::string game = database.lines("SELECT game_id FROM chess.games WHERE event = 'Cup'").at(0);
  walkover({"decide", game, "--result", "+/-", "--cause", "illness", "--why", "a doctor's note"});
  walkover(
      {"import",
       folder.write("a.pgn", pgn({{.white = "Pine, Pia", .black = "Oak, Olga", .result = "0-1", .event = "Cup"}}))});
  EXPECT_EQ(verdict(std::stoi(game)), "-/+|f|no|forfeit|illness|ruling");
  EXPECT_EQ(json({"review", "--code", "ruling_evidence_changed"}).size(), 1U);
}

TEST_F(Morning, AnAcceptedFindingClosesAndTheVerdictStays) {
  EXPECT_EQ(walkover({"decide", "8", "--accept", "result_contradicts_board", "--why", "asked"}).status, 0);
  walkover({"reconcile", "--rules", "ecf"});
  EXPECT_THAT(verdict(8), HasSubstr("|hold|"));
  const auto queue = json({"review"});
  ASSERT_EQ(queue.size(), 1U);
  EXPECT_EQ(queue[0]["code"], "on_hold");
  EXPECT_EQ(queue[0]["game_id"], 8);
}

TEST_F(Morning, RulingsLoadFromAFileAllOrNothing) {
  const std::string good =
      "Rulings of March\r\nGame ID;Result;Rating result;Cause;Why\r\n8;0 – 1;1-0;ineligible;\"unregistered; appeal "
      "lost\"\r\n3;'-/+;;Late;letter\r\n";
  const Finished refused = walkover({"decide", "--file", folder.write("bad.csv", good + "999;1-0;;;slip\r\n")});
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.err, HasSubstr("bad.csv:5: there is no game 999"));
  EXPECT_THAT(walkover({"decide", "--file", folder.write("twice.csv", good + "8;1-0;;;slip\r\n")}).err,
              HasSubstr("twice.csv:5: game 8 is also decided on line 3"));
  EXPECT_THAT(database.lines("SELECT * FROM chess.rulings"), ElementsAre());
  EXPECT_EQ(walkover({"decide", "--file", folder.write("good.csv", good)}).status, 0);
  EXPECT_EQ(verdict(8), "0-1|t|yes|overturned|ineligible|ruling");
  EXPECT_EQ(verdict(3), "-/+|f|no|forfeit|late|ruling");
}

TEST_F(Morning, ARulingCannotRateAForfeit) {
  const Finished refused = walkover({"decide", "3", "--result", "+/-", "--rated", "yes", "--why", "x"});
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.err, HasSubstr("only a played game can be rated"));
  EXPECT_EQ(walkover({"decide", "3", "--result", "+/-"}).status, 2);
  EXPECT_THAT(walkover({"decide", "3", "--result", "1-0", "--cause", "absent", "--why", "x"}).err,
              HasSubstr("a player was absent"));
}

TEST_F(Morning, DryRunsAndAnIdleReconcileWriteNothing) {
  const std::string rules = folder.write("club.yaml", "extends: fide\ngames:\n- {id: time, then: {rated: no}}\n");
  const std::string rows = "SELECT xmin::text FROM walkover.pairings UNION ALL SELECT xmin::text FROM walkover.runs";
  const auto before = database.lines(rows);
  const auto changes = json({"reconcile", "--rules", rules, "--dry-run"});
  ASSERT_EQ(changes.size(), 1U);
  EXPECT_EQ(changes[0]["after"], "0-1, played, not rated, time");
  EXPECT_EQ(json({"import", "--dry-run", folder.write("a.pgn", pgn({{"Oak, Olga", "Pine, Pia"}}))})["records"]["new"],
            1);
  EXPECT_EQ(walkover({"reconcile"}).status, 0);
  EXPECT_EQ(database.lines(rows), before);
  walkover({"reconcile", "--rules", rules});
  EXPECT_THAT(verdict(2), HasSubstr("|no|time"));
}

TEST_F(Morning, TheListsShowWhatIsStored) {
  EXPECT_EQ(json({"events", "list", "THORN"})[0]["games"], 12);
  EXPECT_EQ(json({"events", "show", "1"})["headings"].size(), 4U);
  EXPECT_EQ(json({"sources", "show", "2"})["source"]["format"], "trf");
  const std::string player = json({"players", "list", "birch"})[0]["player_id"].dump();
  const auto shown = json({"players", "show", player});
  EXPECT_EQ(shown["names"].size(), 2U);
  EXPECT_EQ(shown["rounds"].size(), 3U);
  EXPECT_EQ(walkover({"sources", "remove", "1", "2"}).status, 0);
  EXPECT_EQ(json({"players", "list"}).size() + json({"events", "list"}).size() + json({"sources", "list"}).size(), 0U);
}

TEST_F(Morning, FaultsGetOneLineAndTheirExitStatus) {
  const auto fault = [&](std::vector<std::string> arguments, int status, const std::string& words) {
    const Finished finished = walkover(std::move(arguments));
    EXPECT_EQ(finished.status, status) << words;
    EXPECT_THAT(finished.err, HasSubstr(words));
    EXPECT_EQ(std::count(finished.err.begin(), finished.err.end(), '\n'), 1) << finished.err;
  };
  fault({"import", folder.write("letter.txt", "Dear arbiter,\nsee you on Friday.\n")}, 3, "unknown_format");
  fault({"import", "missing.pgn"}, 1, "missing.pgn");
  fault({"import", examples, "--rules", folder.write("club.yaml", "extends: fide\ngmaes: []\n")}, 1,
        "club.yaml:2: 'gmaes' is not known here; did you mean 'games'?");
  fault({"explain", "x"}, 2, "'x' is not the id of a game");
  fault({"explain", "999"}, 1, "there is no game 999");
  fault({"events", "show", "999"}, 1, "there is no event 999");
}

}  // namespace
}  // namespace walkover
