#include <fmt/core.h>
#include <gmock/gmock.h>

#include "readers/table/table_sample.hpp"

namespace walkover {
namespace {

/// The lines of the findings about an id, in a PGN file, a TRF file and a list of results that each have it twice.
std::vector<std::uint32_t> lines_reported(const std::string& id) {
  const std::string record = fmt::format("[White \"Alder\"]\n[Black \"Birch\"]\n[WhiteFideId \"{}\"]\n\n1-0\n\n", id);
  std::vector<std::uint32_t> lines;
  for (const std::string& bytes :
       {record + record,
        fmt::format("012 Grove Open\n001    1      {0:<43}{2:>11}\n001    2      {1:<43}{2:>11}\n", "Alder", "Birch",
                    id),
        fmt::format("White;Black;Result;White FIDE ID\nElm;Fir;1-0;\nAlder;Birch;1-0;{0}\nCedar;Elm;0-1;{0}\n", id)}) {
    const TableSample sample = read_table(bytes);
    EXPECT_EQ(sample.reading.player_names.at(0).fide_id, 0) << bytes;
    for (const Finding& finding : sample.reading.findings) {
      if (finding.code == "invalid_fide_id") {
        EXPECT_THAT(finding.message, testing::HasSubstr(id));
        lines.push_back(finding.line);
      }
    }
  }
  return lines;
}

TEST(FideId, OneThatIsNotValidIsReportedOnceWithItsLineInEveryFormat) {
  for (const char* id : {"99O100011", "9.901E+08", "1234"}) {
    EXPECT_THAT(lines_reported(id), testing::ElementsAre(1, 2, 3)) << id;
  }
}

TEST(FideId, TheUsualSignsForNoIdAreNotReported) {
  for (const char* id : {"", "0", "?", "-"}) {
    EXPECT_THAT(lines_reported(id), testing::IsEmpty()) << id;
  }
}

}  // namespace
}  // namespace walkover
