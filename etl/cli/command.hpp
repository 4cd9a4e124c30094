#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What a command is, how its arguments are parsed, and how its help is written.

namespace walkover {

inline constexpr int exit_done = 0;
inline constexpr int exit_failed = 1;
inline constexpr int exit_usage = 2;
inline constexpr int exit_rejected = 3;
inline constexpr int exit_review = 4;  ///< Only with --fail-on review or --for-rating.

struct Option {
  std::string_view name;   ///< Without its dashes: "dry-run".
  std::string_view value;  ///< What help calls its value: "FILE". Empty for a flag.
  std::string_view help;
  bool repeatable = false;
};

/// What the user typed after a command's name.
struct Arguments {
  std::vector<std::string> operands;
  std::map<std::string, std::vector<std::string>, std::less<>> options;

  bool has(std::string_view option) const { return options.contains(option); }
  std::optional<std::string> value(std::string_view option) const;
  std::vector<std::string> values(std::string_view option) const;
  /// Throws UsageError unless the value is a whole number from `least` to `most`.
  std::optional<int> number(std::string_view option, int least, int most) const;
};

/// A command is a file with one function that returns this, listed in commands.cpp.
struct Command {
  std::string_view name;
  std::string_view summary;  ///< One line, with no full stop.
  /// The operands, which also says how many it takes: "", "GAME", "GAME [RESULT]", "PATH...", "[CODE...]".
  std::string_view usage;
  std::string_view example;  ///< Whole command lines.
  std::vector<Option> options;
  std::vector<Command> subcommands;
  /// Runs when no subcommand is named, and returns the exit status. If it is empty, a subcommand must be named.
  std::function<int(const Arguments&)> run;
  std::string_view group = "Commands";  ///< The heading under which its parent's help lists it.
};

std::string_view program_version();

/// The program itself, with every command under it.
Command walkover_command();

/// Finds the command that `words` name under `program`, and runs it or prints its help.
int dispatch(const Command& program, std::vector<std::string> words);

/// Throws UsageError for an option or a number of operands that the command does not take.
/// `path` is the command's full name: "walkover db url".
Arguments parse_arguments(const Command& command, std::string_view path, const std::vector<std::string>& words);

inline constexpr std::size_t help_columns = 80;

/// The ways to call a command whose full name is `path`: "walkover db url [OPTIONS]".
std::vector<std::string> usages_of(const Command& command, std::string_view path);

/// "--format FORMAT"
std::string usage_of(const Option& option);

std::string help_text(const Command& command, std::string_view path);

}  // namespace walkover
