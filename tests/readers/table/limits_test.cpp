// Small files whose readings would be vast, because one part of them is repeated for each row.
#include <gmock/gmock.h>

#include "support/repeated.hpp"
#include "table_sample.hpp"

namespace walkover {
namespace {

using testing::ElementsAre;
using testing::StartsWith;

TEST(TableLimits, ALabelCountsForEachRow) {
  const std::string header = "White,Black,Result," + std::string(100'000, 'x') + "\n";
  EXPECT_THAT(read_table(header + repeated("A,B,1-0,1\n", 1500), "results").refusal,
              StartsWith("table_too_large: the table has more than 128 MB of text"));
}

TEST(TableLimits, AShortRowCountsAsWideAsItsHeader) {
  const std::string header = "White,Black,Result" + repeated(",x", 1900) + "\n";
  EXPECT_THAT(read_table(header + repeated("A,B,1-0\n", 2200), "results").refusal,
              StartsWith("table_too_large: the table has more than 4000000 cells"));
}

TEST(TableLimits, ALongNameTakesOnlyItsOwnGamesOutOfACrosstable) {
  const std::string name(3000, 'x');
  const TableSample sample =
      read_table("No.;Name;1.Rd;2.Rd;Pts.\n1;Alder;2w1;3b½;1,5\n2;" + name + ";1b0;-1;1\n3;Cedar;-1;1w½;1,5\n");
  EXPECT_THAT(sample.claims(),
              ElementsAre("2 Alder black draw Cedar", "1 Cedar unplayed_win", "2 Cedar white draw Alder"));
  EXPECT_THAT(sample.findings(), testing::IsEmpty());
  ASSERT_EQ(sample.reading.rejects.size(), 1);
  const Reject& reject = sample.reading.rejects[0];
  EXPECT_EQ(std::tie(reject.code, reject.line, reject.bytes), std::tuple("name_too_long", 3U, name + " | 1b0 | -1"));
}

TEST(TableLimits, JsonIsMeasuredBeforeItIsParsed) {
  EXPECT_THAT(read_table("[\"roundOutcomes\"," + std::string(4'000'000, '[')).refusal,
              StartsWith("table_too_large: the table has more than 4000000 values"));
}

}  // namespace
}  // namespace walkover
