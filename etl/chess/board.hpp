#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace walkover::chess {

/// 0 is a1, 7 is h1, 63 is h8.
using Square = int;
/// A set of squares, one bit each.
using Squares = std::uint64_t;

enum Side : std::uint8_t { white, black };
enum Role : std::uint8_t { no_role, pawn, knight, bishop, rook, queen, king };

constexpr Side other(Side side) {
  return static_cast<Side>(side ^ 1U);
}

constexpr int file_of(Square square) {
  return square & 7;
}

constexpr int rank_of(Square square) {
  return square >> 3;
}

constexpr Square square_at(int file, int rank) {
  return rank * 8 + file;
}

constexpr Squares only(Square square) {
  return Squares{1} << square;
}

constexpr Squares whole_file(int file) {
  return 0x0101010101010101ULL << file;
}

constexpr Squares whole_rank(int rank) {
  return 0xFFULL << (8 * rank);
}

constexpr int home_rank(Side side) {
  return 7 * side;
}

/// What one step of this side's pawn adds to the number of its square.
constexpr int forward(Side side) {
  return 8 - 16 * side;
}

/// The lowest square of a set, which must not be empty. `std::countr_zero` would test for that.
constexpr Square first_of(Squares squares) {
  return __builtin_ctzll(squares);
}

/// All squares or none: a choice without a branch, for conditions that are too irregular to predict.
constexpr Squares all_if(bool condition) {
  return Squares{0} - static_cast<Squares>(condition);
}

constexpr Square take_first(Squares& squares) {
  const Square square = first_of(squares);
  squares &= squares - 1;
  return square;
}

constexpr bool several(Squares squares) {
  return (squares & (squares - 1)) != 0;
}

constexpr Squares dark_squares = 0xAA55AA55AA55AA55ULL;
constexpr Squares end_ranks = whole_rank(0) | whole_rank(7);

/// Where pieces reach on an empty board. A slider's move is then one test of `between`, with no table of blockers.
struct Geometry {
  using BySquare = std::array<Squares, 64>;

  std::array<BySquare, 7> reach{};  ///< By role; empty for pawns.
  std::array<BySquare, 2> pawn_captures{};
  std::array<BySquare, 64> between{};  ///< Without the two ends; empty when they share no line.
  std::array<BySquare, 64> beyond{};   ///< The rest of the line from the first square through the second.
};

extern const Geometry geometry;

struct alignas(4) Move {
  enum Kind : std::uint8_t { ordinary, en_passant, castling, null };

  std::uint8_t from = 0;
  std::uint8_t to = 0;  ///< For castling, the rook's square, which also suits Chess960.
  Role promotion = no_role;
  Kind kind = ordinary;

  bool operator==(const Move&) const = default;

  /// Goes into stored digests, so it must never change.
  std::uint32_t number() const { return from | to << 6U | promotion << 12U; }
};

constexpr Move move_between(Square from, Square to, Move::Kind kind = Move::ordinary, Role promotion = no_role) {
  return {static_cast<std::uint8_t>(from), static_cast<std::uint8_t>(to), promotion, kind};
}

}  // namespace walkover::chess
