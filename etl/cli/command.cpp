#include "cli/command.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/program_options/errors.hpp>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <cctype>
#include <charconv>
#include <sstream>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "input/spelling.hpp"
#include "input/text.hpp"
#include "model/error.hpp"

namespace walkover {
namespace {

namespace po = boost::program_options;

// No short options, so that `-` and the results `-/+` and `-/-` are operands.
// No abbreviations, so that a new option never breaks a script.
constexpr int style = po::command_line_style::allow_long | po::command_line_style::long_allow_adjacent |
                      po::command_line_style::long_allow_next;

po::options_description describe(const Command& command) {
  po::options_description description;
  for (const Option& option : command.options) {
    const std::string name(option.name);
    if (option.value.empty()) {
      description.add_options()(name.c_str(), "");
    } else {
      description.add_options()(name.c_str(), po::value<std::string>());
    }
  }
  return description;
}

[[noreturn]] void refuse_option(const Command& command, std::string_view typed) {
  // The message leaves out what follows =, because that may be a password.
  const std::string_view name = typed.substr(0, typed.find('='));
  std::vector<std::string> known;
  known.reserve(command.options.size());
  for (const Option& option : command.options) {
    known.push_back(fmt::format("--{}", option.name));
  }
  known.insert(known.end(), {"--quiet", "--verbose", "--log-format", "--help"});
  const std::vector<std::string_view> words(known.begin(), known.end());
  throw UsageError(fmt::format("unknown option '{}'; {}", name, suggest(name, words)));
}

bool is_short_option(const std::string& word, const std::vector<std::string>& words) {
  const auto end = std::ranges::find(words, "--");
  return word.size() > 1 && word[0] == '-' && std::isalpha(static_cast<unsigned char>(word[1])) != 0 &&
         std::find(words.begin(), end, word) != end;
}

void check_operands(const Command& command, std::string_view path, std::size_t given) {
  std::istringstream usage{std::string(command.usage)};
  std::size_t most = 0;
  for (std::string operand; usage >> operand;) {
    if (++most > given && !operand.starts_with('[')) {
      const std::string name = operand.substr(0, operand.find("..."));
      throw UsageError(fmt::format("{} is missing; use `{} {}`", name, path, command.usage));
    }
  }
  if (given > most && command.usage.find("...") == std::string_view::npos) {
    throw UsageError(fmt::format("too many arguments; see `{} --help`", path));
  }
}

using Entries = std::vector<std::pair<std::string, std::string_view>>;

/// Breaks a text that starts in column `indent` between words, and goes on in that column.
std::string wrapped(std::string_view text, std::size_t indent) {
  std::string lines;
  while (indent + text.size() > help_columns) {
    const std::size_t space = text.rfind(' ', help_columns - indent);
    if (space == std::string_view::npos) {
      break;
    }
    lines.append(text.substr(0, space)).append("\n").append(indent, ' ');
    text.remove_prefix(space + 1);
  }
  return lines.append(text);
}

/// `width` is the least width of the first column.
std::string section(std::string_view title, const Entries& entries, std::size_t width = 0) {
  for (const auto& entry : entries) {
    width = std::max(width, entry.first.size());
  }
  std::string text = entries.empty() ? "" : fmt::format("\n{}:\n", title);
  for (const auto& [term, meaning] : entries) {
    text += fmt::format("  {:{}}  {}\n", term, width, wrapped(meaning, width + 4));
  }
  return text;
}

/// Lists the subcommands under the headings of their groups, with one alignment for all.
std::string command_sections(const Command& command) {
  std::vector<std::pair<std::string_view, Entries>> groups;
  std::size_t width = 0;
  for (const Command& subcommand : command.subcommands) {
    if (groups.empty() || groups.back().first != subcommand.group) {
      groups.emplace_back(subcommand.group, Entries());
    }
    groups.back().second.emplace_back(subcommand.name, subcommand.summary);
    width = std::max(width, subcommand.name.size());
  }
  std::string text;
  for (const auto& [title, entries] : groups) {
    text += section(title, entries, width);
  }
  return text;
}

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

Arguments parse_arguments(const Command& command, std::string_view path, const std::vector<std::string>& words) {
  const po::options_description description = describe(command);
  std::vector<po::option> parsed;
  try {
    parsed = po::command_line_parser(words).options(description).style(style).allow_unregistered().run().options;
  } catch (const po::error& error) {
    throw UsageError(fmt::format("{}; see `{} --help`", error.what(), path));
  }

  Arguments arguments;
  for (const po::option& given : parsed) {
    const std::string value = given.value.empty() ? "" : given.value[0];
    if (given.position_key >= 0) {
      if (is_short_option(value, words)) {
        refuse_option(command, value);
      }
      arguments.operands.push_back(value);
      continue;
    }
    const auto option = std::ranges::find(command.options, given.string_key, &Option::name);
    if (option == command.options.end()) {
      refuse_option(command, "--" + given.string_key);
    }
    // In `--event --dry-run`, Boost takes the second option as the value of the first.
    if (value.starts_with("--") && given.original_tokens.size() > 1) {
      throw UsageError(fmt::format("--{0} lacks its value; write --{0} {1}", option->name, option->value));
    }
    if (arguments.has(option->name) && !option->repeatable) {
      throw UsageError(fmt::format("--{} is given twice; keep one", option->name));
    }
    arguments.options[given.string_key].push_back(value);
  }
  check_operands(command, path, arguments.operands.size());
  return arguments;
}

std::vector<std::string> Arguments::values(std::string_view option) const {
  const auto found = options.find(option);
  return found == options.end() ? std::vector<std::string>() : found->second;
}

std::optional<std::string> Arguments::value(std::string_view option) const {
  return has(option) ? std::optional(values(option).back()) : std::nullopt;
}

std::optional<int> Arguments::number(std::string_view option, int least, int most) const {
  const auto text = value(option);
  if (!text) {
    return std::nullopt;
  }
  int number = 0;
  const char* const end = text->data() + text->size();
  const auto parsed = std::from_chars(text->data(), end, number);
  if (parsed.ec != std::errc() || parsed.ptr != end || number < least || number > most) {
    throw UsageError(fmt::format("--{} cannot be '{}'; give a whole number from {} to {}", option, *text, least, most));
  }
  return number;
}

std::vector<std::string> usages_of(const Command& command, std::string_view path) {
  std::vector<std::string> usages;
  if (!command.subcommands.empty()) {
    usages.push_back(fmt::format("{} COMMAND ...", path));
  }
  if (command.run) {
    usages.push_back(fmt::format("{}{}{}{}", path, command.options.empty() ? "" : " [OPTIONS]",
                                 command.usage.empty() ? "" : " ", command.usage));
  }
  return usages;
}

std::string usage_of(const Option& option) {
  return fmt::format("--{}{}{}", option.name, option.value.empty() ? "" : " ", option.value);
}

std::string help_text(const Command& command, std::string_view path) {
  Entries options;
  for (const Option& option : command.options) {
    options.emplace_back(usage_of(option), option.help);
  }
  return fmt::format("{}\n\nUsage: {}\n{}{}\nExample:\n  {}\n", wrapped(fmt::format("{}.", command.summary), 0),
                     fmt::join(usages_of(command, path), "\n       "), command_sections(command),
                     section("Options", options), fmt::join(split_lines(command.example), "\n  "));
}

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
