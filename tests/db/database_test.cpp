#include "db/database.hpp"

#include <gmock/gmock.h>

#include "support/failure.hpp"
#include "support/test_database.hpp"

namespace walkover {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class DatabaseTest : public testing::Test {
 protected:
  DatabaseTest() { test.lines("CREATE TABLE games (id int PRIMARY KEY)"); }

  TestDatabase test;
  Database database = test.open();
};

TEST_F(DatabaseTest, ParametersComeBackAsTheyWent) {
  Transaction transaction(database);
  const std::string name = "O'Brien\"; DROP TABLE games; -- \\ Ünal";
  const QueryRows rows = transaction.query("SELECT $1::text, $2::bigint, $3::bool, $4::int, $5::text, $6::int", name,
                                           INT64_MIN, true, std::optional<int>(), "", std::optional<std::uint8_t>(7));
  EXPECT_EQ(rows[0].text(0), name);
  EXPECT_EQ(rows[0].integer(1), INT64_MIN);
  EXPECT_TRUE(rows[0].get<bool>(2));
  EXPECT_EQ(rows[0].get<std::optional<int>>(3), std::nullopt);
  EXPECT_THROW(rows[0].get<int>(3), std::logic_error);
  EXPECT_EQ(rows[0].get<std::optional<std::string>>(4), "");
  EXPECT_EQ(rows[0].get<std::optional<int>>(5), 7);
}

TEST_F(DatabaseTest, VectorsAreArrays) {
  Transaction transaction(database);
  const std::vector<std::optional<std::string>> sent = {"a,b", "", std::nullopt, "NULL", "{\"\\}", " x "};
  std::vector<std::optional<std::string>> received;
  for (const QueryRow& row : transaction.query("SELECT unnest($1::text[])", sent)) {
    received.push_back(row.get<std::optional<std::string>>(0));
  }
  EXPECT_EQ(received, sent);
  EXPECT_EQ(transaction.execute("INSERT INTO games SELECT unnest($1::int[])", std::vector{1, -2, 3}), 3U);
  EXPECT_EQ(transaction.execute("DELETE FROM games WHERE id = ANY($1)", std::vector<int>()), 0U);
}

TEST_F(DatabaseTest, RefusesNulInsteadOfCuttingTheText) {
  Transaction transaction(database);
  EXPECT_THAT(failure_of([&] { transaction.query("SELECT $1::text", std::string("a\0b", 3)); }), HasSubstr("NUL"));
}

TEST_F(DatabaseTest, AnErrorKeepsItsClassWhicheverExceptionTheLibraryHasForIt) {
  for (const std::string state :
       {"0A000", "22012", "23505", "25006", "26000", "2BP01", "34000", "40001", "40P01", "42501", "42601", "42703",
        "42P01", "53100", "53200", "55P03", "57014", "P0001", "XX000"}) {
    Transaction transaction(database);
    EXPECT_THAT(failure_of([&] { transaction.execute("DO $$ BEGIN RAISE SQLSTATE '" + state + "'; END $$"); }),
                HasSubstr("(SQLSTATE " + (state.starts_with("40") ? "40" : state)));
  }
}

TEST_F(DatabaseTest, KeepsOnlyWhatIsCommitted) {
  Transaction(database).execute("INSERT INTO games VALUES (1)");
  Transaction transaction(database);
  transaction.execute("INSERT INTO games VALUES (2)");
  transaction.commit();
  EXPECT_THAT(test.lines("TABLE games"), ElementsAre("2"));
}

TEST_F(DatabaseTest, TheNextStatementWaitsForStartedOnesAndThrowsTheirError) {
  Transaction transaction(database);
  transaction.start("CREATE TABLE started (n integer); SELECT pg_sleep(0.05); INSERT INTO started VALUES (7)");
  EXPECT_EQ(transaction.value<int>("TABLE started"), 7);
  const auto fail_and_commit = [&] {
    transaction.start("INSERT INTO started VALUES (1 / 0); DROP TABLE started");
    transaction.commit();
  };
  EXPECT_THROW(fail_and_commit(), DatabaseError);
}

TEST_F(DatabaseTest, AnErrorHasItsSqlstateAndOneLine) {
  Transaction transaction(database);
  try {
    transaction.execute("INSERT INTO games VALUES (1), (1)");
    FAIL();
  } catch (const DatabaseError& error) {
    EXPECT_EQ(error.sqlstate(), "23505");
    EXPECT_STREQ(error.what(),
                 "database error: duplicate key value violates unique constraint \"games_pkey\": "
                 "Key (id)=(1) already exists (SQLSTATE 23505); see the server's log");
  }
  EXPECT_THROW(transaction.commit(), std::logic_error);
}

TEST_F(DatabaseTest, AReaderSeesOneSnapshotAndCannotWrite) {
  Transaction transaction(database, Access::read);
  EXPECT_THAT(transaction.query("TABLE games"), IsEmpty());
  test.lines("INSERT INTO games VALUES (1)");
  EXPECT_THAT(transaction.query("TABLE games"), IsEmpty());
  EXPECT_THAT(failure_of([&] { transaction.execute("DELETE FROM games"); }), HasSubstr("25006"));
}

TEST_F(DatabaseTest, TheSecondWriterSaysThatItWaitsAndThenSeesTheFirst) {
  administer("ALTER DATABASE " + test.name() + " SET default_transaction_isolation = 'repeatable read'");
  Transaction first(database);
  first.lock([] { ADD_FAILURE() << "nobody has the lock"; });
  first.execute("INSERT INTO games VALUES (1)");

  Database other = test.open();
  Transaction second(other);
  second.lock([&] { first.commit(); });
  EXPECT_EQ(second.value<int>("SELECT count(*) FROM games"), 1);
}

TEST_F(DatabaseTest, NeverReconnectsByItself) {
  const int backend = Transaction(database).value<int>("SELECT pg_backend_pid()");
  test.lines("SELECT pg_terminate_backend(" + std::to_string(backend) + ", 60000)");
  EXPECT_THROW(Transaction{database}, DatabaseError);
  EXPECT_THAT(failure_of([&] { Transaction again(database); }), HasSubstr("lost the connection"));
}

TEST_F(DatabaseTest, IgnoresTheDefaultEncodingAndDateStyle) {
  Database odd(test.url() + "&client_encoding=LATIN1&options=-cDateStyle%3DGerman");
  EXPECT_EQ(Transaction(odd).value<std::string>("SELECT chr(1071) || date '2026-03-01'::text"), "Я2026-03-01");
}

TEST_F(DatabaseTest, PrintsNoNotices) {
  testing::internal::CaptureStderr();
  Transaction(database).execute("DROP TABLE IF EXISTS nothing");
  EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
}

}  // namespace
}  // namespace walkover
