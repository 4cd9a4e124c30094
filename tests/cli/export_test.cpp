#include <gmock/gmock.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "input/text.hpp"
#include "support/files.hpp"
#include "support/run_walkover.hpp"
#include "support/workshop.hpp"

namespace walkover {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

/// Two events: a win, a forfeit and a suspected forfeit in March, and a draw in May.
class Export : public testing::Test {
 protected:
  Export() {
    workshop.import("march.pgn",
                    pgn({{.white = "=SUM(A1)", .tags = {{"BlackFideId", "990000102"}, {"BlackElo", "1800"}}},
                         {.white = "@Cedar", .black = "-Damson; Dev", .result = "-/+", .moves = ""},
                         {.white = "Elm, Erik", .black = "Fir, Fay", .moves = "1. e4"}}));
    workshop.import("may.pgn",
                    pgn({{.black = "Gorse, Gwen", .result = "1/2-1/2", .event = "May Cup", .date = "2026.05.01"}}));
  }

  Finished walkover(std::vector<std::string> arguments) const {
    return run_walkover(std::move(arguments), {.environment = {{"WALKOVER_DB", workshop.database().url()}},
                                               .folder = workshop.folder().path()});
  }
  Lines whites(std::vector<std::string> options) const {
    options.insert(options.begin(), {"export", "--format", "jsonl"});
    const std::string out = walkover(options).out;
    Lines names;
    for (const std::string_view line : split_lines(out)) {
      names.push_back(nlohmann::json::parse(line).at("white"));
    }
    std::ranges::sort(names);
    return names;
  }
  std::string file(const std::string& name) const {
    std::ifstream in(workshop.folder().path() / name);
    return {std::istreambuf_iterator<char>(in), {}};
  }

  Workshop workshop;
};

TEST_F(Export, WritesPgnUnlessToldOtherwise) {
  const Finished run = walkover({"export"});
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.out, StartsWith("[Event \"Thornfield Open\"]\n"));
  EXPECT_EQ(run.err, "Games exported: 4.\n");
  EXPECT_EQ(walkover({"export", "--format", "json"}).err, "walkover: unknown format 'json'; did you mean 'jsonl'?\n");
}

TEST_F(Export, TakesTheFormatFromTheFilesName) {
  EXPECT_EQ(walkover({"export", "--output", "games.CSV"}).out, "");
  EXPECT_EQ(file("games.CSV"), walkover({"export", "--format", "csv"}).out);
  walkover({"export", "--output", "games.csv", "--format", "pgn"});
  EXPECT_THAT(file("games.csv"), StartsWith("[Event "));
}

TEST_F(Export, KeepsFormulasOutOfCsv) {
  const std::string csv = walkover({"export", "--format", "csv"}).out;
  EXPECT_THAT(csv,
              StartsWith("game_id,event_id,event,section,site,round,board,played_on,year,white_id,white,"
                         "white_fide_id,white_national_id,white_rating,black_id,black,black_fide_id,"
                         "black_national_id,black_rating,colours_known,white_points,black_points,result,pgn_result,"
                         "rating_result,played,rated,reason,cause,rule,variant,fen,plies,moves,category,kind,"
                         "white_rating_scale,black_rating_scale,match_id,white_team,black_team\n"));
  EXPECT_THAT(csv, HasSubstr(",'=SUM(A1),"));
  EXPECT_THAT(csv, HasSubstr(",'@Cedar,"));
  EXPECT_THAT(
      csv,
      HasSubstr(",\"'-Damson; Dev\",,,,true,0,1,'-/+,0-1,,false,no,forfeit,,forfeit,standard,,0,\"\",board,,,,,,\n"));
}

TEST_F(Export, ANationalRatingStaysOneInAnotherDatabase) {
  workshop.import("oak.csv", "Event;Round;White;DWZ;Black;DWZ;Result\nOak Cup;1;Oak, Olga;1712;Pine, Pia;1655;1-0\n");
  Workshop other;
  other.import("export.csv", walkover({"export", "--format", "csv", "--event", "Oak Cup"}).out);
  EXPECT_THAT(other.lines("SELECT white_rating IS NULL, white_national_rating FROM walkover.pairings"),
              ElementsAre("t|1712"));
}

TEST_F(Export, AgreesWithThePublicViewInJsonLines) {
  const std::string out = walkover({"export", "--format", "jsonl"}).out;
  ASSERT_EQ(split_lines(out).size(), 4U);
  for (const std::string_view line : split_lines(out)) {
    const auto game = nlohmann::json::parse(line);
    const auto row = nlohmann::json::parse(
        workshop.lines("SELECT to_json(g) FROM chess.games g WHERE game_id = " + game.at("game_id").dump()).at(0));
    for (const auto& [column, value] : row.items()) {
      EXPECT_EQ(game.at(column), value) << column;
    }
  }
  EXPECT_THAT(out, HasSubstr(R"("black_fide_id": 990000102, "black_national_id": null, "black_rating": 1800)"));
}

TEST_F(Export, Filters) {
  EXPECT_THAT(whites({"--rated"}), ElementsAre("=SUM(A1)", "Alder, Ann"));
  EXPECT_THAT(whites({"--rated", "--to", "2026-03"}), ElementsAre("=SUM(A1)"));
  EXPECT_THAT(whites({"--event", "May Cup"}), ElementsAre("Alder, Ann"));
  EXPECT_THAT(whites({"--player", "Fir, Fay"}), ElementsAre("Elm, Erik"));
  EXPECT_THAT(whites({"--from", "2027"}), ElementsAre());
}

TEST_F(Export, LeavesAScoreThatPgnCannotRateOutOfRatedPgnAndSaysSo) {
  const std::string game = workshop.lines("SELECT game_id FROM chess.games WHERE event = 'May Cup'").at(0);
  ASSERT_EQ(
      walkover({"decide", game, "--result", "1/2-0", "--rated", "yes", "--who", "Hale", "--why", "penalty"}).status, 0);
  const Finished run = walkover({"export", "--rated"});
  EXPECT_THAT(run.out, testing::Not(HasSubstr("May Cup")));
  EXPECT_THAT(run.err, testing::AllOf(StartsWith("Games exported: 1.\n"), HasSubstr("which PGN cannot rate: 1.")));
  EXPECT_THAT(whites({"--rated"}), ElementsAre("=SUM(A1)", "Alder, Ann"));
}

TEST_F(Export, WantsOneEventForTrfAndLeavesTheOldFileOtherwise) {
  EXPECT_THAT(walkover({"export", "--event", "May Cup", "--output", "event.trf"}).err,
              testing::StartsWith("Event exported: May Cup.\n"));
  const Finished both = walkover({"export", "--output", "event.trf"});
  EXPECT_EQ(both.status, 1);
  EXPECT_THAT(both.err, HasSubstr("TRF holds one event, and 2 are selected"));
  EXPECT_THAT(walkover({"export", "--from", "2027", "--output", "event.trf"}).err, HasSubstr("no pairing is selected"));
  EXPECT_THAT(file("event.trf"), StartsWith("012 May Cup\n"));
}

TEST_F(Export, FailsWhenTheDiskIsFull) {
  const Finished run = walkover({"export", "--output", "/dev/full"});
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.err, StartsWith("walkover: cannot write the results: No space left on device"));
}

}  // namespace
}  // namespace walkover
