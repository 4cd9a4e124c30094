#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "readers/pgn/record.hpp"

namespace walkover::pgn {

/// Reads the common case fast: move numbers, moves that a blank follows, and comments such as a clock's.
///
/// Games use the same few thousand words over and over, so each is parsed once and then known by its eight bytes.
class PlainMoves {
 public:
  /// Adds to the record up to the first thing that is not plain, and gives the end of the last that it took.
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
