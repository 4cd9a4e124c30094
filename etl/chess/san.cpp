#include "chess/san.hpp"

#include <algorithm>

namespace walkover::chess {
namespace {

constexpr int b_file = 1;

Squares named_origins(const WrittenMove& written) {
  return (written.from_file < 0 ? ~Squares{0} : whole_file(written.from_file)) &
         (written.from_rank < 0 ? ~Squares{0} : whole_rank(written.from_rank));
}

std::optional<Move> piece_move(const Position& position, Role role, Square to, Squares among) {
  const Squares from = position.origins(role, to, among);
  return from == 0 || several(from) ? std::nullopt : std::optional(move_between(first_of(from), to));
}

std::optional<Move> pawn_move(const Position& position, const WrittenMove& written) {
  const Square to = written.to;
  const Squares from = position.pawn_origins(
      to, written.from_file < 0 ? whole_file(file_of(to)) & named_origins(written) : named_origins(written));
  // Which piece a pawn became is never guessed.
  if (from == 0 || ((only(to) & end_ranks) != 0) != (written.promotion != no_role)) {
    return std::nullopt;
  }
  return move_between(first_of(from), to, only(to) == position.en_passant() ? Move::en_passant : Move::ordinary,
                      written.promotion);
}

/// Coordinates give castling as the king's two steps, or as the king onto its own rook.
std::optional<Move> king_move(const Position& position, Square from, Square to) {
  if (const auto step = piece_move(position, king, to, only(from))) {
    return step;
  }
  const auto castling = rank_of(from) == rank_of(to) ? position.castling(to > from) : std::nullopt;
  const bool fits = castling && castling->from == from && (castling->to == to || file_of(to) == (to > from ? 6 : 2));
  return fits ? castling : std::nullopt;
}

std::optional<Move> move_to_square(const Position& position, const WrittenMove& written) {
  Role role = written.role;
  if (written.from_file >= 0 && written.from_rank >= 0) {
    const Square from = square_at(written.from_file, written.from_rank);
    role = role == no_role && written.promotion == no_role ? position.role_at(from) : role;
    if (role == king) {
      return king_move(position, from, written.to);
    }
  }
  if (role > pawn) {
    return piece_move(position, role, written.to, named_origins(written));
  }
  // "bxc3" is a pawn's capture if a pawn can make it, and else a bishop's move in lower case.
  if (role == no_role && written.from_file == b_file && written.from_rank < 0 && written.promotion == no_role &&
      position.pawn_origins(written.to, whole_file(b_file) & ~whole_file(file_of(written.to))) == 0) {
    return piece_move(position, bishop, written.to, position.occupied());
  }
  return pawn_move(position, written);
}

char file_letter(Square square) {
  return static_cast<char>('a' + file_of(square));
}

char rank_digit(Square square) {
  return static_cast<char>('1' + rank_of(square));
}

}  // namespace

std::optional<Move> resolve(const Position& position, const WrittenMove& written) {
  switch (written.form) {
    case WrittenMove::to_square:
      return move_to_square(position, written);
    case WrittenMove::short_castling:
    case WrittenMove::long_castling:
      return position.castling(written.form == WrittenMove::short_castling);
    case WrittenMove::null:
      return position.in_check() ? std::nullopt : std::optional(move_between(0, 0, Move::null));
    default:
      return std::nullopt;
  }
}

char* write_san(const Position& position, Move move, char* out) {
  if (move.kind == Move::castling || move.kind == Move::null) {
    const std::string_view text = move.kind == Move::null ? "--" : move.to > move.from ? "O-O" : "O-O-O";
    return std::copy(text.begin(), text.end(), out);
  }
  constexpr std::string_view letters = " PNBRQK";
  const Role role = position.role_at(move.from);
  const bool captures = position.role_at(move.to) != no_role || move.kind == Move::en_passant;
  *out = role == pawn ? file_letter(move.from) : letters[role];
  out += role != pawn || captures ? 1 : 0;
  if (const Squares rivals = position.origins(role, move.to, ~only(move.from)); rivals != 0) {
    const bool file_shared = (rivals & whole_file(file_of(move.from))) != 0;
    if (!file_shared || (rivals & whole_rank(rank_of(move.from))) != 0) {
      *out++ = file_letter(move.from);
    }
    if (file_shared) {
      *out++ = rank_digit(move.from);
    }
  }
  *out = 'x';
  out += captures ? 1 : 0;
  *out++ = file_letter(move.to);
  *out++ = rank_digit(move.to);
  if (move.promotion != no_role) {
    *out++ = '=';
    *out++ = letters[move.promotion];
  }
  return out;
}

}  // namespace walkover::chess
