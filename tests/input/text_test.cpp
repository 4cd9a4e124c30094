#include "input/text.hpp"

#include <gmock/gmock.h>

#include "input/sha256.hpp"

namespace walkover {
namespace {

TEST(Text, TrimTakesInvisibleCharactersToo) {
  EXPECT_EQ(trim("\uFEFF \u00A0Åsa Alder\u200F\r\n"), "Åsa Alder");
  EXPECT_EQ(trim(" \t"), "");
}

TEST(Text, PlainGivesAsciiSignsAndDigits) {
  EXPECT_EQ(plain("\u200F+/−\u200F ١–٠\u00A0½ １"), "+/- 1-0 ½ 1");
}

TEST(Text, FoldDropsCaseAndAccents) {
  EXPECT_EQ(fold("  WEIß  Não Łódź ЧЁРНЫЕ"), "weiss nao lodz черные");
  EXPECT_EQ(fold_words("(W.O.) didn’t"), "w o didn t");
}

TEST(Text, LinesEndInAnyOfThreeWays) {
  EXPECT_THAT(split_lines("a\r\nb\rc\n\nd"), testing::ElementsAre("a", "b", "c", "", "d"));
  std::string text;
  for (int i = 0; i < 1000; ++i) {
    text += "a\r\nb\rc\n\n";
  }
  EXPECT_EQ(count_line_ends(text), 4000U);
}

TEST(Text, InvalidSequencesAreNoCharacters) {
  for (std::string_view bytes : {"\xC0\x80", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xE2\x82", "\x80"}) {
    EXPECT_EQ(take_character(bytes), no_character);
  }
}

TEST(Text, ExcerptIsOneShortLine) {
  EXPECT_EQ(excerpt("é\n\x1B[1mlong", 5), "é  [1...");
}

TEST(Sha256, GivesThePublishedHash) {
  EXPECT_EQ(sha256("abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
}

TEST(Text, ReadsADecimalWithAPointOrAComma) {
  EXPECT_EQ(decimal_number("4.5"), 4.5);
  EXPECT_EQ(decimal_number("4,5"), 4.5);
  EXPECT_EQ(decimal_number(".5"), 0.5);
  EXPECT_EQ(decimal_number("-1"), -1);
  for (const char* text : {"", "-", "1e3", "inf", "nan", "1.5.0", "4 ", "+1"}) {
    EXPECT_EQ(decimal_number(text), std::nullopt) << text;
  }
}

TEST(Text, SplitsAtAnySeparatorAndLeavesOutEmptyParts) {
  EXPECT_EQ(split_at(";Alder|;Ben Birch;", ";|"), (std::vector<std::string_view>{"Alder", "Ben Birch"}));
  EXPECT_TRUE(split_at("", " ").empty());
}

}  // namespace
}  // namespace walkover
