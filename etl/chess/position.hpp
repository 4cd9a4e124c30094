#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "chess/board.hpp"
#include "chess/san.hpp"

namespace walkover::chess {

/// A position of standard chess or Chess960.
class Position {
 public:
  static const Position& start();
  /// Reads FEN, X-FEN and Shredder-FEN. Gives nothing for a position that cannot be played from; rights to castle
  /// or to capture en passant that the board rules out are dropped, as games at odds often have them.
  static std::optional<Position> from_fen(std::string_view fen);

  bool operator==(const Position&) const = default;

  Side turn() const { return turn_; }
  Role role_at(Square square) const { return board_[square]; }
  Squares pieces(Side side) const { return by_side_[side]; }
  Squares pieces(Role role) const { return by_role_[role]; }
  Squares pieces(Side side, Role role) const { return by_side_[side] & by_role_[role]; }
  Squares occupied() const { return by_side_[white] | by_side_[black]; }
  Square king_square(Side side) const { return first_of(pieces(side, king)); }
  Squares castling_rooks() const { return castling_rooks_; }
  /// Where a pawn may legally capture en passant, if anywhere.
  Squares en_passant() const { return en_passant_; }
  /// Plies since the last capture or pawn move.
  int quiet_plies() const { return quiet_plies_; }
  int move_number() const { return move_number_; }
  bool in_check() const { return in_check_; }

  /// The squares from which a piece of this role, not a pawn, can legally move to `to`, out of those `among`.
  Squares origins(Role role, Square to, Squares among) const;
  /// The same for pawns.
  Squares pawn_origins(Square to, Squares among) const;
  /// Castling towards the h-file or the a-file, if it is legal.
  std::optional<Move> castling(bool short_side) const;

  std::vector<Move> legal_moves() const;
  bool has_legal_move() const;
  /// False when no series of legal moves lets this side mate, judging by material alone.
  bool can_mate(Side side) const;

  /// The move must be legal, or a null move when not in check.
  void play(Move move);

  /// Plays a move if it is legal, simple and written in exact SAN, except that "+" may stand for mate. Otherwise it
  /// changes nothing. The side to move must have no right to take en passant. It is defined in simple_move.hpp.
  template <Side mover>
  bool play_if_simple(const WrittenMove& written, Move& move);

 private:
  void put(Side side, Role role, Square square) {
    by_side_[side] |= only(square);
    by_role_[role] |= only(square);
    board_[square] = role;
  }
  void lift(Side side, Square square) {
    by_side_[side] ^= only(square);
    by_role_[board_[square]] ^= only(square);
    board_[square] = no_role;
  }

  /// Whether any of `attackers`, which belong to `side`, attacks the square when `blockers` are occupied.
  bool attacked(Square square, Side side, Squares attackers, Squares blockers) const;
  /// `taken` is the square that the move clears of the other side's piece, if it has one.
  bool keeps_king_safe(Square from, Square to, Squares taken) const;

  /// The rooks, bishops and queens of both sides that would attack the square on an empty board.
  Squares sliders_at(Square square) const {
    return (geometry.reach[rook][square] & (by_role_[rook] | by_role_[queen])) |
           (geometry.reach[bishop][square] & (by_role_[bishop] | by_role_[queen]));
  }
  /// Which of the pieces `among` makes the simple move; none if the general resolver must decide.
  Squares choose_origin(const WrittenMove& written, Squares among) const;

  bool read_board(std::string_view ranks);
  bool read_castling(std::string_view rights);
  void offer_en_passant(Square passed);

  std::array<Squares, 7> by_role_{};
  std::array<Squares, 2> by_side_{};
  Squares castling_rooks_ = 0;
  Squares en_passant_ = 0;
  std::array<Role, 64> board_{};
  int quiet_plies_ = 0;
  int move_number_ = 1;
  Side turn_ = white;
  bool in_check_ = false;
};

}  // namespace walkover::chess
