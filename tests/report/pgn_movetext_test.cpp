#include "report/pgn_movetext.hpp"

#include <gmock/gmock.h>

#include "input/text.hpp"

namespace walkover {
namespace {

std::string written(std::string_view main_line, std::string_view source) {
  std::string text;
  append_movetext({.main_line = main_line, .as_written = source}, "*", text);
  return text;
}

TEST(PgnMovetext, WritesLooseNotationAsStandard) {
  EXPECT_EQ(written("e4 e5 Nf3", "1.e2-e4!? e5?? ; oops\n2 Ng1f3 ± 1-0"), "1. e4 $5 1... e5 $4 { oops } 2. Nf3 $16 *");
}

TEST(PgnMovetext, FindsTheMovesThatTheImporterFinds) {
  EXPECT_EQ(written("e4 e5 Nf3", "1e4 {a} [e6] e5\n% Nc3\n2. ♘f3!"), "1. e4 { a [e6] } 1... e5 { Nc3 } 2. Nf3 $1 *");
}

TEST(PgnMovetext, KeepsVariationsAndPutsNagsBeforeThem) {
  EXPECT_EQ(written("e4 e5", "{Start} 1. e4 {a} (1. d4 d5 (1... Nf6) 2. c4) $1 e5"),
            "{ Start } 1. e4 $1 { a } ( 1. d4 d5 ( 1... Nf6 ) 2. c4 ) 1... e5 *");
}

TEST(PgnMovetext, MakesACommentOfAVariationFromItsFirstIllegalMove) {
  EXPECT_EQ(written("e4 e5", "1. e4 (1. d4 Ke3 {x)} (y)) e5"), "1. e4 ( 1. d4 { Ke3 (x)) (y) } ) 1... e5 *");
  EXPECT_EQ(written("e4 e5", "(1. d4) 1. e4 (what else) () e5"), "{ 1. d4 } 1. e4 { what else } 1... e5 *");
}

TEST(PgnMovetext, TellsAClosingSignFromAnEvaluation) {
  EXPECT_EQ(written("e4", "1. e4 +/-"), "1. e4 *");
  EXPECT_EQ(written("e4", "1. e4 +/- 1-0"), "1. e4 $16 *");
  EXPECT_EQ(written("", "{both absent} 0-0"), "{ both absent } *");
}

TEST(PgnMovetext, ClosesWhatTheSourceLeftOpen) {
  EXPECT_EQ(written("e4", "1. e4 (1. d4 {never \x1b[2J closed"), "1. e4 ( 1. d4 { never [2J closed } ) *");
}

TEST(PgnMovetext, TrustsTheStoredLineOverASourceThatItCannotFollow) {
  EXPECT_EQ(written("e4 e5", "1. d4 {x}"), "1. e4 e5 { 1. d4 (x) } *");
}

TEST(PgnMovetext, KeepsLinesShortAndNeverStartsOneLikeATagOrAnEscape) {
  std::string comment;
  for (int i = 0; i < 40; ++i) {
    comment += " % [Event \"x\"] [%clk 0:01:00] " + std::string(static_cast<std::size_t>(i), 'x');
  }
  for (int i = 0; i < 100; ++i) {
    comment += "é";
  }
  const std::string text = written("e4", "1. e4 {" + comment + "}");
  for (std::string_view line : split_lines(text)) {
    EXPECT_LE(line.size(), 79U);
    EXPECT_THAT(line.front(), testing::Not(testing::AnyOf('[', '%', ' ')));
    EXPECT_FALSE(line.ends_with("[%clk"));
    while (!line.empty()) {
      ASSERT_NE(take_character(line), no_character);
    }
  }
  EXPECT_EQ(std::ranges::count(text, '%'), 80);
}

TEST(PgnMovetext, WritesFenAsItIsRead) {
  for (const std::string fen :
       {"rnbqkbnr/ppp1pppp/8/8/3pP3/8/PPPP1PPP/RNBQKBNR b Kq e3 0 3", "1r2k1rr/8/8/8/8/8/8/RR2K3 w Bgq - 12 40"}) {
    EXPECT_EQ(fen_of(chess::Position::from_fen(fen).value()), fen);
  }
}

}  // namespace
}  // namespace walkover
