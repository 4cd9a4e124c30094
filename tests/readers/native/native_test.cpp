#include <gmock/gmock.h>

#include "readers/table/table_sample.hpp"

namespace walkover {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::StartsWith;

/// A dBase III file whose fields are all 20 wide. A record that starts with "*" is deleted.
std::string dbase(const std::vector<std::string>& fields, const std::vector<std::vector<std::string>>& records) {
  const auto padded = [](std::string text, std::size_t width, char filler) {
    text.resize(width, filler);
    return text;
  };
  const auto two_bytes = [](std::size_t value) {
    return std::string{static_cast<char>(value), static_cast<char>(value >> 8U)};
  };
  std::string bytes = padded("\x03\x1A\x01\x01" + padded(two_bytes(records.size()), 4, 0) +
                                 two_bytes(33 + 32 * fields.size()) + two_bytes(1 + 20 * fields.size()),
                             32, 0);
  for (const std::string& field : fields) {
    bytes += padded(padded(padded(field, 11, 0) + "C", 16, 0) + "\x14", 32, 0);
  }
  bytes += '\r';
  for (const std::vector<std::string>& record : records) {
    bytes += record.front() == "*" ? '*' : ' ';
    for (const std::string& value : record) {
      bytes += padded(value, 20, 0);
    }
  }
  return bytes + "\x1A";
}

TableSample read_report(const std::string& type, const std::vector<std::vector<std::string>>& players) {
  return read_files(
      {{"THEXPORT.DBF", dbase({"H_EVENT_ID", "H_NAME", "H_BEG_DATE"}, {{"", "Lakeside Open", "20260301"}})},
       {"TSEXPORT.DBF", dbase({"S_SEC_NUM", "S_SEC_NAME", "S_TRN_TYPE", "S_TOT_RNDS"},
                              {{"1", "Open", type, "2"}, {"2", "Reserve", "S", "1"}})},
       {"TDEXPORT.DBF", dbase({"D_SEC_NUM", "D_PAIR_NUM", "D_MEM_ID", "D_NAME", "D_RND01", "D_RND02"}, players)}});
}

TEST(UsChessReport, ThreeFilesAreOneSourceOfSeveralSections) {
  const TableSample sample = read_report("S", {{"1", "1", "90000001", "Alder", "X0", "W   2B"},
                                               {"2", "1", "00000000", "Cedar", "D2W", "U0"},
                                               {"1", "2", "90000002", "Birch", "F0", "L1W"},
                                               {"2", "2", "00000000", "Damson", "D1B", "U0"}});
  EXPECT_EQ(sample.sources, 1);
  EXPECT_EQ(sample.format, "uschess-dbf");
  EXPECT_THAT(sample.headings(), ElementsAre("Lakeside Open/Open", "Lakeside Open/Reserve"));
  EXPECT_THAT(sample.claims(),
              ElementsAre("1 Alder forfeit_win", "2 Alder black win Birch", "1 Birch forfeit_loss",
                          "2 Birch white loss Alder", "1 Cedar white draw Damson", "1 Damson black draw Cedar"));
  EXPECT_EQ(sample.reading.player_names.at(0).national_id, "USA:90000001");
  EXPECT_EQ(sample.reading.headings.at(1).first_day.text(), "2026-03-01");
  EXPECT_THAT(sample.findings(), IsEmpty());
}

TEST(UsChessReport, WithTwoGamesARoundAWIsAWinAndALoss) {
  const TableSample sample =
      read_report("S", {{"1", "1", "", "Alder", "W2W", "#2B"}, {"1", "2", "", "Birch", "W1B", "D1W"}});
  EXPECT_THAT(sample.claims(), ElementsAre("1 Alder win Birch #1", "1 Alder loss Birch #2", "2 Alder win Birch #1",
                                           "2 Alder draw Birch #2", "1 Birch loss Alder #1", "1 Birch win Alder #2",
                                           "2 Birch loss Alder #1", "2 Birch draw Alder #2"));
}

TEST(UsChessReport, ARoundRobinsColumnsMayBeOpponents) {
  const TableSample sample =
      read_report("R", {{"1", "1", "", "Alder", "U0", "W2W"}, {"1", "2", "", "Birch", "L1B", "U0"}});
  EXPECT_THAT(sample.claims(), ElementsAre("0 Alder white win Birch", "0 Birch black loss Alder"));
}

TEST(UsChessReport, TheOlderLayoutContinuesInASecondRecord) {
  const TableSample sample =
      read_files({{"THEXPORT.DBF", dbase({"H_EVENT_ID", "H_NAME"}, {{"1", "Lakeside Open"}})},
                  {"TSEXPORT.DBF", dbase({"S_SEC_NUM", "S_TOT_RNDS"}, {{"1", "2"}})},
                  {"TDEXPORT.DBF", dbase({"D_SEC_NUM", "D_PAIR_NUM", "D_REC_SEQ", "D_MEM_ID", "D_RND01"},
                                         {{"1", "1", "1", "901", "W   2"},
                                          {"1", "1", "2", "901", "D   2"},
                                          {"1", "2", "1", "902", "L   1"},
                                          {"1", "2", "2", "902", "D   1"}})}});
  EXPECT_THAT(sample.claims_of("USA:901"), ElementsAre("1 USA:901 win USA:902", "2 USA:901 draw USA:902"));
}

TEST(UsChessStandings, ReadsOutcomesByOrdinal) {
  const std::string json = R"({"items": [
    {"ordinal": 1, "memberId": "90000001", "firstName": "Ann", "lastName": "Alder", "score": 1.5,
     "ratings": [{"preRating": 1300, "ratingSystem": "Q"}, {"preRating": 1500, "ratingSystem": "R"}], "roundOutcomes": [
      {"roundNumber": 1, "outcome": "Draw", "color": "Black", "opponentOrdinal": 2},
      {"roundNumber": 2, "outcome": "WinForfeit", "color": "Unknown", "opponentOrdinal": 2}]},
    {"ordinal": 2, "firstName": "Bo", "lastName": "Birch", "score": 0.5, "roundOutcomes": [
      {"roundNumber": 1, "outcome": "Draw", "color": "White", "opponentOrdinal": 1},
      {"roundNumber": 2, "outcome": "Forfeit", "color": "Unknown", "opponentOrdinal": 1}]}]})";
  const TableSample sample = read_table(json);
  EXPECT_EQ(sample.format, "uschess-json");
  EXPECT_THAT(sample.claims_of("Alder"),
              ElementsAre("1 Alder, Ann black draw Birch, Bo", "2 Alder, Ann forfeit_win Birch, Bo"));
  EXPECT_THAT(sample.reading.entries.at(0).details, testing::Contains(testing::Pair("national_rating", "1500")));
  EXPECT_THAT(read_table(json.substr(0, 400)).refusal, StartsWith("damaged_json"));
}

const std::string ecf_start =
    "#EVENT DETAILS\n#EVENT NAME=Lakeside Congress#EVENT DATE=01/03/2026\n#PLAYER LIST\n"
    "#PIN=a#NAME=Alder#ECF CODE=900001A\n#PIN=b#Surname=Birch#Forename=Bo#FIDE NO=99000002\n";

TEST(Ecf, AScoreIsFromTheFirstPlayersSide) {
  const TableSample sample =
      read_table(ecf_start +
                 "#SECTION RESULTS=Open\n#PIN1=a#PIN2=b#SCORE=10#COLOUR=BLACK#ROUND=1\n"
                 "#PIN1=a#PIN2=b#SCORE=d1#COLOUR=W#ROUND=2\n#PIN1=a#PIN2=0#SCORE=1d#ROUND=3\n#FINISH#\n");
  EXPECT_EQ(sample.format, "ecf");
  EXPECT_THAT(sample.headings(), ElementsAre("Lakeside Congress/Open"));
  EXPECT_THAT(sample.claims(), ElementsAre("1 Alder black win Birch, Bo loss",
                                           "2 Alder white forfeit_loss Birch, Bo forfeit_win", "3 Alder forfeit_win"));
  EXPECT_THAT(sample.reading.player_names,
              ElementsAre(PlayerName{"Alder", 0, "ENG:900001A"}, PlayerName{"Birch, Bo", 99000002}));
  EXPECT_EQ(sample.reading.headings.at(0).first_day.text(), "2026-03-01");
  EXPECT_EQ(sample.reading.claims.at(0).line, 7);
}

TEST(Ecf, AMatchMayBeATableWithColoursByBoard) {
  const TableSample sample =
      read_table(ecf_start +
                 "#MATCH RESULTS=Otters - Herons#WHITE ON=Odd#RESULTS DATE=02/03/2026\n"
                 "#COLUMN=PIN1#COLUMN=SCORE#COLUMN=PIN2#COLUMN=BOARD\n#TABLE START\n#a#55#b#2\n#TABLE END\n#FINISH#");
  EXPECT_THAT(sample.claims(), ElementsAre("0 Alder black draw Birch, Bo draw"));
  EXPECT_EQ(sample.reading.claims.at(0).date.text(), "2026-03-02");
  EXPECT_TRUE(sample.reading.headings.at(0).teams);
}

TEST(Ecf, ReportsAMissingEndAndAnUnknownPin) {
  const TableSample sample =
      read_table(ecf_start + "#OTHER RESULTS=x\n#PIN1=a#PIN2=b#SCORE=01\n#PIN1=a#PIN2=z#SCORE=10\n");
  EXPECT_THAT(sample.findings(), ElementsAre("table_cut_short"));
  ASSERT_EQ(sample.reading.rejects.size(), 1);
  EXPECT_EQ(sample.reading.rejects[0].code, "unknown_player");
}

TEST(Ecf, ARejectKeepsTheWholeGameAsWritten) {
  const std::string game = "#Pin1 = a#SCORE=10\n#PIN2=z#ROUND=3#COMMENT=who?";
  const TableSample sample = read_table(ecf_start + "#OTHER RESULTS=x\n#PIN1=a#PIN2=b#SCORE=01\n" + game +
                                        "\n#PIN1=b#PIN2=a#SCORE=01#FINISH#");
  EXPECT_EQ(sample.reading.rejects.at(0).bytes, game);
}

TEST(Ecf, ATextTooLongForAnIdIsNone) {
  const TableSample sample = read_table(with(ecf_start, "900001A", std::string(3000, '9')) +
                                        "#OTHER RESULTS=x\n#PIN1=a#PIN2=b#SCORE=01#FINISH#");
  EXPECT_EQ(sample.reading.player_names.at(0), PlayerName{"Alder"});
}

const SampleFile swiss_players = {
    "open.trn", dbase({"ID", "START_NO", "SURNAME"},
                      {{"1", "2", "Alder"}, {"*", "", "Gone"}, {"2", "1", "Birch"}, {"3", "3", "Cedar"}})};
const SampleFile swiss_scores = {"OPEN.SCO",
                                 dbase({"ROUND", "WHITE", "BLACK", "W_SCORE", "B_SCORE", "W_TYPE", "B_TYPE"},
                                       {{"1", "1", "2", "1", "1", "1", "1"},
                                        {"2", "2", "1", "0", "2", "34", "34"},
                                        {"3", "1", "0", "2", "0", "35", "35"}})};

TEST(SwissPerfect, ItsOwnFilesAreOneSource) {
  const TableSample sample =
      read_files({swiss_players, swiss_scores, {"open.ini", "[Tournament Info]\r\nName=Lakeside Open\r\n"}});
  EXPECT_EQ(sample.sources, 1);
  EXPECT_EQ(sample.format, "swiss-perfect-native");
  EXPECT_THAT(sample.headings(), ElementsAre("Lakeside Open/"));
  EXPECT_THAT(sample.claims(), ElementsAre("1 Alder white draw Birch draw",
                                           "2 Birch white forfeit_loss Alder forfeit_win", "3 Alder unplayed_win"));
  EXPECT_THAT(sample.reading.player_names, ElementsAre(PlayerName{"Alder"}, PlayerName{"Birch"}, PlayerName{"Cedar"}));
}

TEST(SwissPerfect, RefusesAPartThatIsMissingOrCutShort) {
  EXPECT_THAT(read_files({swiss_scores}).refusal, StartsWith("incomplete_set"));
  const SampleFile cut = {swiss_scores.name, swiss_scores.bytes.substr(0, swiss_scores.bytes.size() - 30)};
  EXPECT_THAT(read_files({swiss_players, cut}).refusal, StartsWith("damaged_dbase"));
}

TEST(Dbase, AGuessedEncodingIsReportedOnce) {
  EXPECT_THAT(read_table(dbase({"WHITE", "BLACK", "RESULT"}, {{"M\xFCller", "Birch", "0-1"}})).findings(),
              ElementsAre(StartsWith("legacy_encoding")));
  const SampleFile players = {swiss_players.name, with(swiss_players.bytes, "Alder", "K\xE4the")};
  EXPECT_THAT(read_files({players, swiss_scores}).findings(), ElementsAre(StartsWith("legacy_encoding")));
}

TEST(Dbase, AnyOtherFileIsATableLikeTheRest) {
  EXPECT_THAT(read_table(dbase({"WHITE", "BLACK", "RESULT"}, {{"Alder", "Birch", "0-1"}})).claims(),
              ElementsAre("0 Alder white loss Birch win"));
}

}  // namespace
}  // namespace walkover
