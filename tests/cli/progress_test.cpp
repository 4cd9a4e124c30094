#include "cli/output.hpp"

#include <gtest/gtest.h>

#include "report/printable.hpp"

namespace walkover {
namespace {

TEST(Progress, ShowsTheShareAndTheEndOfTheLabel) {
  EXPECT_EQ(progress_line("inbox/2026/round1.pgn", 1, 4, 46), "[######                  ]  25% ...round1.pgn");
  EXPECT_EQ(progress_line("a\n", 9, 4, 80), "[########################] 100% a\\n");
  EXPECT_EQ(progress_line("Reconciling", 9, 0, 80), "Reconciling");
}

TEST(Progress, NeverReachesTheLastColumn) {
  for (std::size_t columns = 1; columns < 60; ++columns) {
    EXPECT_LT(display_width(progress_line("全国象棋锦标赛/第一轮.pgn", 1, 2, columns)), columns);
  }
}

TEST(Progress, StaysOutOfLogs) {
  testing::internal::CaptureStderr();
  ProgressBar().show("round1.pgn", 1, 2);
  EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
}

}  // namespace
}  // namespace walkover
