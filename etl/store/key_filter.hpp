#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace walkover {

/// How the stored rows that concern a batch are found. A scan must be used while indexes are deferred.
enum class Lookup : std::uint8_t { by_index, by_scan };

/// Lets a scan on the server pass over nearly all rows whose key is not among a million wanted ones. Joining with the
/// keys themselves takes ten times as long.
///
/// It is a Bloom filter with one hash: a wanted key sets the bit at its remainder. About one other key in 32 has such a
/// remainder too, so the caller must check the rows that it gets.
class KeyFilter {
 public:
  explicit KeyFilter(std::size_t key_count);

  void add(std::uint64_t key);

  /// `key` is SQL for a bigint.
  std::string condition(std::string_view key) const;

 private:
  std::uint64_t bit_count_;
  std::vector<std::uint8_t> bits_;
};

}  // namespace walkover
