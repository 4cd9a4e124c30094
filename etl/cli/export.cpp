#include "cli/command.hpp"

namespace walkover {

Command export_command() {
  return {.name = "export", .summary = "Write the games out", .example = "walkover export"};
}

}  // namespace walkover
