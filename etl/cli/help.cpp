#include "cli/help.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "input/text.hpp"

namespace walkover {
namespace {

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

std::string section(std::string_view title, const Entries& entries) {
  std::size_t width = 0;
  for (const auto& entry : entries) {
    width = std::max(width, entry.first.size());
  }
  std::string text = entries.empty() ? "" : fmt::format("\n{}:\n", title);
  for (const auto& [term, meaning] : entries) {
    text += fmt::format("  {:{}}  {}\n", term, width, wrapped(meaning, width + 4));
  }
  return text;
}

}  // namespace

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
  Entries commands;
  for (const Command& subcommand : command.subcommands) {
    commands.emplace_back(subcommand.name, subcommand.summary);
  }
  Entries options;
  for (const Option& option : command.options) {
    options.emplace_back(usage_of(option), option.help);
  }
  return fmt::format("{}\n\nUsage: {}\n{}{}\nExample:\n  {}\n", wrapped(fmt::format("{}.", command.summary), 0),
                     fmt::join(usages_of(command, path), "\n       "), section("Commands", commands),
                     section("Options", options), fmt::join(split_lines(command.example), "\n  "));
}

}  // namespace walkover
