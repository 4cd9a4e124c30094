// The one file that includes Boost.Program_options.
#include <fmt/format.h>

#include <algorithm>
#include <boost/program_options/errors.hpp>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <cctype>
#include <charconv>
#include <sstream>

#include "cli/command.hpp"
#include "input/spelling.hpp"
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

}  // namespace walkover
