#pragma once

#include <array>
#include <charconv>
#include <string_view>

#include "model/date.hpp"

namespace walkover {

/// The reverse of Date::text: reads "2026-03-31", "2026-03" or "2026". Any other text gives an unknown date.
inline Date iso_date(std::string_view text) {
  std::array<int, 3> parts{};
  constexpr std::array<std::size_t, 3> starts = {0, 5, 8};
  for (std::size_t i = 0; i < parts.size() && starts[i] < text.size(); ++i) {
    std::from_chars(text.data() + starts[i], text.data() + text.size(), parts[i]);
  }
  const Date date = Date::from_parts(parts[0], parts[1], parts[2]);
  return date.text() == text ? date : Date{};
}

}  // namespace walkover
