#include "db/server/private_server.hpp"

#include <gmock/gmock.h>
#include <unistd.h>

#include <csignal>
#include <fstream>

#include "db/database.hpp"
#include "support/failure.hpp"
#include "support/temporary_folder.hpp"

namespace walkover {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class PrivateServerTest : public testing::Test {
 protected:
  void TearDown() override { server.stop(); }

  std::string start() const {
    return server.start([](std::string_view /*message*/) {});
  }

  std::string ask(std::string_view sql) const {
    Database database(start());
    Transaction transaction(database);
    auto answer = transaction.value<std::string>(sql);
    transaction.commit();
    return answer;
  }

  TemporaryFolder folder;
  // Too long for a socket, and with all that a shell, a URL or a list of hosts would trip on.
  const fs::path home = folder.path() / std::string(110, 'x') / "Zoë's \"chess\", $HOME & 100%";
  const fs::path data = home / "server/data";
  PrivateServer server{home, {.outlives_caller = false}};
};

TEST_F(PrivateServerTest, IsPrivateDurableAndUtf8) {
  EXPECT_FALSE(server.exists());
  EXPECT_EQ(ask("SELECT string_agg(name || '=' || setting, ' ' ORDER BY name) FROM pg_settings "
                "WHERE name IN ('fsync', 'listen_addresses', 'server_encoding', 'synchronous_commit')"),
            "fsync=on listen_addresses= server_encoding=UTF8 synchronous_commit=on");
  for (const fs::path& path : {folder.path(), home, home / "server", home / "server/.s.PGSQL.5432"}) {
    EXPECT_EQ(fs::status(path).permissions() & fs::perms::all, fs::perms::owner_all) << path;
  }
  EXPECT_TRUE(server.running());
  EXPECT_TRUE(server.stop());
  EXPECT_FALSE(server.running());
  EXPECT_FALSE(server.stop());
}

TEST_F(PrivateServerTest, RecoversFromAPowerCut) {
  ask("CREATE TABLE kept AS SELECT 'forfeit' AS word; TABLE kept");
  pid_t postmaster = 0;
  std::ifstream(data / "postmaster.pid") >> postmaster;
  ASSERT_GT(postmaster, 0);
  kill(postmaster, SIGKILL);
  // After the reboot, the old number is another process's.
  for (const fs::path& file : {data / "postmaster.pid", home / "server/.s.PGSQL.5432.lock"}) {
    std::ofstream(file) << getpid() << '\n';
  }
  while (server.running()) {
    usleep(10'000);
  }
  EXPECT_FALSE(server.stop());
  EXPECT_EQ(ask("TABLE kept"), "forfeit");
}

TEST_F(PrivateServerTest, StartsOverAfterAnInterruptedCreation) {
  folder.write(home / "server/unfinished/PG_VERSION", "15\n");
  EXPECT_EQ(ask("SELECT current_database()"), "walkover");
}

TEST_F(PrivateServerTest, LeavesAClusterOfAnotherVersionAlone) {
  folder.write(data / "PG_VERSION", "9.6\n");
  EXPECT_THAT(failure_of([&] { start(); }), HasSubstr("made by PostgreSQL 9, which is not installed"));
  EXPECT_TRUE(fs::exists(data / "PG_VERSION"));
}

TEST_F(PrivateServerTest, PointsToTheLogWhenItCannotStart) {
  server = PrivateServer(home, {.settings = {"no_such_setting=1"}, .outlives_caller = false});
  EXPECT_THAT(failure_of([&] { start(); }), HasSubstr("did not start; see the end of " + home.string()));
}

}  // namespace
}  // namespace walkover
