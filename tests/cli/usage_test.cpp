#include <gmock/gmock.h>

#include "cli/command.hpp"
#include "input/text.hpp"
#include "input/yaml.hpp"
#include "support/run_walkover.hpp"

namespace walkover {
namespace {

using testing::ContainsRegex;
using testing::Each;
using testing::HasSubstr;
using testing::Le;
using testing::MatchesRegex;
using testing::SizeIs;

void expect_usage_error(const std::vector<std::string>& arguments, const std::string& message) {
  const Finished run = run_walkover(arguments);
  EXPECT_EQ(run.status, exit_usage);
  EXPECT_EQ(run.out, "");
  EXPECT_EQ(run.err, "walkover: " + message + "\n");
}

void expect_help(const Command& command, std::vector<std::string> words) {
  for (const Command& subcommand : command.subcommands) {
    words.emplace_back(subcommand.name);
    expect_help(subcommand, words);
    words.pop_back();
  }
  words.emplace_back("--help");
  const Finished run = run_walkover(words);
  EXPECT_EQ(run.status, exit_done);
  EXPECT_THAT(run.out, HasSubstr(std::string(command.summary.substr(0, 60))));
  EXPECT_THAT(run.out, ContainsRegex("Example:\n.*walkover ")) << command.name;
  const auto lines = split_lines(run.out);
  EXPECT_LE(lines.size(), command.name == "walkover" ? 48U : 40U) << run.out;
  EXPECT_THAT(lines, Each(SizeIs(Le(80))));
}

TEST(Usage, EveryCommandHasHelpThatFitsAScreenWithAnExample) {
  expect_help(walkover_command(), {});
}

TEST(Usage, HelpGroupsTheCommandsAsTheReadmeGroupsTheManual) {
  const std::string help = run_walkover({"--help"}).out;
  const std::string readme = read_config_file(WALKOVER_ROOT "/README.md");
  for (const Command& command : walkover_command().subcommands) {
    const std::string group(command.group);
    EXPECT_THAT(help, ContainsRegex(group + ":\n(  [^\n]*\n)*  " + std::string(command.name) + " "));
    EXPECT_THAT(readme, HasSubstr("**" + group + "**"));
  }
}

TEST(Usage, HelpIsAlsoACommand) {
  EXPECT_THAT(run_walkover({"help", "db", "url"}).out, HasSubstr("Usage: walkover db url [OPTIONS]\n"));
}

TEST(Usage, PrintsItsVersion) {
  EXPECT_THAT(run_walkover({"--version"}).out, MatchesRegex("walkover [0-9]+\\.[0-9]+\\.[0-9]+\n"));
}

TEST(Usage, SuggestsTheNearestWord) {
  expect_usage_error({"db", "stauts"}, "unknown command 'stauts'; did you mean 'status'?");
  expect_usage_error({"db", "status", "--fromat=csv"}, "unknown option '--fromat'; did you mean '--format'?");
  expect_usage_error({"db", "status", "--format", "jsno"}, "unknown format 'jsno'; did you mean 'json'?");
}

TEST(Usage, SaysWhatIsMissing) {
  expect_usage_error({}, "no command is given; see `walkover --help`");
  expect_usage_error({"db"},
                     "`walkover db` needs a command; use one of migrate, status, verify, distribute, url, shell, stop");
  expect_usage_error({"db", "url", "--db", ""},
                     "--db is empty; give a URL, or leave the option out to use the private server");
}

TEST(Usage, KeepsControlCharactersFromTheTerminal) {
  EXPECT_THAT(run_walkover({"\x1b[2J"}).err, HasSubstr("unknown command '\\x1b[2J'"));
}

TEST(Usage, FailsWhenItsResultsCannotBeWritten) {
  const Finished run = run_walkover({"--version"}, {.output_file = "/dev/full"});
  EXPECT_EQ(run.status, exit_failed);
  EXPECT_THAT(run.err, HasSubstr("cannot write the results: No space left on device"));
}

}  // namespace
}  // namespace walkover
