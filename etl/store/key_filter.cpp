#include "store/key_filter.hpp"

#include <fmt/format.h>

namespace walkover {

// An odd number of bits, so that the remainder depends on all of a key.
KeyFilter::KeyFilter(std::size_t key_count) : bit_count_(32 * key_count + 1), bits_(bit_count_ / 8 + 1, '\0') {}

void KeyFilter::add(std::uint64_t key) {
  const std::uint64_t bit = (key & INT64_MAX) % bit_count_;
  bits_[bit / 8] = static_cast<char>(bits_[bit / 8] | 1 << (bit % 8));
}

std::string KeyFilter::condition(std::string_view key) const {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string sql = "get_bit('\\x";
  for (const char byte : bits_) {
    sql += digits[static_cast<unsigned char>(byte) / 16];
    sql += digits[static_cast<unsigned char>(byte) % 16];
  }
  return sql += fmt::format("'::bytea, (({}) & {}) % {}) = 1", key, INT64_MAX, bit_count_);
}

}  // namespace walkover
