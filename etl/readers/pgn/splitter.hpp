#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "input/byte_stream.hpp"

namespace walkover::pgn {

/// Whole games, not yet decoded, that can be read without those before them.
struct Stretch {
  std::string bytes;
  bool last = false;
  bool oversized = false;           ///< The bytes are the start of one record that is past the limit.
  std::uint32_t skipped_lines = 0;  ///< The line ends in the rest of that record.
};

/// Cuts a stream between games, at places that depend on nothing but its bytes.
class Splitter {
 public:
  explicit Splitter(ByteStream& stream) : stream_(stream) {}

  std::optional<Stretch> next();

 private:
  Stretch take(std::size_t size);
  Stretch take_oversized();

  ByteStream& stream_;
  std::string held_;
};

}  // namespace walkover::pgn
