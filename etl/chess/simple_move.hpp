#pragma once

#include <string_view>

#include "chess/position.hpp"

// The fast path of replaying. A move is "simple" if it is written in exact SAN, is no promotion, and changes no right
// to castle or take en passant; about 95% of moves are. Such a move need only be verified, which is a third of the work
// of resolving it. For "Nf3", a table gives the squares from which a knight reaches f3, and exactly one must hold the
// mover's knight. The tests compare this path with the general one.

namespace walkover::chess {

/// Sets `pattern` and `marks` if the text, from which `written` was read, is such a move in exact SAN.
void mark_if_simple(std::string_view text, WrittenMove& written);

/// For each way of moving and each target square: where the piece may come from, and where it then gives check.
struct MovePatterns {
  /// A pattern is the index of White's row; Black's is the next. Rows 0 and 1 are empty, for moves that are not simple.
  static constexpr std::uint8_t step = 2;
  static constexpr std::uint8_t capture_to_left = 4;
  static constexpr std::uint8_t capture_to_right = 6;
  static constexpr std::uint8_t pieces = 8;
  static constexpr std::size_t count = pieces + 2 * (king - pawn);

  struct alignas(32) AtSquare {
    Squares from = 0;
    Squares checks = 0;
    Squares passes = 0;  ///< Where a pawn of the other side might take it en passant.
  };

  std::array<std::array<AtSquare, 64>, count> rows{};
};

extern const MovePatterns move_patterns;

// Values are looked up again after the two calls. Keeping them in locals would spill registers, which is slower.
template <Side mover>
[[gnu::always_inline]] inline bool Position::play_if_simple(const WrittenMove& written, Move& move) {
  constexpr Side opponent = other(mover);
  Squares origin = move_patterns.rows[written.pattern + mover][written.to].from & pieces(mover, written.role);
  if (several(origin) || (written.marks & WrittenMove::names_file) != 0) [[unlikely]] {
    origin = choose_origin(written, origin);
  }
  if (origin == 0) [[unlikely]] {
    return false;
  }
  const Square from = first_of(origin);
  if (const Square home = king_square(mover);
      (geometry.beyond[home][from] & by_side_[opponent] & sliders_at(home)) != 0 || in_check_ || from == home)
      [[unlikely]] {
    if ((from == home && (castling_rooks_ & by_side_[mover]) != 0) ||
        !keeps_king_safe(from, written.to, only(written.to))) {
      return false;
    }
  }

  const Square to = written.to;
  const MovePatterns::AtSquare& pattern = move_patterns.rows[written.pattern + mover][to];
  const Squares target = only(to);
  const Squares path = only(from) | target;
  const Squares own = by_side_[mover] ^ path;
  const Squares theirs = by_side_[opponent] ^ (target & all_if((written.marks & WrittenMove::captures) != 0));
  const Squares all = own | theirs;
  if (((geometry.between[to][from] & all) | ((by_side_[mover] | theirs) & target) |
       (pattern.passes & theirs & by_role_[pawn]) | (castling_rooks_ & path)) != 0) [[unlikely]] {
    return false;
  }
  const Square their_king = king_square(opponent);
  bool check = (pattern.checks >> their_king & all_if((geometry.between[their_king][to] & all) == 0) & 1U) != 0;
  for (Squares behind = geometry.beyond[their_king][from] & by_side_[mover] & sliders_at(their_king); behind != 0;) {
    check = (geometry.between[their_king][take_first(behind)] & all) == 0 || check;
  }
  if (check != ((written.marks & WrittenMove::checks) != 0)) [[unlikely]] {
    return false;
  }

  by_role_[board_[to]] &= ~target;
  by_role_[written.role] ^= path;
  by_side_[mover] = own;
  by_side_[opponent] = theirs;
  board_[from] = no_role;
  board_[to] = written.role;
  quiet_plies_ = (quiet_plies_ + 1) & static_cast<int>(all_if((written.marks & WrittenMove::irreversible) == 0));
  move_number_ += mover;
  turn_ = opponent;
  in_check_ = check;
  move = move_between(from, to);
  return true;
}

}  // namespace walkover::chess
