#include <gmock/gmock.h>

#include "store/export/exported.hpp"
#include "support/failure.hpp"
#include "support/files.hpp"

namespace walkover {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string refusal_of(const std::vector<Record>& records) {
  Workshop workshop;
  workshop.import("games.pgn", pgn(records));
  return failure_of([&] { exported_trf(workshop); });
}

TEST(TrfExport, WritesBackAReportLetterForLetter) {
  const std::string report = R"(012 Thornfield Cup
022 Thornfield
032 ENG
042 2026/03/06
052 2026/03/08
062 4
072 3
092 Individual: Swiss-System
102 Rowan Hale
122 90+30
XXR 4
162  P 0.5
132                                                                                        26/03/06  26/03/07  26/03/08
001    1 wWFM Cedar, Cagla                      2140 TUR   990000103 1989/05/17  2.0    2     2 w 1     3 - -  0000 - F
001    2 m    Birch, Ben                        2205 ENG        4711 1986/00/00  1.0    3     1 b 0  0000 - H     3 w D
001    3      Alder, Ann                        1700                             2.0    1  0000 - U     1 - +     2 b D
001    7      Damson, Dev                                                        0.0    4  0000 - Z  0000 - Z  0000 - Z
)";
  Workshop workshop;
  // Pairing programs would take the clubs of an individual event for teams.
  workshop.import("cup.trf", report + "013 Oakwell                            1    7\n");
  EXPECT_EQ(exported_trf(workshop).text, report);
  EXPECT_THAT(exported_trf(workshop).notes,
              ElementsAre("Games whose colours are missing, which some pairing programs refuse: 1.",
                          "Missing for FIDE rating: the FIDE id of 3 of the players."));
}

TEST(TrfExport, NumbersThePlayersOfAPgnByRatingAndCutsLongNames) {
  Workshop workshop;
  workshop.import("games.pgn",
                  pgn({{.black = "Überlang von und zu Überlänger, Ürsula", .tags = {{"BlackElo", "1900"}}}}));
  const TrfReport report = exported_trf(workshop);
  EXPECT_THAT(
      report.text,
      testing::EndsWith(
          "001    1      Uberlang von und zu Uberlanger, U 1900                             0.0    2     2 b 0\n"
          "001    2      Alder, Ann                                                         1.0    1     1 w 1\n"));
  EXPECT_THAT(report.notes, ElementsAre("Names cut to TRF's 33 characters: 1.", HasSubstr("the chief arbiter")));
}

TEST(TrfExport, SaysWhenAForfeitThatNamesNobodyLosesItsKind) {
  Workshop workshop;
  workshop.import("games.pgn", pgn({{}, {.white = "Cedar, Cat", .black = "Default", .moves = ""}}));
  const TrfReport report = exported_trf(workshop);
  EXPECT_THAT(report.text, HasSubstr("1.0    1  0000 - +\n"));
  EXPECT_THAT(report.notes, ElementsAre(HasSubstr("keep their points but not their kind, for which TRF has no code: 1"),
                                        HasSubstr("Missing for FIDE rating")));
}

TEST(TrfExport, NamesTheGamesThatItCannotHold) {
  EXPECT_EQ(refusal_of({{.moves = "1. e4"}}),
            "TRF cannot hold a result that is on hold, and would have it rated (game 1); rule on it with "
            "`walkover decide`, or add --rated");
  EXPECT_THAT(refusal_of({{.round = "?"}}), HasSubstr("a pairing with no round (game 1)"));
  EXPECT_THAT(refusal_of({{.round = "2026"}}), HasSubstr("a round past 390 (game 1)"));
  EXPECT_THAT(refusal_of({{.black = "NN"}}), HasSubstr("an unknown player (game 1)"));
  EXPECT_THAT(refusal_of({{}, {.black = "Cedar, Cat"}}), HasSubstr("a player twice in one round (game 2)"));
}

TEST(TrfExport, HasOnlyTheResultsToRateWhenAsked) {
  Workshop workshop;
  workshop.import("games.pgn", pgn({{}}));
  rule_on_game(workshop, {.rating_result = Result::draw});
  workshop.import("more.pgn", pgn({{.round = "2", .moves = "1. e4"}}));
  EXPECT_THAT(verdicts_of(exported_trf(workshop, GameScope::rated).text),
              ElementsAre("1|Alder, Ann|Birch, Ben|1/2-1/2|t|yes|unspecified||t"));
}

TEST(TrfExport, GivesAPlayerWhoEnteredAgainARowForEachEntry) {
  Workshop workshop;
  workshop.import("open.trf", trf({{"Alder, Ann", "0 - H | 2 w 1 | 3 b 1", 99000001},
                                   {"Birch, Ben", "4 b 1 | 1 b 0 | 4 w 1", 99000002},
                                   {"Cedar, Cat", "0 - U | 0 - H | 1 w 0", 99000003},
                                   {"Alder, Ann", "2 w 0 | 0 - Z | 2 b 0", 99000001}}));
  const std::string report = exported_trf(workshop).text;
  EXPECT_THAT(report, HasSubstr("2.5    1  0000 - H     2 w 1     3 b 1\n"));
  EXPECT_THAT(report, HasSubstr("0.0    4     2 w 0  0000 - Z     2 b 0\n"));
  EXPECT_EQ(verdicts_of(report), verdicts(workshop));
}

}  // namespace
}  // namespace walkover
