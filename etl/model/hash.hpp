#pragma once

#include <cstdint>
#include <string_view>

namespace walkover {

/// Folds a number into a 64-bit hash. Some hashes are stored, so the arithmetic must never change.
constexpr std::uint64_t mix(std::uint64_t hash, std::uint64_t value) {
  // `hash` is scrambled before it meets `value`. Otherwise small pairs such as (1, 2) and (2, 1) would collide.
  hash = (((hash + 1) * 0x9E3779B97F4A7C15ULL) ^ value) * 0xD6E8FEB86659FD93ULL;
  hash = (hash ^ (hash >> 32U)) * 0xD6E8FEB86659FD93ULL;
  return hash ^ (hash >> 32U);
}

constexpr std::uint64_t hash_of(std::string_view text) {
  std::uint64_t hash = 0xCBF29CE484222325ULL;
  for (const char byte : text) {
    hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3ULL;
  }
  return mix(hash, text.size());
}

}  // namespace walkover
