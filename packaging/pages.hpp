#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

// What is installed beside the program and follows from its table of commands.

namespace walkover {

struct PlacedCommand {
  std::string path;  ///< "walkover db url"
  const Command* command;
};

/// The program, then each command followed by its own.
std::vector<PlacedCommand> all_commands(const Command& program);

std::string manual_page(const Command& program);
std::string bash_completion(const Command& program);
std::string zsh_completion(const Command& program);

}  // namespace walkover
