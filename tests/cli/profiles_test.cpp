#include <gmock/gmock.h>

#include "cli/command.hpp"
#include "support/run_walkover.hpp"
#include "support/temporary_folder.hpp"

namespace walkover {
namespace {

using testing::HasSubstr;

TEST(Profiles, WhatIsShownCanBeUsedAsAFile) {
  EXPECT_THAT(run_walkover({"profiles", "list"}).out, HasSubstr("chess-results"));
  const TemporaryFolder folder;
  const std::string profile = folder.write("mine.yaml", run_walkover({"profiles", "show", "chess-results"}).out);
  const std::string table = folder.write("table.csv", "No.;Name;1.Rd\n1;Alder;2w+\n2;Birch;1b-\n");
  const Finished run = run_walkover({"profiles", "check", "--format", "csv", profile, table});
  EXPECT_EQ(run.status, exit_done);
  EXPECT_THAT(run.out, HasSubstr("column,1,\"crosstable, column 3\",1.Rd,round 1"));
  EXPECT_THAT(run.out, HasSubstr("cell,2,round 1,2w+,Alder: forfeit_win with white against Birch"));
}

TEST(Profiles, CheckNamesTheCellThatDoesNotFit) {
  const TemporaryFolder folder;
  const Finished run =
      run_walkover({"profiles", "check", "papi", folder.write("table.csv", "No.;Name;1.Rd\n1;Alder;2w+\n")});
  EXPECT_EQ(run.status, exit_rejected);
  EXPECT_THAT(run.err, HasSubstr("table.csv:2: the papi profile does not know cells such as '2w+'"));
}

}  // namespace
}  // namespace walkover
