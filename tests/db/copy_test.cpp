#include "db/copy.hpp"

#include <gmock/gmock.h>

#include "support/failure.hpp"
#include "support/test_database.hpp"

namespace walkover {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// Enough to fill CopyIn's buffer several times.
constexpr int many = 100'000;

void add_numbers(CopyIn& copy) {
  for (int number = 1; number <= many; ++number) {
    copy.row().number<std::int32_t>("n", number);
  }
}

class CopyTest : public testing::Test {
 protected:
  CopyTest() { test.lines("CREATE TABLE numbers (n int PRIMARY KEY)"); }

  TestDatabase test;
  Database database = test.open();
};

TEST_F(CopyTest, WritesEveryType) {
  Transaction transaction(database);
  transaction.execute("CREATE TABLE t (a bool, b smallint, c int, d bigint, e text, f bytea, h text)");
  CopyIn copy(transaction, "t");
  copy.row().number<bool>("a", 1).number<std::int16_t>("b", -32768).number<std::int32_t>("c", -2);
  copy.number<std::int64_t>("d", INT64_MAX).bytes("e", "Я\t\\N").bytes("f", {"\0\xff", 2}).null("h");
  copy.finish();
  transaction.commit();
  EXPECT_THAT(test.lines("SELECT *, h IS NULL FROM t"),
              ElementsAre("t|-32768|-2|9223372036854775807|Я\t\\N|\\x00ff||t"));
}

TEST_F(CopyTest, ReadsEveryType) {
  Transaction transaction(database, Access::read);
  CopyOut copy(transaction,
               "SELECT true, -3::smallint, 200, -5000000000, 'Я', '', NULL::int, "
               "'\\x00ff'::bytea");
  ASSERT_TRUE(copy.next());
  EXPECT_TRUE(copy.get<bool>(0));
  EXPECT_EQ(copy.get<int>(1), -3);
  EXPECT_EQ(copy.integer(2), 200);
  EXPECT_EQ(copy.integer(3), -5'000'000'000);
  EXPECT_EQ(copy.text(4), "Я");
  EXPECT_EQ(copy.get<std::optional<std::string>>(5), "");
  EXPECT_EQ(copy.get<std::optional<int>>(6), std::nullopt);
  EXPECT_EQ(copy.bytes(7), std::string_view("\0\xff", 2));
  EXPECT_FALSE(copy.next());
  EXPECT_FALSE(copy.next());
}

TEST_F(CopyTest, CopiesAndStatementsTakeTurnsOnOneTransaction) {
  Transaction transaction(database);
  transaction.execute("CREATE TEMPORARY TABLE words (word text) ON COMMIT DROP");
  CopyIn numbers(transaction, "numbers");
  CopyIn words(transaction, "words");
  for (int number = 1; number <= many; ++number) {
    numbers.row().number<std::int32_t>("n", number);
    words.row().bytes("word", number == 7 ? std::string(1'000'000, 'x') : "forfeit");
    if (number == many / 2) {
      transaction.execute("INSERT INTO numbers VALUES (0)");
    }
  }
  numbers.finish();
  words.finish();
  EXPECT_EQ(transaction.value<int>("SELECT sum(length(word)) FROM words"), 7 * (many - 1) + 1'000'000);

  CopyOut copy(transaction, "SELECT n FROM numbers ORDER BY n");
  int expected = 0;
  while (copy.next()) {
    ASSERT_EQ(copy.integer(0), expected++);
  }
  EXPECT_EQ(expected, many + 1);
}

TEST_F(CopyTest, AColumnThatIsLongNullGetsItsLateValues) {
  Transaction transaction(database);
  transaction.execute("CREATE TABLE t (first int, n int, last int)");
  CopyIn copy(transaction, "t");
  for (int number = 1; number <= many; ++number) {
    copy.row();
    number == 70'000 ? copy.number<std::int32_t>("first", 1) : copy.null("first");
    copy.number<std::int32_t>("n", number);
    number % 35'000 == 0 ? copy.number<std::int32_t>("last", 2) : copy.null("last");
  }
  copy.finish();
  transaction.commit();
  EXPECT_THAT(test.lines("SELECT * FROM t WHERE NOT (first, last) IS NULL ORDER BY n"),
              ElementsAre("|35000|2", "1|70000|2"));
  EXPECT_THAT(test.lines("SELECT count(DISTINCT n), count(*) FROM t"), ElementsAre("100000|100000"));
}

TEST_F(CopyTest, RefusesARowWithOtherColumnsThanTheFirst) {
  Transaction transaction(database);
  CopyIn copy(transaction, "numbers");
  copy.row().number<std::int32_t>("n", 1).row();
  EXPECT_THROW(copy.finish(), std::logic_error);
}

TEST_F(CopyTest, NoRowsAreFine) {
  Transaction transaction(database);
  CopyIn(transaction, "numbers").finish();
  EXPECT_FALSE(CopyOut(transaction, "TABLE numbers").next());
  transaction.commit();
}

TEST_F(CopyTest, AnUnfinishedCopyCannotCommitAndLeavesTheConnectionUsable) {
  {
    Transaction transaction(database);
    CopyIn copy(transaction, "numbers");
    add_numbers(copy);
  }
  Transaction transaction(database);
  EXPECT_EQ(transaction.value<int>("SELECT count(*) FROM numbers"), 0);
  CopyIn(transaction, "numbers").row().number<std::int32_t>("n", 1);
  EXPECT_THROW(transaction.commit(), std::logic_error);
}

TEST_F(CopyTest, ARefusedRowFailsTheCopy) {
  Transaction transaction(database);
  CopyIn copy(transaction, "numbers");
  EXPECT_THAT(failure_of([&] {
                add_numbers(copy);
                add_numbers(copy);
                copy.finish();
                transaction.commit();
              }),
              HasSubstr("Key (n)=(1) already exists (SQLSTATE 23505)"));
}

TEST_F(CopyTest, RefusesANumberThatWouldWrapRound) {
  Transaction transaction(database);
  EXPECT_THROW(CopyIn(transaction, "numbers").row().number<std::int16_t>("n", 32768), std::out_of_range);
}

TEST_F(CopyTest, ATerminatedBackendFailsTheCopy) {
  Transaction transaction(database);
  const auto backend = transaction.value<std::string>("SELECT pg_backend_pid()");
  CopyIn copy(transaction, "numbers");
  add_numbers(copy);
  test.lines("SELECT pg_terminate_backend(" + backend + ", 60000)");
  EXPECT_THROW((copy.finish(), transaction.commit()), DatabaseError);
  EXPECT_THAT(test.lines("SELECT count(*) FROM numbers"), ElementsAre("0"));
}

TEST_F(CopyTest, ReadingMayStopEarly) {
  Transaction transaction(database);
  {
    CopyOut copy(transaction, "SELECT generate_series(1, 100000)");
    EXPECT_TRUE(copy.next());
    EXPECT_THROW(transaction.execute("SELECT 1"), std::logic_error);
  }
  EXPECT_EQ(transaction.value<int>("SELECT 2"), 2);
}

TEST_F(CopyTest, AnErrorMidwayIsNotTakenForTheEnd) {
  Transaction transaction(database);
  CopyOut copy(transaction, "SELECT 1 / (2 - n) FROM generate_series(1, 3) n");
  EXPECT_TRUE(copy.next());
  EXPECT_THAT(failure_of([&] { copy.next(); }), HasSubstr("22012"));
}

}  // namespace
}  // namespace walkover
