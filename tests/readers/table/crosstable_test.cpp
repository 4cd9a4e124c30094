#include <gmock/gmock.h>

#include "readers/table/table_sample.hpp"

namespace walkover {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

const std::string crosstable =
    "From the Tournament-Database of Chess-Results https://chess-results.com\n"
    "Lakeside Open\n"
    "Final Ranking crosstable after 3 Rounds\n"
    "Rk.;;Name;Rtg;FED;1.Rd;2.Rd;3.Rd;Pts.;TB1;TB2\n"
    "1;FM;Alder Ann;2300;ENG;3w1;2b½;4w+;2,5;1;0\n"
    "2;;Birch Bö;2100;GER;4b1;1w½;-½;2;0;1\n"
    "3;;Cedar Cy;0;FRA;1b0;-1;-0;1;0;0\n"
    "4;;Damson Di;1800;ESP;2w0;-0;1b-;0;0;0\n";

TEST(Crosstable, EachCellIsOneClaimOfItsRow) {
  const TableSample sample = read_table(crosstable);
  EXPECT_EQ(sample.format, "chess-results");
  EXPECT_THAT(sample.headings(), ElementsAre("Lakeside Open/"));
  EXPECT_THAT(sample.claims_of("Alder"),
              ElementsAre("1 Alder Ann white win Cedar Cy", "2 Alder Ann black draw Birch Bö",
                          "3 Alder Ann white forfeit_win Damson Di"));
  EXPECT_THAT(sample.claims_of("Cedar"),
              ElementsAre("1 Cedar Cy black loss Alder Ann", "2 Cedar Cy unplayed_win", "3 Cedar Cy not_paired"));
  EXPECT_THAT(sample.findings(), IsEmpty());
  const Entry& first = sample.reading.entries.at(0);
  EXPECT_EQ(std::tie(first.line, first.rating, first.title, first.federation, first.total),
            std::tuple(5U, 2300, "FM", "ENG", "2.5"));
}

TEST(Crosstable, FilesAsPeopleSaveThemReadAlike) {
  const std::vector<std::string> clean = read_table(crosstable).claims();
  for (const std::string& saved : {
           with(crosstable, ";", "\t"),
           with(with(crosstable, ",", "."), ";", ","),
           with(crosstable, ";", " | "),
           with(crosstable, "\n", "\r"),
           with(crosstable, "\n", ";;\r\n;;;\r\n"),
           with(crosstable, "\n", "\n;"),
           with(crosstable, "½", "0,5"),
           with(crosstable, "½", "="),
           with(crosstable, "½", "1/2"),
           with(crosstable, ";-", ";\u2013"),
           with(crosstable, ";-0", ";0"),
           with(with(crosstable, "w", "W"), "Name", "NAME"),
           with(crosstable, ";", "\u00A0;\u200B"),
           with(with(crosstable, "½", "\xBD"), "ö", "\xF6"),
           html_table(with(crosstable, ";", "|")),
       }) {
    EXPECT_EQ(read_table(saved).claims(), clean) << saved;
  }
}

TEST(Crosstable, TheLettersOfTheWholeTableTellTheColours) {
  const std::string french = "No.;Nom;1.Rd\n1;Alder;2b1\n2;Birch;1n0\n";
  EXPECT_THAT(read_table(french).claims(), ElementsAre("1 Alder white win Birch", "1 Birch black loss Alder"));
}

TEST(Crosstable, OpponentsAreNamedByRankEvenWhereTiesLeaveItBlank) {
  const TableSample sample =
      read_table("Rk.;SNo;Name;1.Rd\n1;4;Alder;4w1\n;3;Birch;3b1\n3;1;Cedar;2w0\n;2;Damson;1b0\n");
  EXPECT_THAT(sample.claims_of("Alder"), ElementsAre("1 Alder white win Damson"));
  EXPECT_THAT(sample.claims_of("Birch"), ElementsAre("1 Birch black win Cedar"));
}

TEST(Crosstable, RoundsToComeGiveNoClaim) {
  const TableSample sample = read_table("No.;Name;1.Rd;2.Rd\n1;Alder;2w;-½\n2;Birch;1b;\n3;Cedar;;\n");
  EXPECT_THAT(sample.claims(),
              ElementsAre("1 Alder white pending Birch", "1 Birch black pending Alder", "1 Cedar not_paired"));
}

TEST(Crosstable, AnUnknownCellIsReportedWithItsPlaceAndTheRestLoads) {
  const TableSample sample = read_table(with(crosstable, "2b½", "2x?"));
  EXPECT_THAT(sample.claims_of("Alder"), ElementsAre("1 Alder Ann white win Cedar Cy", "2 Alder Ann unreadable",
                                                     "3 Alder Ann white forfeit_win Damson Di"));
  ASSERT_THAT(sample.findings(), ElementsAre("unknown_cell"));
  EXPECT_EQ(sample.reading.findings[0].line, 5);
  EXPECT_THAT(sample.reading.findings[0].message, HasSubstr("'2x?' in column 7 (2.Rd)"));
  EXPECT_TRUE(sample.reading.claims[1].doubtful);
}

TEST(Crosstable, AHeaderRepeatedAfterAPageBreakContinuesTheTable) {
  const std::string paged =
      with(crosstable, "3;;Cedar", "Page 2\nRk.;;Name;Rtg;FED;1.Rd;2.Rd;3.Rd;Pts.;TB1;TB2\n3;;Cedar");
  EXPECT_EQ(read_table(paged).claims(), read_table(crosstable).claims());
}

TEST(Crosstable, TablesOfOtherPlayersAreOtherSections) {
  const TableSample sample = read_table(
      "Lakeside Open\nMasters\nNo.;Name;1.Rd\n1;Alder;2w1\n2;Birch;1b0\n"
      "Juniors\nNo.;Name;1.Rd\n1;Cedar;2w0\n2;Damson;1b1\n");
  EXPECT_THAT(sample.headings(), ElementsAre("Lakeside Open/Masters", "Lakeside Open/Juniors"));
  EXPECT_THAT(sample.claims_of("Cedar"), ElementsAre("1 Cedar white loss Damson"));
}

TEST(Crosstable, ARowThatLostItsEmptyCellsTakesItsRoundsFromItsOpponents) {
  const TableSample sample = read_table(
      "| Nr. | Teilnehmer | ELO | 1 | 2 | Punkte |\n|---|---|---|---|---|---|\n"
      "| 1 | Alder | 2000 | 2w1 | 3s1 | 2.0 |\n| 2 | Birch | 1s0 | + | 1.0 |\n| 3 | Cedar | 1w0 | 0.0 |\n");
  EXPECT_THAT(sample.claims_of("Birch"), ElementsAre("1 Birch black loss Alder", "2 Birch unplayed_win"));
  EXPECT_THAT(sample.claims_of("Cedar"), ElementsAre("1 Cedar not_paired", "2 Cedar white loss Alder"));
  EXPECT_THAT(sample.findings(), ElementsAre("ragged_rows"));
}

TEST(Crosstable, RoundsAndNamesAreFoundUnderLabelsOfAnUnknownLanguage) {
  const TableSample sample = read_table("番号;名前;1回;2回;3回\n1;Alder Ann;2w1;2b0;2w½\n2;Birch Bo;1b0;1w1;1b½\n");
  EXPECT_THAT(sample.claims_of("Alder"), testing::Contains("2 Alder Ann black loss Birch Bo"));
}

TEST(Crosstable, AnUnknownDialectIsRefusedAndNotTakenForAList) {
  EXPECT_THAT(read_table("No.;Name;Rtg;R1;R2\n1;Alder;2000;V7;V8\n2;Birch;1900;P5;P6\n").refusal,
              StartsWith("unknown_dialect: no profile knows cells such as 'V7' under 'R1'"));
}

TEST(Grid, ColumnsAreOpponents) {
  const TableSample sample =
      read_table("No.;Name;1;2;3;Pts.\n1;Alder;*;1;+;2\n2;Birch;0;*;0,5;0,5\n3;Cedar;-;½;*;0,5\n");
  EXPECT_THAT(sample.claims_of("Alder"), ElementsAre("0 Alder win Birch", "0 Alder forfeit_win Cedar"));
  EXPECT_TRUE(sample.reading.headings.at(0).round_robin);
  EXPECT_THAT(sample.findings(), IsEmpty());
}

TEST(Grid, SaysWhenAnotherProgramsProfileReadsIt) {
  EXPECT_THAT(read_table("N;NAME;1;2\n1;Alder;*;+\n2;Birch;-;*\nGenerated by Vega\n").findings(),
              ElementsAre("other_dialect"));
}

TEST(Crosstable, APastedPagesMenuIsNotTheEventsName) {
  const std::string menu = "Login\nHome\nCalendar\nSearch\nHelp\nContact\n";
  const std::string table = "No.\tName\t1.Rd\n1\tAlder\t2w1\n2\tBirch\t1b0\n";
  EXPECT_THAT(read_table(menu + table).headings(), ElementsAre("/"));
  EXPECT_THAT(read_table(menu + "Seepokal\nStand vom 05.07.2026 14:32:01, Ersteller: x\n" + table).headings(),
              ElementsAre("Seepokal/"));
}

TEST(Grid, SaysWhenDashesMayBeGamesToCome) {
  EXPECT_THAT(read_table("No.;Name;1;2;3\n1;Alder;*;1;-\n2;Birch;0;*;-\n3;Cedar;-;-;*\n").findings(),
              ElementsAre("many_double_forfeits"));
}

TEST(Grid, TheDiagonalTellsWhoseColumnItIsAfterSorting) {
  const TableSample sample = read_table("No.;Name;1;2;3\n3;Cedar;0;½;*\n1;Alder;*;0;1\n2;Birch;1;*;½\n");
  EXPECT_THAT(sample.claims_of("Cedar"), ElementsAre("0 Cedar loss Alder", "0 Cedar draw Birch"));
}

TEST(Grid, TwoGamesMayShareACellOrHaveAColumnEach) {
  for (const std::string& grid :
       {std::string("No.;Name;1;2\n1;Alder;**;1 ½\n2;Birch;0½;**\n"),
        std::string("No.;Name;1;1;2;2\n1;Alder;*;*;1;½\n2;Birch;0;½;*;*\n"),
        with(html_table("No.|Name|@1|@2\n1|Alder|@*|1|½\n2|Birch|0|½|@*"), "<td>@", "<td colspan=2>")}) {
    EXPECT_THAT(read_table(grid).claims(), ElementsAre("0 Alder win Birch #1", "0 Alder draw Birch #2",
                                                       "0 Birch loss Alder #1", "0 Birch draw Alder #2"))
        << grid;
  }
}

TEST(List, AStartingListGivesPlayersAndSaysThatItHasNoResults) {
  const TableSample sample = read_table("No.;;Name;FideID;Rtg\n1;GM;Alder, Ann;99000001;2500\n2;;Birch, Bo;12;0\n");
  EXPECT_THAT(sample.reading.player_names, ElementsAre(PlayerName{"Alder, Ann", 99000001}, PlayerName{"Birch, Bo"}));
  EXPECT_THAT(sample.findings(), ElementsAre("invalid_fide_id", "no_results"));
}

TEST(List, TheViewOfThoseNotPairedGivesNoClaims) {
  const TableSample sample = read_table("<h2>Lakeside Open</h2><h2>not paired</h2>Chess-Results.com" +
                                        html_table("SNo|Name|1.Rd|2.Rd\n7|Alder|*|0F\n9|Birch|bye|"));
  EXPECT_THAT(sample.claims(), IsEmpty());
  EXPECT_THAT(sample.findings(), ElementsAre("no_results"));
}

TEST(List, AKnownSitesPageWithoutATableSaysSo) {
  EXPECT_THAT(read_table("<html><h2>Playing schedule</h2>Chess-Results.com</html>").findings(),
              ElementsAre("no_results"));
}

}  // namespace
}  // namespace walkover
