#include "cli/command.hpp"

namespace walkover {

Command ratings_command() {
  return {.name = "ratings", .summary = "Work out rating changes", .example = "walkover ratings"};
}

}  // namespace walkover
