#include "readers/vocabulary.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <cstdio>
#include <fstream>

#include "model/error.hpp"

namespace walkover {
namespace {

const Vocabulary& words() {
  static const Vocabulary vocabulary;
  return vocabulary;
}

Ending ending_of(const std::optional<Statement>& statement) {
  return statement.value_or(Statement{}).ending;
}

TEST(Vocabulary, ReadsResultSpellings) {
  for (const char* text : {"+/-", "+:-", "(+)-(-)", "1-0 FF", "1F-0F", "1−0F", "+ - -", "\u200F+/−"}) {
    EXPECT_EQ(words().result(text), (Marks{Mark::forfeit_win, Mark::forfeit_loss})) << text;
  }
  for (const char* text : {"½-½", "0.5 : 0,5", "1/2"}) {
    EXPECT_EQ(words().result(text), (Marks{Mark::draw, Mark::draw})) << text;
  }
  EXPECT_EQ(words().result("=:="), (Marks{Mark::forfeit_draw, Mark::forfeit_draw}));
  EXPECT_EQ(words().result("1/2-0"), (Marks{Mark::draw, Mark::loss}));
  EXPECT_EQ(words().result("0-0"), (Marks{Mark::loss, Mark::loss}));
}

TEST(Vocabulary, AnEvaluationIsNoResult) {
  for (const char* text : {"±", "∓", "+-", "+−", "-+"}) {
    EXPECT_FALSE(words().result(text)) << text;
    EXPECT_TRUE(words().is_evaluation(text)) << text;
  }
}

TEST(Vocabulary, ATerminationIsReadFromItsEnd) {
  EXPECT_EQ(ending_of(words().termination("Time forfeit")), Ending::time);
  EXPECT_EQ(ending_of(words().termination("on_time won by resignation")), Ending::resignation);
  EXPECT_EQ(ending_of(words().termination("Alder won - game abandoned")), Ending::abandoned);
  EXPECT_EQ(ending_of(words().termination("Game drawn by timeout vs insufficient material")), Ending::time);
  EXPECT_EQ(ending_of(words().termination("win by forfeit")), Ending::forfeit);
  EXPECT_EQ(words().termination("Mr_T_White won on time"), Statement{Ending::time});
  EXPECT_FALSE(words().termination("not a forfeit"));
}

TEST(Vocabulary, AReasonGivesOnlyWhatItStates) {
  EXPECT_EQ(words().reason("kampflos"), Statement{Ending::forfeit});
  EXPECT_EQ(words().reason("Weiß gewinnt kampflos"), (Statement{Ending::forfeit, Cause::unstated, Winner::white}));
  EXPECT_EQ(words().reason("W.O. duplo"), (Statement{Ending::forfeit, Cause::unstated, Winner::neither}));
  EXPECT_EQ(words().reason("White did not appear (ill)"), (Statement{Ending::forfeit, Cause::illness, Winner::black}));
  EXPECT_EQ(words().reason("Missing scoresheet."), Statement{Ending::moves_lost});
  for (const char* text : {"não compareceu", "Incomparecencia", "НЕЯВКА", "غياب", "nicht angetreten", "no-show"}) {
    EXPECT_EQ(words().reason(text), (Statement{Ending::forfeit, Cause::absent})) << text;
  }
}

TEST(Vocabulary, NegationsQuestionsAndPartsOfWordsStateNothing) {
  for (const char* text :
       {"not a forfeit", "This wasn't a walkover", "nicht kampflos", "forfeit?", "probably a forfeit", "forfeiture",
        "Wo ist der Zettel", "the default settings", "White did not win by forfeit"}) {
    EXPECT_FALSE(words().reason(text)) << text;
  }
  EXPECT_EQ(ending_of(words().reason("no moves, forfeit")), Ending::forfeit);
}

TEST(Vocabulary, AClosingCommentMustBeAllThatIsSaid) {
  EXPECT_EQ(words().closing_comment("Black forfeits on time"),
            (Statement{Ending::time, Cause::unstated, Winner::white}));
  EXPECT_EQ(ending_of(words().closing_comment("+M1/2 0.1s, White mates")), Ending::checkmate);
  EXPECT_EQ(ending_of(words().closing_comment(" 1-0 Black resigns. ")), Ending::resignation);
  EXPECT_FALSE(words().closing_comment("After 25...Kh8, White mates"));
  EXPECT_FALSE(words().closing_comment("White won last week by forfeit."));
}

TEST(Vocabulary, KnowsPlaceholdersAndVariants) {
  EXPECT_EQ(words().name_kind("SPIELFREI"), NameKind::bye);
  EXPECT_EQ(words().name_kind("N.N."), NameKind::unknown);
  EXPECT_EQ(words().name_kind("Bye, Ann"), NameKind::person);
  EXPECT_EQ(words().variant("Fischerandom"), Variant::chess960);
  EXPECT_EQ(words().variant("Antichess"), Variant::other);
}

TEST(Vocabulary, AUsersFileAddsWords) {
  const std::string path = testing::TempDir() + "walkover-words-" + std::to_string(::getpid());
  std::ofstream(path)
      << "reasons: [{ending: forfeit, cause: absent, phrases: [LOSER uteblev]}]\nnames: {person: [vrij]}";
  const Vocabulary mine(path);
  EXPECT_EQ(mine.reason("Black uteblev"), (Statement{Ending::forfeit, Cause::absent, Winner::white}));
  EXPECT_EQ(mine.reason("kampflos"), Statement{Ending::forfeit});
  EXPECT_EQ(mine.name_kind("Vrij"), NameKind::person);
  std::ofstream(path) << "reasons: [{ending: forfiet, phrases: [x]}]";
  EXPECT_THROW(Vocabulary{path}, Failure);
  std::remove(path.c_str());
}

}  // namespace
}  // namespace walkover
