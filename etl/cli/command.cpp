#include "cli/command.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/help.hpp"
#include "cli/output.hpp"
#include "cli/shared_options.hpp"
#include "input/spelling.hpp"
#include "model/error.hpp"

namespace walkover {
namespace {

// The shared options may also come before a command's name, as they do in an alias.
std::size_t after_shared_options(const std::vector<std::string>& words) {
  std::size_t at = 0;
  while (at < words.size()) {
    const std::string name = words[at].substr(0, words[at].find('='));
    if (name != fmt::format("--{}", db_option.name) && name != fmt::format("--{}", format_option.name)) {
      break;
    }
    at += name == words[at] ? 2 : 1;
  }
  return at;
}

bool asks_for_help(const std::vector<std::string>& words) {
  return std::any_of(words.begin(), std::ranges::find(words, "--"),
                     [](const std::string& word) { return word == "--help" || word == "-h"; });
}

std::vector<std::string_view> subcommand_names(const Command& command) {
  std::vector<std::string_view> names(command.subcommands.size());
  std::ranges::transform(command.subcommands, names.begin(), &Command::name);
  return names;
}

}  // namespace

int dispatch(const Command& program, std::vector<std::string> words) {
  if (!words.empty() && words[0] == "help") {
    words.erase(words.begin());
    words.emplace_back("--help");
  }
  const Command* command = &program;
  std::string path(program.name);
  while (!command->subcommands.empty()) {
    const std::size_t at = after_shared_options(words);
    if (at >= words.size() || words[at].starts_with('-')) {
      break;
    }
    const auto found = std::ranges::find(command->subcommands, words[at], &Command::name);
    if (found == command->subcommands.end()) {
      if (command->run && !command->usage.empty()) {
        break;
      }
      throw UsageError(
          fmt::format("unknown command '{}'; {}", words[at], suggest(words[at], subcommand_names(*command))));
    }
    command = &*found;
    path += ' ' + words[at];
    words.erase(words.begin() + static_cast<std::ptrdiff_t>(at));
  }

  if (asks_for_help(words)) {
    write_output(help_text(*command, path));
    return exit_done;
  }
  if (!command->run) {
    throw UsageError(
        fmt::format("`{}` needs a command; use one of {}", path, fmt::join(subcommand_names(*command), ", ")));
  }
  const Arguments arguments = parse_arguments(*command, path, words);
  if (std::ranges::count(command->options, format_option.help, &Option::help) != 0) {
    output_format(arguments);  // A mistyped format is refused before the work, and not after it.
  }
  return command->run(arguments);
}

}  // namespace walkover
