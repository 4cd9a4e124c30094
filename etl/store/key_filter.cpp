#include "store/key_filter.hpp"

#include <fmt/format.h>

namespace walkover {

// An odd number of bits, so that the remainder depends on all of a key.
KeyFilter::KeyFilter(std::size_t key_count) : bit_count_(32 * key_count + 1), bits_(bit_count_ / 8 + 1) {}

void KeyFilter::add(std::uint64_t key) {
  const std::uint64_t bit = (key & INT64_MAX) % bit_count_;
  bits_[bit / 8] |= 1U << (bit % 8);
}

std::string KeyFilter::condition(std::string_view key) const {
  return fmt::format("get_bit('\\x{:02x}'::bytea, (({}) & {}) % {}) = 1", fmt::join(bits_, ""), key, INT64_MAX,
                     bit_count_);
}

}  // namespace walkover
