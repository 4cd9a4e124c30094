#include "db/connect.hpp"

#include <gmock/gmock.h>

#include "support/failure.hpp"
#include "support/temporary_folder.hpp"
#include "support/test_database.hpp"

namespace walkover {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

auto says(const char* words) {
  return AllOf(HasSubstr(words), Not(HasSubstr("sesame")), Not(HasSubstr("\n")));
}

std::string complaint(const std::string& url) {
  return failure_of([&] { connect_to(url); });
}

TEST(Connect, GivesUpOnAServerThatIsNotThere) {
  const TemporaryFolder empty;
  EXPECT_THAT(complaint("password=sesame host='" + empty.path().string() + "'"), says("cannot reach the database"));
}

TEST(Connect, PassesOnTheServersRefusal) {
  EXPECT_THAT(complaint(test_server().url("nowhere") + "&password=sesame"), says("\"nowhere\" does not exist"));
}

TEST(Connect, NeverQuotesAMalformedAddress) {
  const auto syntax = [](const char* url) { return failure_of([&] { split_password(url); }); };
  EXPECT_THAT(syntax("postgre://ann:sesame@localhost/chess"), says("cannot make sense"));
  EXPECT_THAT(syntax("password=open sesame"), says("cannot make sense"));
  EXPECT_THAT(syntax("postgresql://ann:sesame%zz@localhost/chess"), says("cannot make sense"));
  EXPECT_THAT(syntax("postgresql://ann:open@sesame@localhost/chess"), says("%40"));
  EXPECT_THAT(syntax("postgresql://ann:sesame/x@localhost/chess"), says("%2F"));
}

TEST(Connect, SplitsOffThePassword) {
  const SplitAddress split = split_password("postgresql://o%27hara:open%40sesame@localhost/chess");
  EXPECT_EQ(split.address, "user='o\\'hara' dbname='chess' host='localhost'");
  EXPECT_EQ(split.password, "open@sesame");
  EXPECT_EQ(split_password("postgresql://ann@localhost/chess").address, "postgresql://ann@localhost/chess");
}

}  // namespace
}  // namespace walkover
