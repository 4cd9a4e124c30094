#include <fmt/core.h>

#include "input/limits.hpp"
#include "pgn_sample.hpp"
#include "readers/pgn/layout.hpp"

namespace walkover::pgn {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::string next_game() {
  return game("0-1", "1. d4 {solid} d5 0-1");
}

TEST(PgnSyntax, AnnotationsAreKeptButNotPlayed) {
  const std::string movetext =
      "1. e4!? $1 {a ) and\n[%clk 0:01:00] 1-0} (1. d4 {(} (1. c4) 0-1) 1... e5+- ; Nc6 }\n% d4\n2.\u00A0♘f3 ± N 2…Nc6 "
      "*";
  const Reading reading = read(game("*", movetext));
  EXPECT_THAT(moves_of(reading), ElementsAre("e4 e5 Nf3 Nc6"));
  EXPECT_EQ(reading.wordings[0].raw, movetext);
  EXPECT_THAT(codes_of(reading), IsEmpty());
}

TEST(PgnSyntax, OnlyACommentThatNoMoveFollowsTellsTheEnding) {
  const auto ending = [](const std::string& result, const std::string& movetext) {
    return read(game(result, movetext) + next_game()).claims.at(0).ending;
  };
  // Comments are scanned eight bytes at a time, and those with unusual characters by another way.
  for (const std::string odd : {"", "é", "\"", "|"}) {
    for (std::size_t padding = 0; padding <= 8; ++padding) {
      const std::string note = "{[%x " + std::string(padding, 'x') + odd + "]}";
      const std::string resigns = "{" + std::string(padding, ' ') + "Black resigns}";
      SCOPED_TRACE(note);
      EXPECT_EQ(ending("1-0", fmt::format("1. e4 {0} e5 2. Nf3 {0} {1} {0} 1-0", note, resigns)), Ending::resignation);
      EXPECT_EQ(ending("1-0", fmt::format("1. e4 {0} e5 {1} 2. Nf3 {0} 1-0", note, resigns)), Ending::unstated);
      EXPECT_EQ(ending("1-0", fmt::format("1. e4 {0} e5 {1} 2. Nf3 1-0", note, resigns)), Ending::unstated);
    }
  }
  // Here the zeros are a result and no move.
  EXPECT_EQ(ending("0-0", "1. e4 e5 {White left the game} 0-0"), Ending::abandoned);
  EXPECT_EQ(ending("0-0", "1. e4 e5 0-0 {White left the game}"), Ending::abandoned);
}

TEST(PgnSyntax, GamesEndWithoutMarkersOrBlankLines) {
  EXPECT_THAT(moves_of(read(game("*", "1. e4") + next_game())), ElementsAre("e4", "d4 d5"));
  EXPECT_THAT(moves_of(read(game("*", "") + next_game())), ElementsAre("", "d4 d5"));
  EXPECT_THAT(moves_of(read(game("*", "{none}") + next_game())), ElementsAre("", "d4 d5"));
  EXPECT_THAT(moves_of(read("[White \"A\"][Black \"B\"] 1.e4 1-0[White \"C\"] 1.c4 * *")), ElementsAre("e4", "c4"));
  EXPECT_THAT(moves_of(read("1. e4 e5\n\n1. d4 d5 * 1. c4 *")), ElementsAre("e4 e5", "d4 d5", "c4"));
  EXPECT_THAT(moves_of(read(game("1-0", "* 1. e4 e5 1-0"))), ElementsAre("e4 e5"));
}

TEST(PgnSyntax, BlankLinesCommentsAndRepeatsAmongTagsSplitNothing) {
  const Reading reading = read(game("1-0", "1. e4 1-0", "\n{note}\n[ECO \"B00\"]\n[Result \"0-1\"]\n"));
  EXPECT_THAT(moves_of(reading), ElementsAre("e4"));
  EXPECT_THAT(codes_of(reading), ElementsAre("repeated_tag"));
  EXPECT_TRUE(reading.claims[0].doubtful);
}

TEST(PgnSyntax, TagValuesSurviveCarelessQuoting) {
  const auto event = [](std::string_view value) {
    return read(replaced(game("*", "*"), "\"Grove Open\"]", value)).headings.at(0).name;
  };
  EXPECT_EQ(event(R"("The \"Oak\"] \\ Cup"])"), R"(The "Oak"] \ Cup)");
  EXPECT_EQ(event(R"("The "Oak" Cup"])"), R"(The "Oak" Cup)");
  EXPECT_EQ(event(R"("Oak Cup \"])"), R"(Oak Cup \)");
  EXPECT_EQ(event("\n\"Oak\r\nCup\" ]"), "Oak Cup");
  EXPECT_EQ(event("“Oak Cup”]"), "Oak Cup");
  EXPECT_EQ(event("\"Oak Cup"), "Oak Cup");
}

TEST(PgnSyntax, WhatIsNotClosedDoesNotSwallowTheNextGame) {
  for (const std::string movetext : {"1. e4 {oops e5 1-0", "1. e4 {oops", "1. e4 (1. c4 e5 1-0"}) {
    const Reading reading = read(game("1-0", movetext) + next_game());
    EXPECT_THAT(moves_of(reading), ElementsAre("e4", "d4 d5"));
    EXPECT_THAT(codes_of(reading), ElementsAre(testing::StartsWith("unclosed_")));
  }
  EXPECT_THAT(moves_of(read(game("*", "1. e4 {as in\n[Event \"Elm Cup\"]\n} e5 *"))), ElementsAre("e4 e5"));
}

TEST(PgnSyntax, EachOfManyUnclosedCommentsEndsAtItsOwnGame) {
  const std::string open = game("1-0", "1. e4 {oops {again");
  EXPECT_THAT(moves_of(read(open + open + next_game() + open)), ElementsAre("e4", "e4", "d4 d5", "e4"));
  EXPECT_THAT(moves_of(read(game("*", "1. e4 {a {b} e5 *"))), ElementsAre("e4 e5"));
}

TEST(PgnSyntax, TextBetweenGamesIsAFindingAndNoRecord) {
  const Reading reading = read(next_game() + "Sent from my phone\n[image]\n\n\uFEFF" + next_game() + "\x1A");
  EXPECT_EQ(reading.claims.size(), 2U);
  EXPECT_THAT(codes_of(reading), ElementsAre("text_between_games"));
  EXPECT_EQ(reading.findings[0].line, 11U);
}

TEST(PgnSyntax, SevillasSecondTagsBelongToTheSameGame) {
  const Reading reading = read(game("1-0",
                                    "{[%SevillaID \"7\"]}\n[Event \"Live Chess\"] [White\n\"ann7\"] [WhiteElo \"900\"] "
                                    "[Termination\n\"ann7 won on time\"]  1. e4 e5 1-0\n1-0") +
                               next_game());
  EXPECT_THAT(moves_of(reading), ElementsAre("e4 e5", "d4 d5"));
  EXPECT_EQ(reading.player_names.size(), 2U);
  EXPECT_EQ(reading.claims[0].ending, Ending::time);
  EXPECT_EQ(reading.claims[0].player_rating, 0);
  EXPECT_THAT(reading.wordings[0].raw, testing::HasSubstr("Live Chess"));
}

TEST(PgnSyntax, AFileCutShortIsNoticed) {
  EXPECT_THAT(codes_of(read(next_game() + "[Event \"Grove\"]\n[White \"Al")), ElementsAre("reject truncated_record"));
  EXPECT_THAT(codes_of(read(game("1-0", "1. e4 e5 2."))), ElementsAre("unfinished_record"));
}

TEST(PgnSyntax, ARejectKeepsItsOwnBytes) {
  const std::string bad = replaced(game("*", "*"), "Alder", "M\xF6we" + std::string(3000, 'e'));
  const Reading reading = read(next_game() + bad + next_game());
  EXPECT_EQ(reading.claims.size(), 2U);
  EXPECT_THAT(codes_of(reading), ElementsAre("legacy_encoding", "reject name_too_long"));
  EXPECT_EQ(reading.rejects[0].line, 11U);
  EXPECT_EQ(reading.rejects[0].bytes + "\n\n", bad);
}

TEST(PgnSyntax, RecordsPastALimitAreRejectedAlone) {
  const Reading deep = read(game("*", std::string(300, '(') + std::string(300, ')') + " *") + next_game());
  EXPECT_THAT(codes_of(deep), ElementsAre("reject variations_too_deep"));
  EXPECT_THAT(moves_of(deep), ElementsAre("d4 d5"));

  const std::string lines(limits::game_bytes + 3 * limits::megabyte, '\n');
  const auto readings = stretches_of(next_game() + game("*", "{" + lines + "} *") + next_game());
  ASSERT_EQ(readings.size(), 3U);
  EXPECT_THAT(codes_of(readings[1]), ElementsAre("reject record_too_large"));
  EXPECT_EQ(readings[2].claims.at(0).line, lines.size() + 21);
}

TEST(PgnSyntax, Utf16IsReadLikeAnyOtherText) {
  std::string wide = "\xFF\xFE";
  for (const char c : replaced(next_game(), "Alder", "M\xF6we")) {
    wide += {c, '\0'};
  }
  EXPECT_EQ(read(wide).player_names.at(0).name, "Möwe, Ann");
}

TEST(PgnSyntax, ThreadsAndStretchesChangeNothing) {
  for (const std::string& one : {game("1-0", "1. e4 {" + std::string(400, 'x') + "} 1-0"),
                                 game("1-0", "", "[Note \"" + std::string(400, 'x') + "\"] ")}) {
    std::string text;
    for (int i = 0; i < 12'000; ++i) {
      text += one;
    }
    const auto alone = stretches_of(text, 1);
    const auto together = stretches_of(text, 2);
    ASSERT_GT(alone.size(), 5U);
    ASSERT_EQ(together.size(), alone.size());
    std::uint32_t line = 1;
    for (std::size_t i = 0; i < alone.size(); ++i) {
      EXPECT_EQ(together[i].claims, alone[i].claims);
      for (const Claim& claim : alone[i].claims) {
        ASSERT_EQ(std::exchange(line, line + 10), claim.line);
      }
    }
    EXPECT_EQ(line, 120'001U);
  }
}

TEST(PgnSyntax, IsToldByItsContent) {
  EXPECT_TRUE(is_pgn("From: Ann\n\n" + next_game()));
  EXPECT_TRUE(is_pgn("1. e4 e5 *"));
  EXPECT_FALSE(is_pgn("[remote \"origin\"]\nurl = x\n"));
  EXPECT_FALSE(is_pgn("1. Alder, Ann  2105  4.5\n"));
}

}  // namespace
}  // namespace walkover::pgn
