#include <gmock/gmock.h>

#include "fuzz/sample_files.hpp"
#include "readers/table/table_sample.hpp"

namespace walkover {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

const std::string manager_players = "Alder|Ann|1850\nB\xF6rch||0\nCedar||0\n";

TEST(SwissManager, ReadsGamesForfeitsAndByesInRoundsOfAnyLength) {
  const TableSample sample =
      read_table(fuzz::swiss_manager(
          manager_players + "round|20260306\n1|2|1\n3|65535|9\nround|20260313\n1|65534|2\n2|65534|3\n3|65534|1\n"
                            "round|0\n3|1|5\nround|0\n2|3|6\nround|0\n2|1|0\n3|65534|0"));
  EXPECT_EQ(sample.format, "swiss-manager");
  EXPECT_THAT(sample.headings(), ElementsAre("Thornfield Open Minor/"));
  EXPECT_THAT(
      sample.claims(),
      ElementsAre("1 Alder, Ann white win Börch loss", "1 Cedar allocated_bye", "2 Alder, Ann half_point_bye",
                  "2 Börch not_paired", "2 Cedar full_point_bye", "3 Cedar white forfeit_loss Alder, Ann forfeit_win",
                  "4 Börch white forfeit_loss Cedar forfeit_loss", "5 Börch white pending Alder, Ann pending"));
  EXPECT_EQ(sample.reading.claims.at(0).date.text(), "2026-03-06");
  EXPECT_EQ(sample.reading.entries.at(0).rating, 1850);
  EXPECT_THAT(sample.findings(), IsEmpty());
}

TEST(SwissManager, ReadsTeamsAndEmptyBoards) {
  const TableSample sample =
      read_table(fuzz::swiss_manager("team|Elmwood\nAlder\nBirch\nteam|Oakley\nCedar\nround|0\n1|3|2\n0|2|5"));
  EXPECT_THAT(sample.claims(), ElementsAre("1 Alder white draw Cedar draw", "1 Birch forfeit_win"));
  EXPECT_TRUE(sample.reading.headings.at(0).teams);
  EXPECT_EQ(sample.reading.entries.at(1).team, "Oakley");
}

TEST(SwissManager, AnUnknownCodeHoldsItsGameAndAnUnknownPlayerIsRejected) {
  const TableSample sample =
      read_table(fuzz::swiss_manager(manager_players + "round|0\n1|3|1\nround|0\n1|3|16\n2|7|1"));
  EXPECT_THAT(sample.claims().back(), HasSubstr("unreadable"));
  EXPECT_THAT(sample.findings(), ElementsAre("unknown_cell"));
  EXPECT_EQ(sample.reading.rejects.at(0).code, "unknown_player");
}

TEST(SwissManager, RefusesAFileWhosePartsDoNotFitItsCounts) {
  const std::string whole = fuzz::swiss_manager(manager_players + "round|0\n1|2|1");
  const auto refusal = [](const std::string& bytes) { return read_files({{"open", bytes}}).refusal; };
  EXPECT_THAT(refusal(whole.substr(0, whole.size() - 10)),
              AllOf(StartsWith("swiss_manager_file"), HasSubstr("cut short")));
  EXPECT_THAT(refusal(with(whole, "\xB3\xFF\x89\x44", "xx\xB3\xFF\x89\x44")), HasSubstr("layout is not known"));
  EXPECT_THAT(refusal(with(whole, "\xE3\xFF", std::string(21, '\1') + "\xE3\xFF")), HasSubstr("more pairings"));
  EXPECT_THAT(read_files({{"open.TUN", std::string(500, '\1')}}).refusal, StartsWith("binary_file"));
}

TEST(SwissChessFile, ReadsGamesForfeitsAndByesInBothLayouts) {
  for (const std::size_t version : {724, 883}) {
    const TableSample sample = read_table(fuzz::swiss_chess(
        "Alder,Ann|1 2 3|3 3 3 34|1 2 0\nB\xF6rch|3 1 1|0 0 2 2|3 1 0\nCedar|2 4 3 2|1 1 1 2|\nspielfrei|4 3 1 2||",
        version));
    EXPECT_EQ(sample.format, "swiss-chess-native");
    EXPECT_THAT(
        sample.claims(),
        ElementsAre("1 Alder, Ann white win Börch loss", "1 Cedar allocated_bye", "2 Börch half_point_bye",
                    "2 Cedar white forfeit_loss Alder, Ann forfeit_win", "3 Alder, Ann white pending Börch pending"));
    EXPECT_EQ(sample.reading.headings.at(0).first_day.text(), "2026-03-06");
  }
}

TEST(SwissChessFile, HoldsAGameOfWhichTheTwoRecordsDisagree) {
  for (const char* second : {"3 1 3", "3 1 1 2", "3 1 1 7", "1 1 1", ""}) {
    const TableSample sample = read_table(fuzz::swiss_chess("Alder|1 2 2|1 2 3\nBirch|3 1 2|" + std::string(second)));
    EXPECT_THAT(sample.claims().at(1), StartsWith("2 Alder white unreadable")) << second;
  }
}

TEST(SwissChessFile, RefusesWhatItCannotVouchFor) {
  const std::string whole = fuzz::swiss_chess("Alder|1 2 3\nBirch|3 1 1");
  EXPECT_THAT(read_files({{"open", whole.substr(0, whole.size() - 1)}}).refusal, StartsWith("swiss_chess_file"));
  EXPECT_THAT(read_table(std::string(whole).replace(597, 1, "\2")).refusal, HasSubstr("two games a round"));
}

const std::string coronate = R"({"players": {
  "a": {"id": "a", "firstName": "Ann", "lastName": "Alder"}, "b": {"id": "b", "lastName": "Birch"}},
 "tournaments": {
  "s": {"name": "Spring", "roundList": [[{"whiteId": "a", "blackId": "b", "result": "blackWon"}],
                                        [{"whiteId": "________DUMMY________", "blackId": "b", "result": "draw"}]]},
  "t": {"name": "Summer", "roundList": [[{"whiteId": "b", "blackId": "a", "result": "whiteAborted"},
                                         {"whiteId": "gone", "blackId": "a", "result": "draw"}], []]}}})";

TEST(Coronate, ReadsEachTournamentAndHoldsAnAbortedGame) {
  const TableSample sample = read_table(coronate);
  EXPECT_THAT(sample.headings(), ElementsAre("Spring/", "Summer/"));
  EXPECT_THAT(sample.claims(), ElementsAre("1 Alder, Ann white loss Birch win", "2 Birch half_point_bye",
                                           StartsWith("1 Birch white unreadable")));
  EXPECT_EQ(sample.reading.rejects.at(0).line, 7);
}

}  // namespace
}  // namespace walkover
