// Small files whose readings would be vast, because one part of them is repeated for each row.
#include <gmock/gmock.h>

#include "support/repeated.hpp"
#include "table_sample.hpp"

namespace walkover {
namespace {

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

TEST(TableLimits, JsonIsMeasuredBeforeItIsParsed) {
  EXPECT_THAT(read_table("[\"roundOutcomes\"," + std::string(4'000'000, '[')).refusal,
              StartsWith("table_too_large: the table has more than 4000000 values"));
}

}  // namespace
}  // namespace walkover
