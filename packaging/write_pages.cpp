// Writes the manual page and the shells' completions into the current folder.
#include <fstream>

#include "pages.hpp"

namespace walkover {

std::vector<PlacedCommand> all_commands(const Command& program) {
  std::vector<PlacedCommand> all = {{std::string(program.name), &program}};
  for (const Command& subcommand : program.subcommands) {
    for (const auto& [path, command] : all_commands(subcommand)) {
      all.push_back({all.front().path + ' ' + path, command});
    }
  }
  return all;
}

}  // namespace walkover

int main() {
  using namespace walkover;
  const Command program = walkover_command();
  const auto write = [](const char* file, const std::string& text) {
    return (std::ofstream(file) << text << std::flush).good();
  };
  const bool written = write("walkover.1", manual_page(program)) && write("walkover.bash", bash_completion(program)) &&
                       write("_walkover", zsh_completion(program));
  return written ? exit_done : exit_failed;
}
