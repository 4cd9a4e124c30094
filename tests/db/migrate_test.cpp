#include "db/migrate.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/failure.hpp"
#include "support/test_database.hpp"

namespace walkover {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class MigrateTest : public testing::Test {
 protected:
  const Migration first{1, "001_games.sql",
                        "CREATE TABLE walkover.games (id int); COMMENT ON TABLE walkover.games IS 'x'"};
  const Migration second{2, "002_round.sql", "ALTER TABLE walkover.games ADD round int"};
  TestDatabase test;
  Database database = test.open();
};

TEST_F(MigrateTest, AppliesEachMigrationOnce) {
  EXPECT_THAT(migrate(database, {.migrations = {first}}), ElementsAre(first.name));
  EXPECT_THAT(migrate(database, {.migrations = {first, second}}), ElementsAre(second.name));
  EXPECT_THAT(migrate(database, {.migrations = {first, second}}), IsEmpty());
  EXPECT_THAT(test.lines("SELECT number, name FROM walkover.migrations ORDER BY 1"),
              ElementsAre("1|001_games.sql", "2|002_round.sql"));
}

TEST_F(MigrateTest, AFailedMigrationLeavesNoTrace) {
  const Migration broken{2, "002_broken.sql", "CREATE TABLE walkover.half (); SELECT nonsense"};
  EXPECT_THAT(failure_of([&] {
                migrate(database, {.migrations = {first, broken}});
              }),
              HasSubstr("002_broken.sql was not applied"));
  EXPECT_THAT(test.lines("SELECT max(number), to_regclass('walkover.half') FROM walkover.migrations"),
              ElementsAre("1|"));
}

TEST_F(MigrateTest, RefusesAnEditedOrUnknownMigration) {
  migrate(database, {.migrations = {first, second}});
  const Migration edited{1, first.name, first.sql + " "};
  EXPECT_THAT(failure_of([&] {
                migrate(database, {.migrations = {edited, second}});
              }),
              HasSubstr("001_games.sql was edited"));
  EXPECT_THAT(failure_of([&] {
                require_current(database, {.migrations = {edited, second}});
              }),
              HasSubstr("was edited"));
  EXPECT_THAT(failure_of([&] { migrate(database, {.migrations = {first}}); }),
              HasSubstr("002_round.sql, which this walkover does"));
}

TEST_F(MigrateTest, DoesNotRepeatWhatWasDoneWhileItWaited) {
  Database other = test.open();
  Transaction holder(other);
  holder.lock();
  const auto let_the_other_finish = [&] {
    holder.commit();
    Database third = test.open();
    migrate(third, {.migrations = {first}});
  };
  EXPECT_THAT(migrate(database, {.migrations = {first, second}}, let_the_other_finish), ElementsAre(second.name));
}

TEST_F(MigrateTest, TellsAReaderWhatToDo) {
  EXPECT_THAT(failure_of([&] { require_current(database, {.migrations = {first}}); }),
              HasSubstr("run `walkover import PATH`"));
  migrate(database, {.migrations = {first}});
  EXPECT_THAT(failure_of([&] {
                require_current(database, {.migrations = {first, second}});
              }),
              HasSubstr("`walkover db migrate`"));
}

TEST_F(MigrateTest, AReadOnlyRoleNeedsOnlyItsGrants) {
  migrate(database, {.migrations = {first}});
  const std::string role = new_role();
  Database reader = test.open(role);
  EXPECT_THAT(failure_of([&] { require_current(reader, {.migrations = {first}}); }), HasSubstr("permission denied"));
  test.lines(fmt::format("GRANT USAGE ON SCHEMA walkover TO {0}; GRANT SELECT ON walkover.migrations TO {0}", role));
  EXPECT_NO_THROW(require_current(reader, {.migrations = {first}}));
}

TEST_F(MigrateTest, WorksForTheOwnerOfTheDatabase) {
  const std::string role = new_role();
  const TestDatabase owned("OWNER " + role);
  Database owner = owned.open(role);
  EXPECT_EQ(migrate(owner).size(), builtin_schema().migrations.size() + 1);
  EXPECT_NO_THROW(require_current(owner));
}

TEST_F(MigrateTest, WorksForTheOwnerOfTheSchema) {
  const std::string role = new_role();
  test.lines("CREATE SCHEMA walkover AUTHORIZATION " + role);
  Database owner = test.open(role);
  EXPECT_THAT(migrate(owner, {.migrations = {first}}), ElementsAre(first.name));
}

/// A database that is up to date, and a later version of the schema with one more view.
class ViewsTest : public MigrateTest {
 protected:
  ViewsTest() { migrate(database); }

  static SchemaFiles with_view(std::string_view query) {
    SchemaFiles schema = builtin_schema();
    schema.views.push_back({"chess.extra", fmt::format("CREATE OR REPLACE VIEW chess.extra AS {}", query)});
    return schema;
  }
};

TEST_F(ViewsTest, OnlyAChangedViewIsAppliedAgainAndReadersAreToldUntilThen) {
  EXPECT_THAT(migrate(database, with_view("SELECT 1 AS a")), ElementsAre("view chess.extra"));
  test.lines("CREATE VIEW public.mine AS SELECT a FROM chess.extra");
  const SchemaFiles changed = with_view("SELECT 2 AS a, 3 AS b");
  EXPECT_THAT(failure_of([&] { require_current(database, changed); }),
              HasSubstr("chess.extra is out of date; run `walkover db migrate`"));
  EXPECT_THAT(migrate(database, changed), ElementsAre("view chess.extra"));
  EXPECT_THAT(migrate(database, changed), IsEmpty());
  EXPECT_THAT(test.lines("TABLE public.mine"), ElementsAre("2"));
  EXPECT_THAT(failure_of([&] { migrate(database, with_view("SELECT 1 AS a")); }), HasSubstr("upgrade walkover"));
}

TEST_F(ViewsTest, AreAllAppliedAfterANewMigration) {
  SchemaFiles schema = with_view("SELECT added FROM walkover.events");
  schema.migrations.push_back(
      {static_cast<int>(schema.migrations.size()) + 1, "later.sql", "ALTER TABLE walkover.events ADD added integer"});
  EXPECT_THAT(migrate(database, schema), ElementsAre("later.sql", fmt::format("{} views", schema.views.size())));
}

TEST_F(ViewsTest, TheFilesAloneMakeEveryViewInAnOrderThatWorks) {
  const std::string views =
      "SELECT schemaname, viewname FROM pg_views WHERE schemaname IN ('chess', 'walkover') ORDER BY 1, 2";
  const std::vector<std::string> before = test.lines(views);
  EXPECT_EQ(before.size(), builtin_schema().views.size());
  for (const View& view : builtin_schema().views) {
    test.lines(fmt::format("DROP VIEW IF EXISTS {} CASCADE", view.name));
  }
  migrate(database);
  EXPECT_EQ(test.lines(views), before);
}

TEST_F(ViewsTest, OneThatFailsLeavesAllAsTheyWere) {
  SchemaFiles schema = with_view("SELECT nonsense");
  schema.views[0].sql += "-- changed";
  EXPECT_THAT(failure_of([&] { migrate(database, schema); }), HasSubstr("view chess.extra was not applied"));
  EXPECT_NO_THROW(require_current(database));
}

TEST_F(ViewsTest, WaitForTheWritersLockOnlyWhenStale) {
  Database other = test.open();
  Transaction holder(other);
  holder.lock();
  int waits = 0;
  const auto let_go = [&] {
    ++waits;
    holder.commit();
  };
  migrate(database, builtin_schema(), let_go);
  EXPECT_EQ(waits, 0);
  EXPECT_THAT(migrate(database, with_view("SELECT 1"), let_go), ElementsAre("view chess.extra"));
  EXPECT_EQ(waits, 1);
}

TEST(Migrate, RefusesADatabaseThatIsNotUtf8) {
  const TestDatabase latin("ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0");
  Database database = latin.open();
  EXPECT_THAT(failure_of([&] { migrate(database); }), HasSubstr("encoding is LATIN1"));
}

TEST(Migrate, FilesAreNumberedWithoutAGap) {
  EXPECT_EQ(schema_in({{"config/a.yaml", ""}, {"migrations/001_a.sql", ""}}).migrations.at(0).name, "001_a.sql");
  EXPECT_THAT(failure_of([] {
                schema_in({{"migrations/001_a.sql", ""}, {"migrations/003_b.sql", ""}});
              }),
              HasSubstr("name it 002_NAME.sql"));
}

}  // namespace
}  // namespace walkover
