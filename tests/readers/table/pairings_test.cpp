#include <gmock/gmock.h>

#include "readers/table/table_sample.hpp"

namespace walkover {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::StartsWith;

TEST(Pairings, ARowIsOneClaimOfBothSides) {
  const TableSample sample = read_table(
      "<h3>Prize giving at five</h3><h2>Lakeside Open</h2><h2>Pairings/Results</h2>Chess-Results.com"
      "<h3>Round 3 on 2026/03/02 at 14:30</h3>" +
      html_table("Bo.||White|Rtg|Pts.|Result|Pts.||Black|Rtg\n"
                 "1|GM|<a href='t.aspx?snr=4'>Alder</a>|2500|2|½ - ½|2||Birch *)|2400\n"
                 "2||Cedar|0|1|- - +|1||Damson|1800\n3||Elm|0|0|1|||bye|\n4||Fir|0|0|½|||not paired|"));
  EXPECT_THAT(sample.headings(), ElementsAre("Lakeside Open/"));
  EXPECT_THAT(sample.claims(),
              ElementsAre("3 Alder white draw Birch draw", "3 Cedar white forfeit_loss Damson forfeit_win",
                          "3 Elm allocated_bye", "3 Fir half_point_bye"));
  const Claim& first = sample.reading.claims.at(0);
  EXPECT_EQ(std::tuple(first.date.text(), first.board, first.opponent_rating), std::tuple("2026-03-02", 1, 2400));
  EXPECT_EQ(sample.reading.entries.at(0).number, 4);
}

TEST(Pairings, ATeamBoardsResultIsLeftToRightAndItsColourAClass) {
  const std::string boards =
      "Round 1\nBo.|2|Otters|Rtg|-|1|Herons|Rtg|1 : 1\n"
      "1.1||<table><tr><td><div class=FarbesT></div><td>Alder</table>|2000|-||Birch|1900|1 - 0\n"
      "1.2||Cedar|0|-||Damson|0|- - +";
  const TableSample sample = read_table(html_table(boards));
  EXPECT_THAT(sample.claims(), ElementsAre("1 Alder black win Birch loss", "1 Cedar forfeit_loss Damson forfeit_win"));
  EXPECT_EQ(sample.reading.entries.at(1).team, "Herons");
  EXPECT_EQ(sample.reading.claims.at(1).board, 2);
  EXPECT_TRUE(sample.reading.headings.at(0).teams);
}

TEST(Pairings, ACaptionThatIsNotUnderstoodDoesNotInheritTheRound) {
  const TableSample sample =
      read_table("Round 1\nWhite,Black,Result\nAlder,Birch,1-0\nZweiter Tag\nWhite,Black,Result\nBirch,Alder,1-0\n");
  EXPECT_THAT(sample.claims(), ElementsAre("1 Alder white win Birch loss", "0 Birch white win Alder loss"));
}

TEST(Pairings, GroupsAreSectionsAndAListBesideThemGivesRatings) {
  const TableSample sample =
      read_table("<h1>Clover Cup</h1>" + html_table("Nr|Name|Elo\n1|Alder, Ann|2100\n2|Elm, Ed|1500") +
                 "<h1>Gruppe A</h1><h2>Paarungen der Runde 1</h2>" +
                 html_table("Brett|Weiß|Schwarz|Ergebnis\n1|Alder,Ann|Birch,Bo|1:0") +
                 "<h1>Gruppe B</h1><h2>Paarungen der Runde 1</h2>" +
                 html_table("Brett|Weiß|Schwarz|Ergebnis\n1|Cedar,Cy|Damson,Di|-:+"));
  EXPECT_THAT(sample.headings(), ElementsAre("Clover Cup/A", "Clover Cup/B"));
  EXPECT_EQ(sample.reading.entries.size(), 4);
  EXPECT_EQ(sample.reading.claims.at(0).player_rating, 2100);
}

TEST(Results, ReadsRoundsDatesIdsAndReasons) {
  const TableSample sample = read_table(
      "Round,Date,White,White FIDE ID,Black,BlackElo,Result,Reason\n"
      "1,2026-03-01,\"Alder, Ann\",99000001,Birch,1900,1-0,no show\n"
      "2.4,2026-03-02,Birch,,\"Alder, Ann\",,0.5-0.5,\n");
  EXPECT_EQ(sample.format, "results");
  EXPECT_THAT(sample.claims(), ElementsAre("1 Alder, Ann white win Birch loss", "2 Birch white draw Alder, Ann draw"));
  EXPECT_THAT(sample.reading.player_names, ElementsAre(PlayerName{"Alder, Ann", 99000001}, PlayerName{"Birch"}));
  const Claim& first = sample.reading.claims.at(0);
  EXPECT_EQ(std::tuple(first.ending, first.cause, first.opponent_rating),
            std::tuple(Ending::forfeit, Cause::absent, 1900));
  EXPECT_EQ(sample.reading.claims.at(1).board, 4);
}

TEST(Results, ReadsArabicLabelsDigitsAndDirectionMarks) {
  const TableSample sample =
      read_table("الجولة,الأبيض,الأسود,النتيجة\n٢,سالم,ناصر,\u200E١-٠\u200E\n٣,ناصر,سالم,\u200E+/-\n");
  EXPECT_THAT(sample.claims(), ElementsAre("2 سالم white win ناصر loss", "3 ناصر white forfeit_win سالم forfeit_loss"));
}

TEST(Results, TheResultIsWhitesFirstWhereverTheColumnsStand) {
  EXPECT_THAT(read_table("Result;Black;White\n1-0;Birch;Alder\n").claims(),
              ElementsAre("0 Alder white win Birch loss"));
  EXPECT_THAT(read_table("White;White score;Black;Black score\nAlder;0,5;Birch;0,5\n").claims(),
              ElementsAre("0 Alder white draw Birch draw"));
}

TEST(Results, GivesNoColourThatTheTableDoesNotState) {
  EXPECT_THAT(read_table("Player 1,Player 2,Result\nAlder,Birch,0-1\n").claims(),
              ElementsAre("0 Alder loss Birch win"));
}

TEST(Results, OneNameWithTwoIdsIsTwoPlayers) {
  const TableSample sample =
      read_table("White,White FIDE ID,Black,Result\nAlder,99000001,Birch,1-0\nAlder,99000002,Birch,1-0\n");
  EXPECT_THAT(sample.reading.player_names,
              ElementsAre(PlayerName{"Alder", 99000001}, PlayerName{"Birch"}, PlayerName{"Alder", 99000002}));
}

TEST(Results, AGameListedFromBothSidesIsReported) {
  EXPECT_THAT(read_table("Round,Player,Opponent,Result\n1,Alder,Birch,1-0\n1,Birch,Alder,0-1\n").findings(),
              ElementsAre("repeated_row"));
}

TEST(Results, ALongListIsReadToItsEnd) {
  std::string list = "White,Black,Result\n";
  for (int game = 0; game < 6000; ++game) {
    list += "Alder,Birch" + std::to_string(game) + ",1-0\n";
  }
  EXPECT_EQ(read_table(list).reading.claims.size(), 6000);
}

TEST(Results, InventsNoOpponent) {
  EXPECT_THAT(read_table("White,Black,Result\nAlder,BYE,1-0\nFreilos,Birch,0-1\nCedar,,+/-\n").claims(),
              ElementsAre("0 Alder allocated_bye", "0 Birch allocated_bye", "0 Cedar forfeit_win"));
}

TEST(Results, AColumnOfEventsSplitsTheFile) {
  const TableSample sample =
      read_table("Event,White,Black,Result\nSpring,Alder,Birch,1-0\nAutumn,Alder,Birch,0-1\nSpring,Cedar,Elm,1-0\n");
  EXPECT_THAT(sample.headings(), ElementsAre("Spring/", "Autumn/"));
}

TEST(Results, ReportsWhatItCannotTell) {
  const std::string header = "Round,Date,White,Black,Result,Reason\n1,,Elm,Fir,1-0,\n";
  const auto findings = [&header](const std::string& rows) { return read_table(header + rows).findings(); };
  EXPECT_THAT(findings(""), IsEmpty());
  EXPECT_THAT(findings("1,03/04/2026,Alder,Birch,1-0,\n"), ElementsAre("ambiguous_date"));
  EXPECT_THAT(findings("1,,Alder,Birch,01-Jan,\n"), ElementsAre("result_is_date"));
  EXPECT_THAT(findings("1,,Alder,Birch,+-,\n"), ElementsAre("unknown_cell"));
  EXPECT_THAT(findings("1,,Elm,Fir,1-0,\n"), ElementsAre("repeated_row"));
  EXPECT_THAT(findings("1,,Alder,Birch,1-0,stuck on a ferry\n"), ElementsAre("unknown_reason"));
  EXPECT_THAT(findings("1,,Alder,Birch,1-0,White did not appear\n"), ElementsAre("reason_differs"));
  EXPECT_THAT(findings("Final,,Alder,Birch,1-0,\n"), ElementsAre("unreadable_round"));
  EXPECT_THAT(findings("1,,Alder,Bir"), ElementsAre("row_skipped"));
}

TEST(Results, RefusesWhatItCannotReadWithTheCause) {
  EXPECT_THAT(read_table("\xD0\xCF\x11\xE0\xA1\xB1").refusal, StartsWith("legacy_office"));
  EXPECT_THAT(read_table("%PDF-1.7\n").refusal, StartsWith("pdf_file"));
  EXPECT_THAT(read_table("ID Number      Name     Fed Sex Tit B-day Flag\n99000001 Alder, Ann\n").refusal,
              StartsWith("rating_list"));
  EXPECT_THAT(read_table("White,Black,Result\n").refusal, StartsWith("empty_table"));
  EXPECT_THAT(read_table("White,Black\nAlder,Birch\n").refusal,
              StartsWith("missing_column: the header has no column for the result"));
  EXPECT_THAT(read_table("Name,Country\nAlder,Wales\n").refusal, StartsWith("unknown_format"));
  EXPECT_THAT(read_table("White,Black,Result\nAlder,Birch,V\n").refusal, StartsWith("unknown_dialect"));
}

}  // namespace
}  // namespace walkover
