#include "report/printable.hpp"

#include <gtest/gtest.h>

namespace walkover {
namespace {

std::string isolated(const std::string& text) {
  return "\u2068" + text + "\u2069";
}

TEST(Printable, SpellsOutWhatATerminalWouldObey) {
  EXPECT_EQ(printable("Zoë\x1b[2J\n\t\r\x7f"), "Zoë\\x1b[2J\\n\\t\\x0d\\x7f");
  EXPECT_EQ(printable("\u009b \u202eabc\u202c"), "\\u009b \\u202eabc\\u202c");
  EXPECT_EQ(printable(std::string("\0 \xff \xe2\x82", 6)), "\\x00 \\xff \\xe2\\x82");
}

TEST(Printable, KeepsAResultOutsideRightToLeftNames) {
  const std::string white = "سالم، أحمد";
  const std::string black = "ليلى حسن";
  const std::string shown = printable(white + " +/- " + black);
  EXPECT_EQ(shown, isolated(white) + " +/- " + isolated(black));
  EXPECT_EQ(printable(shown), shown);
}

TEST(Printable, MarksAndIsolatesTakeNoRoom) {
  EXPECT_EQ(display_width(printable("حَسَن")), 3U);
  EXPECT_EQ(display_width("\u1100\u1161\u11a8"), 2U);
}

}  // namespace
}  // namespace walkover
