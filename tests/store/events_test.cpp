#include <gmock/gmock.h>

#include "pipeline/decisions.hpp"
#include "support/failure.hpp"
#include "support/files.hpp"
#include "support/workshop.hpp"

namespace walkover {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::vector<TrfRow> entered = {{"Alder, Ann", "2 w 1 | 3 b 1"},
                                     {"Birch, Ben", "1 b 0 | 4 w 1"},
                                     {"Cedar, Cat", "4 w = | 1 w 0"},
                                     {"Damson, Dev", "3 b = | 2 b 0"}};

Lines events(const Workshop& workshop) {
  return workshop.lines("SELECT event, count(*) FROM chess.games GROUP BY event_id, event ORDER BY 1, 2");
}

TEST(Events, OneIsKnownUnderAnotherNameOrNoneByItsGames) {
  for (const char* name : {"Thornfield op", "?"}) {
    Workshop workshop;
    workshop.import("a.pgn", pgn({{.event = name}}));
    workshop.import("a.trf", trf(entered));
    EXPECT_THAT(events(workshop), ElementsAre("Thornfield Open|4")) << name;
  }
}

TEST(Events, TheSamePlayersWithTheSameResultsNextWeekOrNextYearAreAnotherEvent) {
  Workshop workshop;
  workshop.import("a.trf", trf(entered, {"Club Blitz", "2026/03/03", "2026/03/03"}));
  workshop.import("b.trf", trf(entered, {"Club Blitz", "2026/03/10", "2026/03/10"}));
  workshop.import("c.trf", trf(entered, {"Club Blitz", "2027/03/03", "2027/03/03"}));
  workshop.import("b.pgn", pgn({{.event = "Club Blitz", .date = "2026.03.10"}}));
  EXPECT_THAT(events(workshop), ElementsAre("Club Blitz|4", "Club Blitz|4", "Club Blitz|4"));
  EXPECT_THAT(workshop.lines("SELECT starts_on FROM chess.games JOIN chess.events USING (event_id) WHERE plies > 0"),
              ElementsAre("2026-03-10"));
}

TEST(Events, WithoutTablesANewOneBeginsWhenTheRoundsDo) {
  Workshop workshop;
  workshop.import("a.pgn", pgn({{.date = "2026.03.03"},
                                {.black = "Cedar, Cat", .round = "2", .date = "2026.03.10"},
                                {.black = "Damson, Dev", .date = "2026.03.17"}}));
  EXPECT_THAT(events(workshop), ElementsAre("Thornfield Open|1", "Thornfield Open|2"));
}

TEST(Events, SectionsThatShareAPgnFileStayApart) {
  Workshop workshop;
  workshop.import("a.pgn", pgn({{}, {"Elm, Eve", "Fir, Fay"}}));
  workshop.import("a.trf", trf(entered, {.event = "Thornfield Major"}));
  workshop.import("b.trf", trf({{"Elm, Eve", "2 w 1"}, {"Fir, Fay", "1 b 0"}}, {.event = "Thornfield Minor"}));
  EXPECT_THAT(events(workshop), ElementsAre("Thornfield Major|4", "Thornfield Minor|1"));
  EXPECT_EQ(workshop.number("SELECT count(*) FROM chess.games WHERE plies > 0"), 2);
}

TEST(Events, AnUndatedTableTakesTheRecordsOfAllItsMonthsThoughAPlayerChangesName) {
  Workshop workshop;
  workshop.import(
      "a.csv",
      "Round,White,Black,Result\n1,Alder,Birch,1-0\n1,Cedar,Damson,0-1\n2,Damson,Alder,1-0\n2,Birch,Cedar,0-1\n"
      "3,Alder,Cedar,1-0\n3,Birch,Damson,0-1\n4,Birch,Alder,1-0\n4,Damson,Cedar,0-1\n");
  const auto record = [](const char* white, const char* black, const char* result, const char* round, const char* day) {
    return Record{.white = white, .black = black, .result = result, .round = round, .date = day};
  };
  workshop.import(
      "a.pgn",
      pgn({record("AlderX77", "Birch", "1-0", "1", "2026.01.05"), record("Cedar", "Damson", "0-1", "1", "2026.01.12"),
           record("Damson", "AlderX77", "1-0", "2", "2026.02.09"), record("Birch", "Cedar", "0-1", "2", "2026.02.16"),
           record("AlderX77", "Cedar", "1-0", "3", "2026.04.06"), record("Birch", "Damson", "0-1", "3", "2026.04.07"),
           record("Damson", "Cedar", "0-1", "4", "2026.04.08")}));
  EXPECT_THAT(events(workshop), ElementsAre("Thornfield Open|8"));
}

TEST(Events, ARecordThatFitsTwoOfThemIsHeld) {
  Workshop workshop;
  workshop.import("a.trf", trf(entered, {"Thornfield Open", "2026/03/03", "2026/03/03"}));
  workshop.import("b.trf", trf(entered, {"Thornfield Open", "2026/03/10", "2026/03/10"}));
  workshop.import("a.pgn", pgn({{.date = "????.??.??"}}));
  EXPECT_THAT(workshop.lines("SELECT rated FROM chess.games WHERE plies > 0"), ElementsAre("hold"));
  EXPECT_THAT(workshop.findings(), ElementsAre("review ambiguous_match", "review possible_same_event"));
}

TEST(Events, AShortListWithNoNameOrDateIsKnownByItsGames) {
  Workshop workshop;
  workshop.import("a.csv", "Round,White,Black,Result\n1,Alder Ann,Birch Ben,+/-\n");
  workshop.import("a.pgn", pgn({{.moves = "1. e4"}}));
  EXPECT_THAT(workshop.games(), ElementsAre("1|Alder Ann|Birch Ben|+/-|f|no|forfeit"));
}

TEST(Events, AShortListThatFitsTwoDoesNotFuseThem) {
  Workshop workshop;
  workshop.import("a.trf", trf(entered, {"Spring Cup", "2026/03/03", "2026/03/04"}));
  workshop.import("b.trf",
                  trf({{"Alder, Ann", "2 w 1"}, {"Birch, Ben", "1 b 0"}, {"Elm, Eve", "4 w 1"}, {"Fir, Fay", "3 b 0"}},
                      {"Autumn Cup", "2026/09/03", "2026/09/04"}));
  workshop.import("c.csv", "White,Black,Result\nAlder Ann,Birch Ben,1-0\n");
  EXPECT_THAT(events(workshop), ElementsAre("Autumn Cup|2", "Spring Cup|4", "c|1"));
  EXPECT_THAT(workshop.findings(), ElementsAre("review ambiguous_match"));
}

TEST(Events, AReturnMatchIsNotTheFirstLegAgain) {
  for (const std::string event : {"", "League"}) {
    Workshop workshop;
    workshop.import("home.csv", "White,Black,Result\nAlder,Birch,1-0\nCedar,Damson,0-1\nElm,Fir,1-0\n",
                    {.event = event});
    workshop.import("away.csv", "White,Black,Result\nBirch,Alder,0-1\nDamson,Cedar,1-0\nFir,Elm,0-1\n",
                    {.event = event});
    EXPECT_EQ(workshop.number("SELECT count(*) FROM chess.games WHERE rated = 'yes'"), 6) << event;
  }
}

TEST(Events, ASideEventOnTheSameDayWithOtherResultsStaysApart) {
  Workshop workshop;
  workshop.import("a.trf", trf(entered, {.event = "Club Rapid"}));
  workshop.import("b.trf", trf({{"Alder, Ann", "2 w 1 | 3 b 1"},
                                {"Birch, Ben", "1 b 0 | 4 w 0"},
                                {"Cedar, Cat", "4 w 1 | 1 w 0"},
                                {"Damson, Dev", "3 b 0 | 2 b 1"}},
                               {.event = "Club Blitz"}));
  EXPECT_THAT(events(workshop), ElementsAre("Club Blitz|4", "Club Rapid|4"));
  // The same pairings on the same days may also be one event of which two arbiters disagree, so a person decides.
  EXPECT_THAT(workshop.findings(), ElementsAre("review possible_same_event"));
}

TEST(Events, SourcesThatDisagreeAboutEveryResultAreOfTheSameGames) {
  Workshop workshop;
  workshop.import(
      "cup.csv",
      "Event,Date,Round,White,Black,Result\nCup,2026-03-06,1,Alder,Birch,1-0\nCup,2026-03-06,1,Cedar,Damson,1-0\n");
  workshop.import("a.pgn", pgn({{.white = "Alder", .black = "Birch", .result = "0-1", .event = "Cup"},
                                {.white = "Cedar", .black = "Damson", .result = "0-1", .event = "Cup"}}));
  EXPECT_THAT(events(workshop), ElementsAre("Cup|2"));
}

TEST(Events, TablesWithNoNameAreNamedAndToldApartByTheirFolders) {
  const std::string start = "Round,White,Black,Result\n1,Alder,Birch,1-0\n";
  Workshop workshop;
  workshop.import("Spring Cup/pairings.csv", start + "1,Cedar,Damson,0-1\n2,Alder,Cedar,1-0\n2,Damson,Birch,1-0\n");
  workshop.import("Autumn Cup/pairings.csv", start + "1,Elm,Fir,0-1\n2,Alder,Elm,1-0\n2,Fir,Birch,1-0\n");
  EXPECT_THAT(events(workshop), ElementsAre("Autumn Cup|4", "Spring Cup|4"));
}

TEST(Events, OneWhoseFirstRoundsAreMissingIsPointedOut) {
  Workshop workshop;
  workshop.import("last.csv", "Event,Round,White,Black,Result\nCup,9,Alder,Birch,1-0\n");
  EXPECT_THAT(workshop.findings(), ElementsAre("advice rounds_missing"));
}

TEST(Events, AnAssignedNameJoinsFilesAcrossImports) {
  Workshop workshop;
  workshop.import("a.pgn", pgn({{.event = "One"}}), {.event = "League"});
  workshop.import("b.pgn", pgn({{"Elm, Eve", "Fir, Fay", "1-0", "9", "1. c4 c5", "Other", "2027.01.05"}}),
                  {.event = "League"});
  EXPECT_THAT(events(workshop), ElementsAre("League|2"));
}

TEST(Events, AMergeAndASplitOutlastLaterImports) {
  Workshop workshop;
  workshop.import("a.pgn", pgn({{}, {"Elm, Eve", "Fir, Fay", "1-0", "1", "1. c4 c5", "Oakwell Cup"}}));
  const Lines ids = workshop.lines("SELECT game_id FROM chess.games ORDER BY 1");
  workshop.run([](auto& run) { EXPECT_EQ(merge_events(run, {1, 2}), 1); });
  EXPECT_EQ(workshop.lines("SELECT game_id FROM chess.games ORDER BY 1"), ids);
  workshop.import("b.pgn", pgn({{"Fir, Fay", "Elm, Eve", "1-0", "2", "1. b4 c5", "Oakwell Cup", "2026.03.07"}}));
  EXPECT_THAT(events(workshop), ElementsAre("Thornfield Open|3"));

  const auto heading =
      static_cast<std::int32_t>(workshop.number("SELECT heading_id FROM walkover.headings WHERE first_day = 20260307"));
  workshop.run([&](auto& run) { split_event(run, 1, {heading}); });
  workshop.import("c.pgn", pgn({{"Gorse, Gil", "Hazel, Hal", "1-0", "2", "1. g3 c5", "Oakwell Cup", "2026.03.07"}}));
  EXPECT_THAT(events(workshop), ElementsAre("Oakwell Cup|2", "Thornfield Open|2"));
  EXPECT_THAT(failure_of([&] { workshop.run([](auto& run) {
                                 merge_events(run, {1, 99});
                               }); }),
              HasSubstr("there is no event 99"));
}

TEST(Events, AnAliasAppliesToStoredAndLaterSources) {
  Workshop workshop;
  workshop.import("a.pgn", pgn({{}, {"Elm, Eve", "Fir, Fay", "1-0", "1", "1. c4 c5", "Th. op"}}));
  workshop.run([](auto& run) { alias_event(run, 1, "Th. op"); });
  workshop.import("b.pgn", pgn({{"Gorse, Gil", "Hazel, Hal", "1-0", "2", "1. g3 c5", "TH OP", "2026.03.07"}}));
  EXPECT_THAT(events(workshop), ElementsAre("Thornfield Open|3"));
  workshop.run([](auto& run) { remove_event_alias(run, "th op"); });
  EXPECT_THAT(events(workshop), ElementsAre("Th. op|2", "Thornfield Open|1"));
}

TEST(Events, APageOfDetailsGivesItsEventTheArbiterAndTheDatesThatItLacks) {
  const std::string details =
      "<html><table><tr><td>Tournament Name<td>Moss Cup 2026<tr><td>Place<td>Fenby<tr><td>Date Begin<td>19/03/2026"
      "<tr><td>Date End<td>23/04/2026<tr><td>Arbiter(s)<td>Odile Marrow</table><p>Generated by Vega</html>";
  const std::string list = "Event;Round;White;Black;Result\nMoss Cup 2026;1;Alder, Ann;Birch, Ben;1-0\n";
  for (const bool details_first : {true, false}) {
    Workshop workshop;
    for (const bool is_details : {details_first, !details_first}) {
      workshop.import(is_details ? "tourstat.html" : "pairings.csv", is_details ? details : list);
    }
    EXPECT_THAT(
        workshop.lines(
            "SELECT e.site, e.starts_on, a.arbiter FROM chess.events e JOIN chess.audit_events a USING (event_id)"),
        ElementsAre("Fenby|2026-03-19|Odile Marrow"));
  }
}

}  // namespace
}  // namespace walkover
