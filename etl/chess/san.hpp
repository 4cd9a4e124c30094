#pragma once

#include <cstddef>
#include <cstring>
#include <string_view>

#include "chess/board.hpp"

namespace walkover::chess {

constexpr std::string_view role_letters = " PNBRQK";

/// What the text of a move says, before any position is consulted.
struct alignas(8) WrittenMove {
  enum Form : std::uint8_t { unreadable, to_square, short_castling, long_castling, null };

  enum Mark : std::uint8_t { captures = 1, checks = 2, irreversible = 4, names_file = 8 };

  Form form = unreadable;
  Role role = no_role;  ///< None when no letter names it.
  Role promotion = no_role;
  std::int8_t from_file = -1;
  std::int8_t from_rank = -1;
  std::uint8_t to = 0;
  /// Set by `mark_if_simple`.
  std::uint8_t pattern = 0;
  std::uint8_t marks = 0;
};

/// Reads the move that starts the text, with its check marks, and gives its length; 0 when there is none.
/// Beyond SAN it takes long algebraic, either case, figurines, zeros for castling, "e.p." and null moves.
std::size_t read_move(std::string_view text, WrittenMove& written);

/// A move in standard SAN. The longest, such as "Qa1xb2+", fit in one machine word, first letter lowest.
struct San {
  std::uint64_t letters = 0;
  unsigned length = 0;

  void add(char letter) { letters |= static_cast<std::uint64_t>(letter) << (8 * length++); }

  /// Writes eight bytes, and gives the end of those that count.
  char* write(char* out) const {
    static_assert(std::endian::native == std::endian::little);
    std::memcpy(out, &letters, sizeof letters);
    return out + length;
  }
};

}  // namespace walkover::chess
