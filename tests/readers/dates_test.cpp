#include "readers/dates.hpp"

#include <gmock/gmock.h>

namespace walkover {
namespace {

using testing::ElementsAre;

/// The dates, followed by the codes of the findings.
std::vector<std::string> dates_in(const std::vector<std::string>& texts, DateOrder usual = DateOrder::unknown) {
  std::vector<WrittenDate> written;
  written.reserve(texts.size());
  for (const std::string& text : texts) {
    written.push_back({text, 1, usual});
  }
  std::vector<Finding> findings;
  std::vector<std::string> said;
  for (const Date& date : read_dates(written, findings)) {
    said.push_back(date.text());
  }
  for (const Finding& finding : findings) {
    said.push_back(finding.code);
  }
  return said;
}

TEST(Dates, ReadsEveryFormThatHasOneMeaning) {
  for (const char* text :
       {"2024/03/05", "2024-3-5", "20240305", "05.03.2024", "5. 3. 2024", "March 5, 2024", "5th Mar 2024",
        "5. März 2024", "5 марта 2024", "2024 Mar 5", "2024-03-05T14:30:00", "Tuesday, 5 March 2024 14:30"}) {
    EXPECT_THAT(dates_in({text}), ElementsAre("2024-03-05")) << text;
  }
  EXPECT_THAT(dates_in({"24/09/2010"}), ElementsAre("2010-09-24"));
  EXPECT_THAT(dates_in({"09-24-2010"}), ElementsAre("2010-09-24"));
}

TEST(Dates, AShortYearTakesTheOrderThatFallsWithinTheEvent) {
  const auto round_on = [](const std::string& text, const std::string& first_day, const std::string& last_day) {
    return dates_in({text, first_day, last_day}, DateOrder::year_month_day).front();
  };
  EXPECT_EQ(round_on("19/11/23", "2023-11-19", "2023-11-19"), "2023-11-19");
  EXPECT_EQ(round_on("11/19/23", "2023-11-18", "2023-11-20"), "2023-11-19");
  EXPECT_EQ(round_on("19/11/23", "2023-11-01", ""), "2023-11-19");
  EXPECT_EQ(round_on("23.10.22", "2023-10-22", "2023-10-22"), "2023-10-22");
  EXPECT_EQ(round_on("23.10.22", "2022-10-23", "2022-10-23"), "2022-10-23");
  EXPECT_EQ(round_on("19/11/23", "", ""), "2019-11-23");
}

TEST(Dates, KeepsUnknownPartsUnknown) {
  EXPECT_THAT(dates_in({"2014/00/00", "2014.06.??", "1978", "0000.00.00", "????.??.??", ""}),
              ElementsAre("2014", "2014-06", "1978", "", "", ""));
}

TEST(Dates, ReportsADayAndMonthThatCannotBeToldApart) {
  EXPECT_THAT(dates_in({"01/03/2026", "02/03/2026"}), ElementsAre("2026", "2026", "ambiguous_date"));
}

TEST(Dates, OneDateSettlesTheOrderOfItsForm) {
  EXPECT_THAT(dates_in({"11/8/2021", "11/28/2021"}), ElementsAre("2021-11-08", "2021-11-28"));
}

TEST(Dates, TheEventsSpanSettlesShortYears) {
  EXPECT_THAT(dates_in({"10.09.13", "10.09.17"}), ElementsAre("2010-09-13", "2010-09-17"));
  EXPECT_THAT(dates_in({"25.02.2011", "27.02.2011", "11.25.02"}),
              ElementsAre("2011-02-25", "2011-02-27", "2011-02-25"));
}

TEST(Dates, TakesTheFormatsOwnOrderWhereItFits) {
  EXPECT_THAT(dates_in({"01/03/2026"}, DateOrder::day_month_year), ElementsAre("2026-03-01"));
  EXPECT_THAT(dates_in({"01/23/2026"}, DateOrder::day_month_year), ElementsAre("2026-01-23"));
}

TEST(Dates, ReportsWhatIsNoDate) {
  EXPECT_THAT(dates_in({"soon", "2026-02-30"}), ElementsAre("", "", "unreadable_date", "unreadable_date"));
}

TEST(Dates, ABirthYearNeedsFourDigits) {
  EXPECT_EQ(read_birth_year("01.02.1987"), 1987);
  EXPECT_EQ(read_birth_year("1969/00/00"), 1969);
  EXPECT_EQ(read_birth_year("01.02.87"), 0);
}

}  // namespace
}  // namespace walkover
