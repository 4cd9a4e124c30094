#include "cli/terminal.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdlib>

namespace walkover {
namespace {

std::string_view variable(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

bool is_capable_terminal(std::FILE* stream) {
  return isatty(fileno(stream)) != 0 && variable("TERM") != "dumb";
}

std::string with_style(std::string_view text, TextStyle style, std::FILE* stream) {
  if (!variable("NO_COLOR").empty() || !is_capable_terminal(stream)) {
    return std::string(text);
  }
  return fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(style), text);
}

}  // namespace walkover
