#include "readers/section.hpp"

#include <gmock/gmock.h>

#include "model/error.hpp"
#include "readers/vocabulary.hpp"

namespace walkover {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class SectionTest : public testing::Test {
 protected:
  void players(const std::vector<std::string>& names) {
    for (const std::string& name : names) {
      section.rows.push_back({{name}, {.number = static_cast<std::uint32_t>(section.rows.size() + 1)}});
    }
  }
  void cell(Index number, std::uint32_t round, std::uint32_t opponent, Mark mark) {
    section.results.push_back({{.player = number - 1, .round = round, .mark = mark}, opponent});
  }
  /// Adds the section and gives the codes of its findings.
  std::vector<std::string> add() {
    static const Vocabulary vocabulary;
    add_section(section, vocabulary, reading);
    std::vector<std::string> codes;
    codes.reserve(reading.findings.size());
    for (const Finding& finding : reading.findings) {
      codes.push_back(finding.code);
    }
    return codes;
  }

  Section section;
  Reading reading;
};

TEST_F(SectionTest, ACellThatIsNotNamedBackIsUnmirrored) {
  players({"Able", "Baker", "Cole"});
  cell(1, 1, 2, Mark::win);
  cell(2, 1, 1, Mark::win);
  cell(3, 1, 1, Mark::loss);
  EXPECT_THAT(add(), IsEmpty());
  EXPECT_FALSE(reading.claims[0].unmirrored);
  EXPECT_FALSE(reading.claims[1].unmirrored);
  EXPECT_TRUE(reading.claims[2].unmirrored);
}

TEST_F(SectionTest, AnOpponentThatDoesNotExistIsNotInvented) {
  players({"Able", "Baker"});
  cell(1, 1, 7, Mark::win);
  cell(2, 1, 2, Mark::draw);
  EXPECT_THAT(add(), ElementsAre("unknown_opponent", "own_opponent"));
  EXPECT_EQ(reading.claims[0].opponent, no_index);
  EXPECT_EQ(reading.claims[0].mark, Mark::win);
  EXPECT_TRUE(reading.claims[0].doubtful);
}

TEST_F(SectionTest, AListCutShortIsOneFinding) {
  players({"Able"});
  for (std::uint32_t round = 1; round <= 3; ++round) {
    cell(1, round, 150 + round, Mark::win);
  }
  EXPECT_THAT(add(), ElementsAre("table_cut_short"));
  EXPECT_TRUE(reading.claims[2].doubtful);
}

TEST_F(SectionTest, ARowNamedAsTheByeIsNoPlayer) {
  players({"spielfrei", "Able"});
  cell(1, 1, 2, Mark::forfeit_loss);
  cell(2, 1, 1, Mark::forfeit_win);
  EXPECT_THAT(add(), IsEmpty());
  ASSERT_EQ(reading.claims.size(), 1);
  EXPECT_EQ(reading.claims[0].mark, Mark::allocated_bye);
  EXPECT_EQ(reading.claims[0].opponent, no_index);
  EXPECT_THAT(reading.player_names, ElementsAre(PlayerName{"Able"}));
}

TEST_F(SectionTest, AFideIdMakesAPlayerOfANameThatMeansBye) {
  players({"Bye"});
  section.rows[0].player_name.fide_id = 99000001;
  add();
  EXPECT_EQ(reading.player_names.size(), 1);
}

TEST_F(SectionTest, AReEntryIsOnePlayerAndKeepsItsIds) {
  players({"Able, Ann", "Baker", "ABLE, Ann"});
  section.rows[0].player_name.national_id = section.rows[2].player_name.national_id = "USA:99000001";
  section.rows[2].player_name.fide_id = 99000002;
  cell(1, 1, 2, Mark::loss);
  cell(3, 2, 2, Mark::win);
  EXPECT_THAT(add(), IsEmpty());
  EXPECT_THAT(reading.player_names,
              ElementsAre(PlayerName{"Able, Ann", 99000002, "USA:99000001"}, PlayerName{"Baker"}));
  EXPECT_EQ(reading.entries.at(2).player_name, 0);
  EXPECT_EQ(reading.claims.at(1).player, 0);
}

TEST_F(SectionTest, TwoNamesLoseTheIdThatTheyShare) {
  players({"Able", "Baker", "Able"});
  for (Section::Row& row : section.rows) {
    row.player_name.national_id = "USA:99000001";
  }
  EXPECT_THAT(add(), ElementsAre("shared_id"));
  EXPECT_THAT(reading.player_names, ElementsAre(PlayerName{"Able"}, PlayerName{"Baker"}));
}

TEST_F(SectionTest, EqualRowsThatMeetStayTwoPlayersAndLoseTheIdThatTheyShare) {
  players({"Able, Ann", "ABLE, Ann"});
  cell(1, 1, 2, Mark::win);
  section.rows[0].player_name.fide_id = section.rows[1].player_name.fide_id = 99000001;
  EXPECT_THAT(add(), ElementsAre("shared_id"));
  EXPECT_EQ(reading.player_names[0].fide_id, 0);
  EXPECT_NE(reading.player_names[0].namesake, reading.player_names[1].namesake);
}

TEST_F(SectionTest, ATotalThatDiffersIsReportedAndKept) {
  players({"Able", "Baker"});
  section.rows[0].entry.total = "1.5";
  section.rows[1].entry.total = "0";
  cell(1, 1, 2, Mark::win);
  cell(2, 1, 1, Mark::loss);
  EXPECT_THAT(add(), ElementsAre("total_differs"));
  EXPECT_EQ(reading.entries[0].total, "1.5");
}

TEST_F(SectionTest, RefusesAnEventsNameThatIsTooLong) {
  players({"Able"});
  section.heading.name = std::string(3000, 'x');
  EXPECT_THROW(add(), BadFile);
}

}  // namespace
}  // namespace walkover
