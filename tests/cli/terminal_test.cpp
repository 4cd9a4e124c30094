#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <optional>

#include "support/night.hpp"

namespace walkover {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class Terminal : public Night {
 protected:
  /// All that a terminal receives of a command's results.
  std::string on_a_terminal(std::vector<std::string> arguments,
                            std::map<std::string, std::string> environment = {}) const {
    const Descriptor terminal("/dev/ptmx", O_RDWR | O_NOCTTY);
    EXPECT_EQ(unlockpt(terminal.number()), 0);
    const std::string screen = ptsname(terminal.number());
    // Reading ends when nobody has the other side open, so it stays open until the command is done.
    std::optional<Descriptor> other_side(std::in_place, screen, O_WRONLY | O_NOCTTY);
    std::string received;
    std::thread reader([&] {
      std::array<char, 4096> part{};
      for (ssize_t size = 0; (size = read(terminal.number(), part.data(), part.size())) > 0;) {
        received.append(part.data(), static_cast<std::size_t>(size));
      }
    });
    environment.merge(surroundings().environment);
    run_walkover(std::move(arguments), {.environment = environment, .output_file = screen});
    other_side.reset();
    reader.join();
    return received;
  }
};

TEST_F(Terminal, HasColourOnlyIfItWantsIt) {
  const std::vector<std::string> rules = {"rules", "list"};
  EXPECT_THAT(on_a_terminal(rules, {{"TERM", "xterm"}, {"NO_COLOR", ""}}), StartsWith("\x1b[1mname"));
  EXPECT_THAT(on_a_terminal({"players", "list"}, {{"TERM", "xterm"}, {"NO_COLOR", ""}}), StartsWith("\x1b[1m"));
  EXPECT_THAT(on_a_terminal(rules, {{"TERM", "xterm"}, {"NO_COLOR", "1"}}), StartsWith("name"));
  EXPECT_THAT(on_a_terminal(rules, {{"TERM", "dumb"}, {"NO_COLOR", ""}}), StartsWith("name"));
  EXPECT_THAT(run_walkover(rules, {.environment = {{"TERM", "xterm"}, {"NO_COLOR", ""}}}).out, StartsWith("name"));
}

TEST_F(Terminal, NeverGetsAControlCharacterFromAFile) {
  // U+009B begins an order as ESC [ does, and JSON has no need to escape it.
  const std::string order = "\xc2\x9b";
  const std::string game = "[Event \"Cup" + order + "2J\"]\n[Date \"2026.03.01\"]\n[Round \"1\"]\n[White \"Adler" +
                           order + "2J, Ana\"]\n[Black \"Brook, Ben\"]\n";
  const std::string file = write("cup" + order + "2J.pgn", game + "[Result \"1-0\"]\n\n1. f3 e5 2. g4 Qh4# 1-0\n");
  ASSERT_EQ(walkover({"import", file}).status, 0);

  std::vector<std::vector<std::string>> commands = {{"export", "--format", "pgn"},
                                                    {"export", "--format", "csv"},
                                                    {"export", "--format", "jsonl"},
                                                    {"audit", "--html", "-"},
                                                    {"check", file},
                                                    {"check", file, "--format", "json"}};
  for (const char* const format : {"table", "csv", "json"}) {
    for (std::vector<std::string> command : std::vector<std::vector<std::string>>{{"players", "list"},
                                                                                  {"events", "show", "1"},
                                                                                  {"sources", "list"},
                                                                                  {"review"},
                                                                                  {"explain", "1"},
                                                                                  {"audit", "--by", "event"}}) {
      command.insert(command.end(), {"--format", format});
      commands.push_back(command);
    }
  }
  for (const auto& command : commands) {
    SCOPED_TRACE(testing::PrintToString(command));
    const std::string received = on_a_terminal(command);
    EXPECT_THAT(received, HasSubstr("2J"));
    EXPECT_THAT(received, Not(HasSubstr(order)));
  }
  EXPECT_THAT(walkover({"players", "list", "--format", "csv"}).out, HasSubstr("Adler\\u009b2J"));
}

}  // namespace
}  // namespace walkover
