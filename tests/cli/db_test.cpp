#include <gmock/gmock.h>

#include "db/migrate.hpp"
#include "support/run_walkover.hpp"
#include "support/temporary_folder.hpp"
#include "support/test_database.hpp"

namespace walkover {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class PrivateDb : public testing::Test {
 protected:
  void TearDown() override { run_walkover({"db", "stop"}, user); }

  std::string status() const { return run_walkover({"db", "status", "--format", "csv"}, user).out; }

  TemporaryFolder home;
  Surroundings user{.environment = {{"HOME", home.path()}}};
};

TEST_F(PrivateDb, TwoFirstRunsShareOneServer) {
  WalkoverProcess first({"db", "migrate"}, user);
  const Finished second = run_walkover({"db", "migrate"}, user);
  EXPECT_EQ(second.status, 0) << second.err;
  EXPECT_EQ(first.wait().status, 0);
  EXPECT_THAT(status(), HasSubstr("private,running"));

  Surroundings typing = user;
  typing.input = "SELECT current_database();";
  EXPECT_EQ(run_walkover({"db", "shell", "--", "-XAt"}, typing).out, "walkover\n");

  EXPECT_EQ(run_walkover({"db", "stop"}, user).err, "Stopped the private server.\n");
  EXPECT_THAT(status(), HasSubstr("private,stopped"));
}

TEST_F(PrivateDb, StatusNamesTheHomeAndCreatesNothing) {
  EXPECT_THAT(status(), AllOf(HasSubstr("not created"), HasSubstr(home.path() / ".local/share/walkover")));
  user.environment["XDG_DATA_HOME"] = home.path() / "data";
  EXPECT_THAT(status(), HasSubstr(home.path() / "data/walkover"));
  user.environment["WALKOVER_HOME"] = home.path() / "own";
  EXPECT_THAT(status(), HasSubstr(home.path() / "own"));
  EXPECT_TRUE(std::filesystem::is_empty(home.path()));
}

TEST_F(PrivateDb, SaysWhenPostgresqlIsMissing) {
  user.environment["WALKOVER_PG_BIN"] = home.path();
  const Finished run = run_walkover({"db", "url"}, user);
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.err, HasSubstr("install the package postgresql"));
}

TEST(NamedDb, TheOptionOutranksTheEnvironment) {
  const TestDatabase named;
  const TestDatabase other;
  const Surroundings user{.environment = {{"WALKOVER_DB", other.url()}}};
  EXPECT_EQ(run_walkover({"--db", named.url(), "db", "migrate"}, user).status, 0);
  Database database = named.open();
  EXPECT_NO_THROW(require_current(database));
  EXPECT_THAT(run_walkover({"db", "status", "--format=json"}, user).out,
              AllOf(HasSubstr("\"schema\": 0"), HasSubstr(other.name())));
}

TEST(NamedDb, ADryRunDoesNotMigrateAnOlderSchema) {
  const TestDatabase named;
  Database database = named.open();
  SchemaFiles older{.migrations = builtin_schema().migrations};
  older.migrations.pop_back();
  migrate(database, older);

  const Surroundings user{.environment = {{"WALKOVER_DB", named.url()}}};
  for (const std::vector<std::string>& words : std::vector<std::vector<std::string>>{
           {"reconcile", "--dry-run"}, {"sources", "reread", "--dry-run"}, {"events", "exclude", "1", "--dry-run"}}) {
    const Finished run = run_walkover(words, user);
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.err, HasSubstr("run `walkover db migrate`"));
  }
  Transaction transaction(database, Access::read);
  EXPECT_EQ(schema_version(transaction), older.migrations.size());
}

TEST(NamedDb, NeverShowsThePassword) {
  const Surroundings user{.environment = {{"WALKOVER_DB", test_server().url() + "&password=sesame"}}};
  for (const char* command : {"url", "status"}) {
    EXPECT_THAT(run_walkover({"db", command}, user).out,
                AllOf(HasSubstr("dbname='walkover'"), Not(HasSubstr("sesame"))));
  }
}

}  // namespace
}  // namespace walkover
