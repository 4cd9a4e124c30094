#include "readers/native/native.hpp"

#include <fmt/core.h>

namespace walkover {

void Unfolded::caption(std::string_view label, std::string_view value, std::uint32_t line) {
  if (!value.empty()) {
    sheet.add_line(line, fmt::format("{}: {}", label, value));
  }
}

}  // namespace walkover
