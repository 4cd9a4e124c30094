#include <gmock/gmock.h>

#include "support/files.hpp"
#include "support/run_walkover.hpp"
#include "support/workshop.hpp"

namespace walkover {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class GameCategories : public testing::Test {
 protected:
  GameCategories() {
    const std::vector<std::pair<std::string, std::string>> ratings = {{"WhiteElo", "1900"}, {"BlackElo", "1900"}};
    workshop.import("games.pgn", pgn({{.tags = ratings},
                                      {.white = "Cedar, Cy",
                                       .black = "Dock, Di",
                                       .moves = "1. d4 d5",
                                       .event = "Grove Online Cup",
                                       .tags = ratings},
                                      {.white = "Elm, Eve",
                                       .black = "Fir, Fay",
                                       .moves = "1. c4 c5",
                                       .event = "Larch Cup TB",
                                       .tags = ratings}}));
  }

  Finished command(std::vector<std::string> words) const {
    words.insert(words.end(), {"--db", workshop.database().url("walkover")});
    return run_walkover(words);
  }

  Lines categories() const { return workshop.lines("SELECT category, rated FROM chess.games ORDER BY white"); }

  Workshop workshop;
};

TEST_F(GameCategories, StayRatedButOutOfTheStandardList) {
  EXPECT_THAT(categories(), ElementsAre("board|yes", "online|yes", "tie_break|yes"));
  EXPECT_THAT(command({"ratings", "--period", "2026-03", "--part", "changes"}).out,
              AllOf(HasSubstr("Alder"), Not(HasSubstr("Cedar")), Not(HasSubstr("Elm"))));
  EXPECT_THAT(command({"ratings", "--period", "2026-03", "--part", "left_out"}).out,
              AllOf(HasSubstr("online"), HasSubstr("tie_break")));
  EXPECT_THAT(command({"ratings", "--period", "2026-03", "--part", "changes", "--rate-as", "rapid"}).out,
              AllOf(HasSubstr("Elm"), Not(HasSubstr("Cedar"))));
}

TEST_F(GameCategories, ChooseWhatIsExported) {
  EXPECT_THAT(command({"export", "--category", "board", "--category", "online"}).out,
              AllOf(HasSubstr("Alder"), HasSubstr("[GameCategory \"online\"]"), Not(HasSubstr("Elm"))));
  EXPECT_EQ(command({"export", "--category", "onlin"}).status, 2);
}

TEST_F(GameCategories, AreChangedByARuleWithoutTheFiles) {
  const std::string rules = workshop.folder().write("club.yaml", R"(extends: fide
checks:
  - {id: hybrid, says: An arbiter watched., basis: Club, when: {category: online}, then: {category: board}}
)");
  EXPECT_EQ(command({"reconcile", "--rules", rules}).status, 0);
  EXPECT_THAT(categories(), ElementsAre("board|yes", "board|yes", "tie_break|yes"));
}

TEST(NoOrdinaryGame, IsNotRatedWithoutPlayOrAtOdds) {
  Workshop workshop;
  workshop.import("games.pgn",
                  pgn({{.moves = "1. Ke4 Kd5"},
                       {.round = "2", .moves = "1. e4 Kd5"},
                       {.round = "3", .moves = "1. d4 --"},
                       {.round = "4", .tags = {{"FEN", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq - 0 1"}}}}));
  EXPECT_THAT(
      workshop.lines("SELECT rated, reason FROM chess.games ORDER BY round"),
      ElementsAre("hold|suspected_forfeit", "hold|suspected_forfeit", "hold|suspected_forfeit", "no|unspecified"));
}

}  // namespace
}  // namespace walkover
