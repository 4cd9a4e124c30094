#include <csignal>
#include <random>

#include "support/night.hpp"

namespace walkover {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
namespace fs = std::filesystem;

const std::string first_table = trf({{"Alder", "2 w 1"}, {"Birch", "1 b 0"}});

/// Enough games that the load takes the keys and indexes off the tables and builds them again.
std::string many_games() {
  std::vector<Record> records;
  for (int i = 0; i < 5200; ++i) {
    const auto name = [&](const char* side) { return side + std::to_string(i); };
    records.push_back({name("white"), name("black"), "1-0", "1", "1. e4 e5", "Arena " + std::to_string(i / 50)});
  }
  records.push_back({std::string(3000, 'x')});
  return pgn(records);
}

/// A database with one game, and a job that corrects that game, loads many more and rejects one.
class Faults : public Night {
 protected:
  Faults() {
    workshop.import("inbox/table.trf", first_table);
    write("inbox/table.trf", trf({{"Alder", "2 w +"}, {"Birch", "1 b -"}}));
    write("inbox/games.pgn", many_games());
    before = snapshot();
    schema = definitions();
  }

  Lines snapshot() const {
    return workshop.lines(
        "SELECT (SELECT count(*) FROM chess.games), (SELECT count(*) FROM chess.claims), (SELECT count(*) FROM "
        "chess.players), (SELECT count(*) FROM chess.sources), (SELECT count(*) FROM chess.rejects), (SELECT count(*) "
        "FROM chess.changes), (SELECT result FROM chess.games WHERE game_id = 1)");
  }

  Lines definitions() const {
    return workshop.lines(
        "SELECT pg_get_constraintdef(oid) || convalidated FROM pg_constraint WHERE connamespace = "
        "'walkover'::regnamespace UNION ALL SELECT pg_get_indexdef(indexrelid) || indisvalid FROM pg_index JOIN "
        "pg_class "
        "ON oid = indrelid WHERE relnamespace = 'walkover'::regnamespace ORDER BY 1");
  }

  void expect_as_before() const {
    EXPECT_EQ(snapshot(), before);
    EXPECT_EQ(definitions(), schema);
  }

  void expect_finished() const {
    EXPECT_EQ(snapshot(), after);
    EXPECT_EQ(definitions(), schema);
  }

  void expect_next_run_finishes() const {
    const Finished run = walkover(command);
    EXPECT_TRUE(run.status == 3 || run.status == 0) << run.err;
    expect_finished();
  }

  /// The job, held up at its first write to a table.
  struct Halted {
    Halted(const Faults& test, const std::string& table) : database(test.workshop.database().open()) {
      blocker.emplace(database).execute("LOCK walkover." + table + " IN SHARE MODE");
      process.emplace(test.command, test.surroundings());
      const std::string waiting =
          "SELECT pid FROM pg_locks WHERE NOT granted AND mode = 'RowExclusiveLock' AND "
          "relation = 'walkover." +
          table + "'::regclass";
      await([&] { return !(backend = test.workshop.lines(waiting)).empty(); });
    }

    Database database;
    std::optional<Transaction> blocker;
    std::optional<WalkoverProcess> process;
    Lines backend;
  };

  const std::vector<std::string> command = job("sources: inbox");
  const Lines after = {"5201|5204|10402|3|1|1|+/-"};
  Lines before;
  Lines schema;
};

TEST_F(Faults, SigkillAtEachStepLeavesAllAsItWas) {
  // The first write; without the indexes; with the rows in place; row by row; the last write.
  for (const char* table : {"runs", "rejects", "changes", "claims", "counters"}) {
    SCOPED_TRACE(table);
    Halted halted(*this, table);
    kill(halted.process->id(), SIGKILL);
    EXPECT_EQ(halted.process->wait().status, 128 + SIGKILL);
    // Although its statement is still held up, the dead run gives up the writers' lock.
    await([&] { return workshop.lines("SELECT FROM pg_locks WHERE pid = " + halted.backend[0]).empty(); });
    expect_as_before();
  }
  expect_next_run_finishes();
}

TEST_F(Faults, SigkillAtAnyMomentLeavesAllOrNothing) {
  std::mt19937 random(5);
  for (int pause = 10; snapshot() == before; pause += pause / 4 + static_cast<int>(random() % 20)) {
    EXPECT_EQ(definitions(), schema);
    WalkoverProcess process(command, surroundings());
    std::this_thread::sleep_for(std::chrono::milliseconds(pause));
    kill(process.id(), SIGKILL);
    const Finished run = process.wait();
    ASSERT_TRUE(run.status == 128 + SIGKILL || run.status == 3) << run.err;
  }
  expect_finished();
  expect_next_run_finishes();
}

TEST_F(Faults, CtrlCAndSigtermStopItWithAWord) {
  for (const int number : {SIGINT, SIGTERM}) {
    // A test run in the background inherits an ignored SIGINT, which the program would respect.
    const auto inherited = std::signal(number, SIG_DFL);
    Halted halted(*this, "changes");
    std::signal(number, inherited);
    kill(halted.process->id(), number);
    const Finished run = halted.process->wait();
    EXPECT_EQ(run.status, 128 + number);
    EXPECT_THAT(run.err, HasSubstr("walkover: stopped by a signal"));
    halted.blocker.reset();
    expect_as_before();
  }
  expect_next_run_finishes();
}

TEST_F(Faults, AnExportThatIsStoppedLeavesTheOldFileAndNoOther) {
  const std::string file = write("out/games.pgn", "last night's");
  Database database = workshop.database().open();
  Transaction blocker(database);
  blocker.execute("LOCK walkover.pairings");
  WalkoverProcess process({"export", "--format", "pgn", "--output", file}, surroundings());
  const auto files = [&] { return std::distance(fs::directory_iterator(path("out")), {}); };
  await([&] { return files() == 2; });
  kill(process.id(), SIGTERM);
  process.wait();
  EXPECT_EQ(files(), 1);
  EXPECT_EQ(content_of(file), "last night's");
}

TEST_F(Faults, ATerminatedBackendIsAFailureThatTheNextRunMakesUp) {
  for (const char* table : {"rejects", "counters"}) {
    Halted halted(*this, table);
    workshop.lines("SELECT pg_terminate_backend(" + halted.backend[0] + ")");
    const Finished run = halted.process->wait();
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.err, HasSubstr("run the command again"));
    expect_as_before();
  }
  expect_next_run_finishes();
}

TEST_F(Faults, AServerThatCrashesOrRestartsLosesOnlyTheRun) {
  if (on_citus()) {
    GTEST_SKIP() << "the tests did not start this server";
  }
  const PrivateServer& server = test_server();
  for (const bool crash : {true, false}) {
    Halted halted(*this, "changes");
    if (crash) {
      kill(std::stoi(content_of(server.home() / "server/data/postmaster.pid")), SIGQUIT);
      await([&] { return !server.running(); });
    } else {
      // Lest the job run on when the blocker's session happens to end first.
      kill(halted.process->id(), SIGSTOP);
      server.stop();
      kill(halted.process->id(), SIGCONT);
    }
    EXPECT_EQ(halted.process->wait().status, 1);
    server.start([](std::string_view /*message*/) {});
    expect_as_before();
  }
  expect_next_run_finishes();
}

TEST_F(Faults, AFullDiskIsAFailureThatTheNextRunMakesUp) {
  if (on_citus()) {
    GTEST_SKIP() << "the tests did not start this server";
  }
  // Mounting a small disk takes root. /dev/full in place of an empty table's file gives the server the same error.
  for (const std::string table : {"rejects", "changes"}) {
    const fs::path file = test_server().home() / "server/data" /
                          workshop.lines("SELECT pg_relation_filepath('walkover." + table + "')").at(0);
    workshop.lines("SELECT FROM walkover." + table);
    ASSERT_EQ(fs::file_size(file), 0U);
    fs::rename(file, file.string() + ".aside");
    fs::create_symlink("/dev/full", file);
    const Finished run = walkover(command);
    fs::rename(file.string() + ".aside", file);
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.err, HasSubstr("No space left on device (SQLSTATE 53100); free disk space"));
    expect_as_before();
    workshop.lines("TRUNCATE walkover.rejects");
  }
  expect_next_run_finishes();
}

TEST_F(Faults, ASecondImportWaitsSaysSoAndIsCorrect) {
  Halted first(*this, "counters");
  WalkoverProcess second(command, surroundings());
  await([&] { return second.err_so_far().find("waiting for it to finish") != std::string::npos; });
  first.blocker.reset();
  EXPECT_EQ(first.process->wait().status, 3);
  EXPECT_EQ(second.wait().status, 0);
  expect_finished();
  EXPECT_THAT(workshop.lines("SELECT new_files, unchanged_files FROM chess.runs ORDER BY run_id"),
              ElementsAre("1|0", "2|0", "0|2"));
}

TEST_F(Faults, AReaderSeesAllOfARunOrNoneOfIt) {
  WalkoverProcess process(command, surroundings());
  await([&] {
    const Lines seen = snapshot();
    EXPECT_TRUE(seen == before || seen == after) << seen[0];
    return seen != before;
  });
  EXPECT_EQ(process.wait().status, 3);
  expect_finished();
}

TEST_F(Faults, TheServersDurabilityIsLeftAlone) {
  if (on_citus()) {
    GTEST_SKIP() << "Citus allows no trigger on its tables";
  }
  workshop.lines(R"(
    CREATE TABLE public.seen (synchronous_commit text, unlogged_tables bigint);
    CREATE FUNCTION public.note() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
      INSERT INTO public.seen SELECT current_setting('synchronous_commit'), count(*) FROM pg_class WHERE relpersistence = 'u';
      RETURN NULL;
    END $$;
    CREATE TRIGGER note AFTER UPDATE ON walkover.counters EXECUTE FUNCTION public.note())");
  walkover(command);
  EXPECT_THAT(workshop.lines("TABLE public.seen"), ElementsAre("on|0"));
}

}  // namespace
}  // namespace walkover
