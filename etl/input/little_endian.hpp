#pragma once

#include <algorithm>
#include <string_view>

namespace walkover {

/// The number that `size` bytes at a place stand for, lowest byte first. Bytes past the end count as 0.
constexpr std::size_t little_endian(std::string_view bytes, std::size_t place, std::size_t size) {
  const std::string_view field = bytes.substr(std::min(place, bytes.size()), size);
  std::size_t value = 0;
  std::for_each(field.rbegin(), field.rend(), [&](char c) { value = value << 8U | static_cast<unsigned char>(c); });
  return value;
}

}  // namespace walkover
