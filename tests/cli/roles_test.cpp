#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include "support/night.hpp"

namespace walkover {
namespace {

using testing::HasSubstr;
using testing::Not;
namespace fs = std::filesystem;

int free_port() {
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  const int listener = socket(AF_INET, SOCK_STREAM, 0);
  const bool found = bind(listener, reinterpret_cast<sockaddr*>(&address), size) == 0 &&
                     getsockname(listener, reinterpret_cast<sockaddr*>(&address), &size) == 0;
  close(listener);
  return found ? ntohs(address.sin_port) : throw std::runtime_error("no port is free");
}

/// A server with default settings that asks for passwords over TCP, set up as the manual says for a shared database.
class Roles : public testing::Test {
 protected:
  Roles() {
    start();
    server.stop();
    std::ofstream(home.path() / "server/data/pg_hba.conf")
        << "local all all trust\nhost all all 127.0.0.1/32 scram-sha-256\n";
    start();
    Database database(server.url());
    Transaction transaction(database);
    transaction.execute(R"(
      CREATE ROLE ratings LOGIN PASSWORD 'owl-secret';
      CREATE ROLE auditor LOGIN PASSWORD 'fox-secret';
      ALTER ROLE auditor SET default_transaction_read_only = on;
      REVOKE TEMPORARY ON DATABASE walkover FROM PUBLIC;
      GRANT TEMPORARY ON DATABASE walkover TO ratings;
      CREATE SCHEMA chess AUTHORIZATION ratings;
      CREATE SCHEMA walkover AUTHORIZATION ratings;
      GRANT USAGE ON SCHEMA chess, walkover TO auditor;
      ALTER DEFAULT PRIVILEGES FOR ROLE ratings IN SCHEMA chess, walkover GRANT SELECT ON TABLES TO auditor)");
    transaction.commit();
    fs::copy(WALKOVER_ROOT "/examples", folder.path() / "inbox");
  }
  ~Roles() override { server.stop(); }

  void start() const {
    server.start([](std::string_view /*message*/) {});
  }
  std::string url(const std::string& user) const {
    return "postgresql://" + user + "@127.0.0.1:" + std::to_string(port) + "/walkover";
  }
  std::vector<std::string> job(const std::string& user) const {
    const std::string text = "database: " + url(user) + "\nsources: inbox\nrest_seconds: 0\nmetrics: night.prom\n";
    return {"run", folder.write("job.yaml", text), "--verbose"};
  }

  TemporaryFolder home;
  TemporaryFolder folder;
  const int port = free_port();
  PrivateServer server{home.path(),
                       {.settings = {"listen_addresses=127.0.0.1"}, .outlives_caller = false, .port = port}};
};

TEST_F(Roles, AnOwnerWithAPasswordRunsTheJobAndAReaderEveryReport) {
  const std::string passwords = folder.write("pgpass", "127.0.0.1:*:walkover:ratings:owl-secret\n");
  fs::permissions(passwords, fs::perms::owner_read);
  const Surroundings owner{.environment = {{"PGPASSFILE", passwords}}};
  const Finished first = run_walkover(job("ratings"), owner);
  ASSERT_EQ(first.status, 0) << first.err;
  folder.write("inbox/more.pgn", pgn({{}, {std::string(3000, 'x')}}));
  const Finished second = run_walkover(job("ratings"), owner);
  ASSERT_EQ(second.status, 3) << second.err;

  const Surroundings reader{.environment = {{"WALKOVER_DB", url("auditor")}, {"PGPASSWORD", "fox-secret"}}};
  for (const std::vector<std::string>& report :
       std::vector<std::vector<std::string>>{{"review"},
                                             {"explain", "3"},
                                             {"changes", "--since", "0", "--new"},
                                             {"runs", "list"},
                                             {"runs", "show", "1"},
                                             {"rejects", "list"},
                                             {"sources", "list"},
                                             {"sources", "show", "1"},
                                             {"events", "list"},
                                             {"events", "show", "1"},
                                             {"players", "list"},
                                             {"players", "show", "1"},
                                             {"players", "suggest"},
                                             {"db", "status"},
                                             {"audit"},
                                             {"audit", "--by", "federation"},
                                             {"audit", "--html", "-", "--event", "1"},
                                             {"export", "--format", "pgn"},
                                             {"export", "--format", "trf", "--event", "1", "--rated"},
                                             {"ratings", "--period", "2026-04"}}) {
    const Finished run = run_walkover(report, reader);
    EXPECT_EQ(run.status, 0) << report[0] << ": " << run.err;
  }
  const Finished refused = run_walkover({"import", folder.path() / "inbox"}, reader);
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.err, HasSubstr("connect as a role that may do this"));
}

TEST_F(Roles, APasswordIsNeverShownOrStored) {
  const Finished right = run_walkover(job("ratings:owl-secret"));
  EXPECT_EQ(right.status, 0) << right.err;
  const std::string metrics = content_of(folder.path() / "night.prom");
  const Finished wrong = run_walkover(job("ratings:bad-secret"));
  EXPECT_THAT(wrong.err, HasSubstr("password authentication failed"));
  const Finished mistyped = run_walkover({"run", folder.write("job.yaml", "database:" + url("a:owl-secret") + ": x")});
  EXPECT_EQ(mistyped.status, 1);

  Database database(server.url());
  Transaction transaction(database, Access::read);
  const auto stored = transaction.value<std::string>("SELECT schema_to_xml('walkover', true, false, '')");
  EXPECT_THAT(stored, HasSubstr("spring-open.pgn"));
  for (const std::string& text : {right.out, right.err, wrong.err, mistyped.err, metrics, stored}) {
    EXPECT_THAT(text, Not(HasSubstr("secret")));
  }
}

TEST_F(Roles, AServerThatStaysDownIsTriedOnlySoOften) {
  server.stop();
  const Finished run = run_walkover(job("ratings:owl-secret"));
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.err, HasSubstr("cannot reach the database"));
  EXPECT_THAT(content_of(folder.path() / "night.prom"), HasSubstr("walkover_last_run_exit_status 1\n"));
}

}  // namespace
}  // namespace walkover
