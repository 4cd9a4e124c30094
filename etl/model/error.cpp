#include "model/error.hpp"

#include <fmt/core.h>

namespace walkover {

std::string at_place(std::string_view file, std::uint32_t line, std::string_view message) {
  return line == 0 ? fmt::format("{}: {}", file, message) : fmt::format("{}:{}: {}", file, line, message);
}

}  // namespace walkover
