#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "chess/position.hpp"

namespace walkover::chess {

/// What the text of a move says, before any position is consulted.
struct WrittenMove {
  enum Form : std::uint8_t { unreadable, to_square, short_castling, long_castling, null };

  Form form = unreadable;
  Role role = no_role;  ///< None when no letter names it.
  Role promotion = no_role;
  std::int8_t from_file = -1;
  std::int8_t from_rank = -1;
  std::uint8_t to = 0;
};

/// Reads the move that starts the text, with its check marks, and gives its length; 0 when there is none.
/// Beyond SAN it takes long algebraic, either case, figurines, zeros for castling, "e.p." and null moves.
std::size_t read_move(std::string_view text, WrittenMove& written);

/// The one legal move that fits. Capture and check marks are not held against it.
std::optional<Move> resolve(const Position& position, const WrittenMove& written);

/// "Qa1xb2", without the check mark.
constexpr std::size_t max_san_length = 6;

/// Writes a legal move in standard SAN, without the check mark, and gives the end of what it wrote.
char* write_san(const Position& position, Move move, char* out);

}  // namespace walkover::chess
