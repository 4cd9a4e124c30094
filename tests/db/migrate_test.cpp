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
  EXPECT_THAT(migrate(database, {first}), ElementsAre(first.name));
  EXPECT_THAT(migrate(database, {first, second}), ElementsAre(second.name));
  EXPECT_THAT(migrate(database, {first, second}), IsEmpty());
  EXPECT_THAT(test.lines("SELECT number, name FROM walkover.migrations ORDER BY 1"),
              ElementsAre("1|001_games.sql", "2|002_round.sql"));
}

TEST_F(MigrateTest, AFailedMigrationLeavesNoTrace) {
  const Migration broken{2, "002_broken.sql", "CREATE TABLE walkover.half (); SELECT nonsense"};
  EXPECT_THAT(failure_of([&] { migrate(database, {first, broken}); }), HasSubstr("002_broken.sql was not applied"));
  EXPECT_THAT(test.lines("SELECT max(number), to_regclass('walkover.half') FROM walkover.migrations"),
              ElementsAre("1|"));
}

TEST_F(MigrateTest, RefusesAnEditedOrUnknownMigration) {
  migrate(database, {first, second});
  const Migration edited{1, first.name, first.sql + " "};
  EXPECT_THAT(failure_of([&] { migrate(database, {edited, second}); }), HasSubstr("001_games.sql was edited"));
  EXPECT_THAT(failure_of([&] { require_current(database, {edited, second}); }), HasSubstr("was edited"));
  EXPECT_THAT(failure_of([&] { migrate(database, {first}); }), HasSubstr("002_round.sql, which this walkover does"));
}

TEST_F(MigrateTest, DoesNotRepeatWhatWasDoneWhileItWaited) {
  Database other = test.open();
  Transaction holder(other);
  holder.lock();
  const auto let_the_other_finish = [&] {
    holder.commit();
    Database third = test.open();
    migrate(third, {first});
  };
  EXPECT_THAT(migrate(database, {first, second}, let_the_other_finish), ElementsAre(second.name));
}

TEST_F(MigrateTest, TellsAReaderWhatToDo) {
  EXPECT_THAT(failure_of([&] { require_current(database, {first}); }), HasSubstr("run `walkover import PATH`"));
  migrate(database, {first});
  EXPECT_THAT(failure_of([&] { require_current(database, {first, second}); }), HasSubstr("`walkover db migrate`"));
}

TEST_F(MigrateTest, AReadOnlyRoleNeedsOnlyItsGrants) {
  migrate(database, {first});
  const std::string role = new_role();
  Database reader = test.open(role);
  EXPECT_THAT(failure_of([&] { require_current(reader, {first}); }), HasSubstr("permission denied"));
  test.lines(fmt::format("GRANT USAGE ON SCHEMA walkover TO {0}; GRANT SELECT ON walkover.migrations TO {0}", role));
  EXPECT_NO_THROW(require_current(reader, {first}));
}

TEST_F(MigrateTest, WorksForTheOwnerOfTheDatabase) {
  const std::string role = new_role();
  const TestDatabase owned("OWNER " + role);
  Database owner = owned.open(role);
  EXPECT_EQ(migrate(owner).size(), builtin_migrations().size());
}

TEST_F(MigrateTest, WorksForTheOwnerOfTheSchema) {
  const std::string role = new_role();
  test.lines("CREATE SCHEMA walkover AUTHORIZATION " + role);
  Database owner = test.open(role);
  EXPECT_THAT(migrate(owner, {first}), ElementsAre(first.name));
}

TEST(Migrate, RefusesADatabaseThatIsNotUtf8) {
  const TestDatabase latin("ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0");
  Database database = latin.open();
  EXPECT_THAT(failure_of([&] { migrate(database); }), HasSubstr("encoding is LATIN1"));
}

TEST(Migrate, FilesAreNumberedWithoutAGap) {
  EXPECT_EQ(migrations_in({{"config/a.yaml", ""}, {"migrations/001_a.sql", ""}}).at(0).name, "001_a.sql");
  EXPECT_THAT(failure_of([] {
                migrations_in({{"migrations/001_a.sql", ""}, {"migrations/003_b.sql", ""}});
              }),
              HasSubstr("name it 002_NAME.sql"));
}

}  // namespace
}  // namespace walkover
