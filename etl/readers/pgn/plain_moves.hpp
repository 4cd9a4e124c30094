#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "readers/pgn/record.hpp"

namespace walkover::pgn {

/// The fast path of movetext: move numbers, moves that a blank follows, and simple comments such as a clock's.
///
/// Games repeat the same few thousand words, so parsed moves are cached. The letters of "Nxf3+" fit in one 64-bit
/// number, which is the cache's key. Reading stops before anything else, such as "!?" or "(", for `read_token`.
class PlainMoves {
 public:
  /// Adds moves and comments to the record while they are plain, and returns the end of the last one.
  std::size_t read(std::string_view text, std::size_t from, Record& record);

 private:
  static constexpr unsigned slot_bits = 14;

  struct Slot {
    std::uint64_t letters = 0;
    chess::WrittenMove written;
  };

  std::vector<Slot> slots_ = std::vector<Slot>(std::size_t{1} << slot_bits);
};

}  // namespace walkover::pgn
