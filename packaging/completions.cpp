#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

#include "pages.hpp"

namespace walkover {
namespace {

/// The command's own options, and those of the program that go with any command.
std::vector<Option> options_of(const Command& command, const Command& program) {
  std::vector<Option> options = command.options;
  if (&command != &program) {
    std::ranges::copy_if(program.options, std::back_inserter(options),
                         [](const Option& option) { return option.name != "version"; });
  }
  options.push_back({"help", "", "Show the options and an example"});
  return options;
}

/// The values of an option whose help begins by listing them, as in "table, csv or json; default: table".
std::string choices_of(const Option& option) {
  std::string choices;
  RE2::PartialMatch(std::string(option.help), R"(^(?:Only )?((?:[^ ,;]+, )*[^ ,;]+ or [^ ,;]+)(?:;|$))", &choices);
  RE2::GlobalReplace(&choices, ", | or ", " ");
  return choices;
}

/// For a place between single quotes, where zsh's own signs need a backslash too.
std::string for_zsh(std::string_view text) {
  std::string escaped(text);
  RE2::GlobalReplace(&escaped, R"([][:*$\\])", R"(\\\0)");
  RE2::GlobalReplace(&escaped, "'", R"('\\'')");
  return escaped;
}

std::string zsh_option(const Option& option) {
  const std::string choices = choices_of(option);
  const std::string value =
      fmt::format(":{}:{}", option.value, choices.empty() ? "_files" : '(' + for_zsh(choices) + ')');
  return fmt::format("'{}--{}{}[{}]{}'", option.repeatable ? "*" : "", option.name, option.value.empty() ? "" : "=",
                     for_zsh(option.help), option.value.empty() ? "" : value);
}

constexpr std::string_view bash_frame = R"(# shellcheck shell=bash
_walkover() {{
  local at=$COMP_CWORD typed=${{COMP_WORDS[COMP_CWORD]}} path=walkover word commands='' options=''
  for word in "${{COMP_WORDS[@]:1:at-1}}"; do
    case "$path $word" in
      {paths}) path+=" $word" ;;
    esac
  done
  case $path in
{commands}  esac
  word=$commands
  [[ $typed != -* ]] || word=$options

  # The shell makes a word of the sign in --format=csv.
  [[ $typed != = ]] || typed=
  [[ ${{COMP_WORDS[at - 1]}} != = ]] || ((at--))
  case "$path ${{COMP_WORDS[at - 1]}}" in
{values}  esac
  mapfile -t COMPREPLY < <(compgen -W "$word" -- "$typed")
}}
complete -o default -F _walkover walkover
)";

constexpr std::string_view zsh_frame = R"(#compdef walkover
local command=walkover at
local -a names flags
for ((at = 2; at < CURRENT; at++)); do
  case "$command $words[at]" in
    {paths})
      command+=" $words[at]"
      words[at]=()
      ((CURRENT--, at--)) ;;
  esac
done
case $command in
{commands}esac
if (($#names)); then
  _arguments $flags '1: :{{_describe command names}}' '*:file:_files'
else
  _arguments $flags '*:file:_files'
fi
)";

/// A pattern for `case` that fits the full name of any command.
std::string any_path(const Command& program) {
  std::vector<std::string> paths;
  for (const auto& [path, command] : all_commands(program)) {
    if (command != &program) {
      paths.push_back(fmt::format("'{}'", path));
    }
  }
  return fmt::format("{}", fmt::join(paths, " | "));
}

}  // namespace

std::string bash_completion(const Command& program) {
  std::string commands;
  std::string values;
  for (const auto& [path, command] : all_commands(program)) {
    std::vector<std::string_view> names(command->subcommands.size());
    std::ranges::transform(command->subcommands, names.begin(), &Command::name);
    std::vector<std::string_view> options;
    for (const Option& option : options_of(*command, program)) {
      options.push_back(option.name);
      if (!option.value.empty()) {
        values += fmt::format("    '{} --{}') word='{}' ;;\n", path, option.name, choices_of(option));
      }
    }
    commands += fmt::format("    '{}') commands='{}' options='--{}' ;;\n", path, fmt::join(names, " "),
                            fmt::join(options, " --"));
  }
  return fmt::format(bash_frame, fmt::arg("paths", any_path(program)), fmt::arg("commands", commands),
                     fmt::arg("values", values));
}

std::string zsh_completion(const Command& program) {
  std::string commands;
  for (const auto& [path, command] : all_commands(program)) {
    commands += fmt::format("  '{}')\n", path);
    for (const Command& subcommand : command->subcommands) {
      commands += fmt::format("    names+='{}:{}'\n", subcommand.name, for_zsh(subcommand.summary));
    }
    for (const Option& option : options_of(*command, program)) {
      commands += fmt::format("    flags+={}\n", zsh_option(option));
    }
    commands += "    ;;\n";
  }
  return fmt::format(zsh_frame, fmt::arg("paths", any_path(program)), fmt::arg("commands", commands));
}

}  // namespace walkover
