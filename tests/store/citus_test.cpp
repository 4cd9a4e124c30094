// What only a cluster can do wrong. These tests need WALKOVER_TEST_CITUS.
#include <gmock/gmock.h>

#include "db/distribute.hpp"
#include "support/failure.hpp"
#include "support/files.hpp"
#include "support/workshop.hpp"

namespace walkover {
namespace {

class Cluster : public testing::Test {
 protected:
  void SetUp() override {
    if (!on_citus()) {
      GTEST_SKIP() << "WALKOVER_TEST_CITUS names no coordinator";
    }
  }
};

TEST_F(Cluster, DistributingTwiceChangesNothing) {
  Workshop workshop;
  workshop.import("a.pgn", pgn({{}}));
  const auto before = workshop.state();
  Database database = workshop.database().open();
  EXPECT_FALSE(distribute(database));
  EXPECT_EQ(workshop.state(), before);
}

TEST_F(Cluster, AWorkerThatIsLostBeforeTheCommitLeavesNothingOfTheRun) {
  Workshop workshop;
  workshop.import("a.pgn", pgn({{}}));
  const auto before = workshop.state();
  const TemporaryFolder folder;
  const std::string path = folder.write("b.pgn", pgn({{.event = "Other", .date = "2025.01.01"}}));
  EXPECT_THROW(workshop.run([&](walkover::Run& run) {
    import_files(run, {{{path}}});
    workshop.database().run_on_a_worker(
        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity "
        "WHERE datname = current_database() AND state = 'idle in transaction'");
  }),
               DatabaseError);
  EXPECT_EQ(workshop.state(), before);
  EXPECT_EQ(workshop.import_paths({path}).new_records, 1U);
}

TEST_F(Cluster, NobodyReadsOrWritesWhileAWorkerHasHalfACommit) {
  Workshop workshop;
  workshop.database().run_on_a_worker(
      "BEGIN; SET LOCAL citus.enable_ddl_propagation = off; LOCK walkover.runs IN ROW EXCLUSIVE MODE; "
      "PREPARE TRANSACTION 'half'");
  const auto unfinished = testing::HasSubstr("has not finished an earlier commit");
  EXPECT_THAT(failure_of([&] { workshop.import("a.pgn", pgn({{}})); }), unfinished);
  EXPECT_THAT(failure_of([&] { workshop.rated_twice(); }), unfinished);
  workshop.database().run_on_a_worker("ROLLBACK PREPARED 'half'");
  EXPECT_EQ(workshop.import("a.pgn", pgn({{}})).new_records, 1U);
}

}  // namespace
}  // namespace walkover
