#include <fmt/core.h>
#include <gmock/gmock.h>

#include "cli/command.hpp"
#include "support/run_walkover.hpp"
#include "support/temporary_folder.hpp"
#include "support/workshop.hpp"

namespace walkover {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Two rounds in which `+` may be a win over the board or by forfeit.
std::string signed_table(const std::string& event, const std::string& first_name) {
  return fmt::format("{0}\n1,{1} Alder,2w+,3z=\n2,{1} Birch,1z-,4w-\n3,{1} Cedar,4w-,1w=\n4,{1} Damson,3z+,2z+\n",
                     event, first_name);
}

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

TEST(Profiles, InferPrintsADraftThatReadsTheFileWithoutAQuestion) {
  const TemporaryFolder folder;
  const std::string table = folder.write("table.csv", signed_table("Spring Open", "Ann"));
  const Finished drafted = run_walkover({"profiles", "infer", table});
  EXPECT_EQ(drafted.status, exit_done);
  EXPECT_THAT(drafted.out, HasSubstr("# A guess: '+' is taken for a win over the board."));
  EXPECT_THAT(drafted.out, HasSubstr("in 2 rounds, the opponents of 4 games name each other."));
  const std::string profile = folder.write("mine.yaml", drafted.out);
  EXPECT_EQ(run_walkover({"check", "--fail-on", "review", "--profile", profile, table}).status, exit_done);
  EXPECT_NE(run_walkover({"check", "--fail-on", "review", table}).status, exit_done);

  const Finished known =
      run_walkover({"profiles", "infer", folder.write("known.csv", "White,Black,Result\nA,B,1-0\n")});
  EXPECT_EQ(known.out, "");
  EXPECT_THAT(known.err, HasSubstr("is read as results already"));
}

TEST(Profiles, AnUncertainReadingIsOneItemAndItsAcceptanceCoversLaterFiles) {
  Workshop workshop;
  const auto verdicts = [&workshop] {
    return workshop.lines("SELECT rated, count(*) FROM chess.games GROUP BY rated ORDER BY rated::text");
  };
  workshop.import("spring.csv", signed_table("Spring Open", "Ann"));
  EXPECT_THAT(verdicts(), ElementsAre("hold|4"));
  const Lines items = workshop.lines("SELECT DISTINCT item_id FROM chess.review_queue");
  ASSERT_EQ(items.size(), 1);

  const Finished accepted =
      run_walkover({"decide", "--db", workshop.database().url(), "--finding", items[0], "--why", "played games"});
  EXPECT_EQ(accepted.status, exit_done) << accepted.err;
  EXPECT_THAT(verdicts(), ElementsAre("yes|4"));
  workshop.import("autumn.csv", signed_table("Autumn Cup", "Zoltan"));
  EXPECT_THAT(verdicts(), ElementsAre("yes|8"));
}

TEST(Profiles, AProfileHasTheLimitOfAnyOtherConfiguration) {
  const TemporaryFolder folder;
  const Finished run = run_walkover({"profiles", "show", folder.write("big.yaml", std::string(3U << 20U, '#'))});
  EXPECT_THAT(run.err, HasSubstr("is larger than 2 MB"));
}

}  // namespace
}  // namespace walkover
