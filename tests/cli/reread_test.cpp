// Sources that are read again, by an import or by `sources reread`.
#include "support/night.hpp"

namespace walkover {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Rereading : public Night {
 protected:
  Lines games() const {
    return workshop.lines("SELECT game_id, white, result, rule = 'ruling' FROM chess.games ORDER BY 1");
  }
};

TEST_F(Rereading, ATableNeedsNoFileAndItsGamesKeepTheirIdsAndRulings) {
  const std::string file = write("cup.csv",
                                 "Round,White,Black,Result\n1,D\xb9"
                                 "b,Birch,1-0\n1,Cedar,Damson,0-1\n");
  ASSERT_EQ(walkover({"import", file, "--encoding", "windows-1252"}).status, 0);
  ASSERT_EQ(walkover({"decide", "1", "--result", "1/2-1/2", "--why", "the scoresheets"}).status, 0);
  std::filesystem::remove(file);

  EXPECT_EQ(walkover({"sources", "reread", "1", "--encoding", "windows-1250", "--dry-run"}).status, 0);
  EXPECT_THAT(games(), ElementsAre("1|D¹b|1/2-1/2|t", "2|Cedar|0-1|f"));
  EXPECT_EQ(walkover({"sources", "reread", "1", "--encoding", "windows-1250"}).status, 0);
  EXPECT_THAT(games(), ElementsAre("1|Dąb|1/2-1/2|t", "2|Cedar|0-1|f"));
  EXPECT_THAT(walkover({"sources", "reread", "1"}).err, HasSubstr("has a later version"));
  EXPECT_EQ(walkover({"sources", "reread"}).status, 0);
  EXPECT_THAT(games(), ElementsAre("1|Dąb|1/2-1/2|t", "2|Cedar|0-1|f"));
}

/// In windows-1251, and so garbled in any other encoding.
std::string cyrillic_list(const std::string& result) {
  return "Event,Date,Round,White,Black,Result\n\xca\xf3\xe1\xee\xea,2026-03-03,1,\xce\xeb\xfc\xf5\xe0,"
         "\xc1\xe5\xf0\xe5\xe7\xe0," +
         result + "\n\xca\xf3\xe1\xee\xea,2026-03-03,1,\xca\xe5\xe4\xf0,\xd1\xeb\xe8\xe2\xe0,0-1\n";
}

TEST_F(Rereading, AnEarlierVersionStaysCorrected) {
  for (const char* result : {"1-0", "+/-"}) {
    walkover({"import", write("a.csv", cyrillic_list(result)), "--encoding", "windows-1252"});
  }
  walkover({"sources", "reread", "2", "--encoding", "windows-1251"});
  EXPECT_THAT(games(), ElementsAre("1|Ольха|+/-|f", "2|Кедр|0-1|f"));
  walkover({"import", write("a.csv", cyrillic_list("0-1")), "--encoding", "windows-1251"});
  EXPECT_THAT(games(), ElementsAre("1|Ольха|0-1|f", "2|Кедр|0-1|f"));
  EXPECT_THAT(workshop.players(), testing::SizeIs(4));
}

TEST_F(Rereading, ACorrectionMayComeTogetherWithAnotherEncoding) {
  walkover({"import", write("a.csv", cyrillic_list("1-0")), "--encoding", "windows-1252"});
  walkover({"import", write("a.csv", cyrillic_list("+/-")), "--encoding", "windows-1251"});
  EXPECT_THAT(games(), ElementsAre("1|Ольха|+/-|f", "2|Кедр|0-1|f"));
}

TEST_F(Rereading, WhatWasPipedIsReplacedByItsNewReading) {
  Surroundings piped = surroundings();
  piped.input = cyrillic_list("1-0");
  run_walkover({"import", "-", "--encoding", "windows-1252"}, piped);
  walkover({"sources", "reread", "1", "--encoding", "windows-1251"});
  walkover({"sources", "reread"});
  EXPECT_THAT(games(), ElementsAre("1|Ольха|1-0|f", "2|Кедр|0-1|f"));
  EXPECT_EQ(workshop.number("SELECT count(*) FROM chess.sources"), 2);
}

TEST_F(Rereading, ANewWordOfTheVocabularyReachesAStoredFile) {
  write("inbox/a.pgn", pgn({{.moves = "{uteblev}"}}));
  write("words.yaml", "reasons: [{ending: time, phrases: [flaggan]}]");
  const auto night = [&] {
    walkover(job("sources: inbox\nvocabulary: words.yaml"));
    return workshop.lines("SELECT game_id, reason FROM chess.games");
  };
  EXPECT_THAT(night(), ElementsAre("1|suspected_forfeit"));
  write("words.yaml", "reasons: [{ending: forfeit, cause: absent, phrases: [uteblev]}]");
  EXPECT_THAT(night(), ElementsAre("1|forfeit"));
  EXPECT_THAT(night(), ElementsAre("1|forfeit"));
  EXPECT_EQ(workshop.number("SELECT count(*) FROM chess.sources"), 2);
}

TEST_F(Rereading, APlainImportLeavesAFileTheOptionsThatItWasReadWith) {
  const std::string file = write("inbox/a.pgn", pgn({{}}));
  walkover({"import", file, "--event", "Spring Cup"});
  walkover({"import", path("inbox")});
  EXPECT_THAT(workshop.lines("SELECT event FROM chess.games"), ElementsAre("Spring Cup"));
  walkover({"sources", "reread", "1", "--no-options"});
  EXPECT_THAT(workshop.lines("SELECT event FROM chess.games"), ElementsAre("Thornfield Open"));
}

TEST_F(Rereading, APgnFileThatIsGoneStaysAsItWasReadAndIsNamed) {
  const std::string file = write("a.pgn", pgn({{}}));
  walkover({"import", file});
  std::filesystem::remove(file);
  EXPECT_THAT(walkover({"sources", "reread"}).err, HasSubstr("a.pgn: is not on this machine"));
  EXPECT_THAT(games(), ElementsAre("1|Alder, Ann|1-0|f"));
}

}  // namespace
}  // namespace walkover
