#include "model/date.hpp"

#include <gtest/gtest.h>

namespace walkover {
namespace {

TEST(Date, KeepsOnlyThePartsThatExist) {
  EXPECT_EQ(Date::from_parts(2024, 2, 29).text(), "2024-02-29");
  EXPECT_EQ(Date::from_parts(2026, 2, 29).text(), "2026-02");
  EXPECT_EQ(Date::from_parts(2026, 0, 12).text(), "2026");
  EXPECT_EQ(Date::from_parts(0, 3, 1).text(), "");
}

TEST(Date, APartialDateSpansItsDays) {
  EXPECT_EQ(Date::from_parts(1970, 1, 2).first_day(), 1);
  EXPECT_EQ(Date::from_day(Date::from_parts(2024, 2, 0).last_day()).text(), "2024-02-29");
  EXPECT_EQ(Date::from_day(Date::from_parts(1851, 0, 0).first_day()).text(), "1851-01-01");
  EXPECT_EQ(Date::from_day(Date::from_parts(1851, 0, 0).last_day()).text(), "1851-12-31");
}

}  // namespace
}  // namespace walkover
