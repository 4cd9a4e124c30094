#include "cli/command.hpp"

namespace walkover {

Command audit_command() {
  return {.name = "audit", .summary = "Count unplayed games", .example = "walkover audit"};
}

}  // namespace walkover
