#include <gmock/gmock.h>

#include "cli/command.hpp"
#include "support/failure.hpp"

namespace walkover {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Arguments parse(const std::vector<std::string>& words, std::string_view usage = "[PATH...]") {
  const Command command{.usage = usage, .options = {{"dry-run"}, {"jobs", "N"}, {"tag", "NAME", "", true}}};
  return parse_arguments(command, "walkover try", words);
}

std::string complaint(const std::vector<std::string>& words, std::string_view usage = "[PATH...]") {
  return failure_of<UsageError>([&] { parse(words, usage).number("jobs", 1, 8); });
}

TEST(Arguments, OptionsAndOperandsMix) {
  const Arguments arguments = parse({"a", "--dry-run", "b", "--jobs=2", "--tag", "-x", "--tag", "-/+"});
  EXPECT_THAT(arguments.operands, ElementsAre("a", "b"));
  EXPECT_TRUE(arguments.has("dry-run"));
  EXPECT_EQ(arguments.number("jobs", 1, 8), 2);
  EXPECT_THAT(arguments.values("tag"), ElementsAre("-x", "-/+"));
  EXPECT_EQ(parse({}).value("jobs"), std::nullopt);
}

TEST(Arguments, ResultsAndStandardInputAreOperands) {
  EXPECT_THAT(parse({"-", "-/+", "-/-", "--", "--jobs", "-c"}).operands,
              ElementsAre("-", "-/+", "-/-", "--jobs", "-c"));
}

TEST(Arguments, RefusesWhatItWouldHaveToGuess) {
  EXPECT_THAT(complaint({"--dry"}), HasSubstr("unknown option '--dry'"));
  EXPECT_THAT(complaint({"-j"}), HasSubstr("unknown option '-j'"));
  EXPECT_THAT(complaint({"--jobs"}), HasSubstr("'--jobs' is missing"));
  EXPECT_THAT(complaint({"--tag", "--dry-run"}), HasSubstr("--tag lacks its value"));
  EXPECT_THAT(complaint({"--dry-run=no"}), HasSubstr("does not take any arguments"));
  EXPECT_THAT(complaint({"--jobs=1", "--jobs=2"}), HasSubstr("given twice"));
  EXPECT_THAT(complaint({"--jobs=2x"}), HasSubstr("from 1 to 8"));
  EXPECT_THAT(complaint({"--jobs=9"}), HasSubstr("from 1 to 8"));
}

TEST(Arguments, TheUsageSaysHowManyOperands) {
  EXPECT_EQ(complaint({}, "PATH..."), "PATH is missing; use `walkover try PATH...`");
  EXPECT_THAT(parse({"1"}, "GAME [RESULT]").operands, ElementsAre("1"));
  EXPECT_THAT(complaint({"1", "2", "3"}, "GAME [RESULT]"), HasSubstr("too many arguments"));
}

}  // namespace
}  // namespace walkover
