#include "chess/resolve.hpp"

namespace walkover::chess {
namespace {

Squares named_origins(const WrittenMove& written) {
  return (whole_file(written.from_file & 7) | all_if(written.from_file < 0)) &
         (whole_rank(written.from_rank & 7) | all_if(written.from_rank < 0));
}

Resolved piece_move(const Position& position, Role role, Square to, Squares named) {
  const Squares all = position.origins(role, to, position.occupied());
  const Squares from = all & named;
  return from == 0 || several(from) ? Resolved{} : Resolved{true, move_between(first_of(from), to), all & ~from};
}

Resolved pawn_move(const Position& position, const WrittenMove& written) {
  const Square to = written.to;
  const Squares from =
      position.pawn_origins(to, named_origins(written) & (whole_file(file_of(to)) | all_if(written.from_file >= 0)));
  // Which piece a pawn became is never guessed.
  if (from == 0 || ((only(to) & end_ranks) != 0) != (written.promotion != no_role)) {
    return {};
  }
  const Move::Kind kind = only(to) == position.en_passant() ? Move::en_passant : Move::ordinary;
  return {true, move_between(first_of(from), to, kind, written.promotion)};
}

Resolved castling_move(const Position& position, bool short_side) {
  const auto move = position.castling(short_side);
  return move ? Resolved{true, *move} : Resolved{};
}

/// Tries notations that are not SAN: a bishop in lower case, and coordinates such as "g1f3" or "e1g1".
Resolved sloppy_move(const Position& position, const WrittenMove& written) {
  constexpr int b_file = 1;
  const Square to = written.to;
  if (written.from_file < 0 || written.promotion != no_role) {
    return {};
  }
  if (written.from_rank < 0) {
    // "bxc3" that no pawn can play is a bishop's move in lower case.
    const bool small_b = written.role == no_role && written.from_file == b_file &&
                         position.pawn_origins(to, whole_file(b_file) & ~whole_file(file_of(to))) == 0;
    return small_b ? piece_move(position, bishop, to, position.occupied()) : Resolved{};
  }
  const Square from = square_at(written.from_file, written.from_rank);
  const Role role = written.role == no_role ? position.role_at(from) : written.role;
  const Resolved step = piece_move(position, role, to, only(from));
  if (step.legal || role != king || rank_of(from) != rank_of(to)) {
    return step;
  }
  // Coordinates give castling as the king's two steps, or as the king onto its own rook.
  const Resolved castling = castling_move(position, to > from);
  const bool fits = castling.move.from == from && (castling.move.to == to || file_of(to) == (to > from ? 6 : 2));
  return fits ? castling : Resolved{};
}

}  // namespace

Resolved resolve(const Position& position, const WrittenMove& written) {
  if (written.form == WrittenMove::to_square) {
    const Resolved standard = written.role > pawn
                                  ? piece_move(position, written.role, written.to, named_origins(written))
                                  : pawn_move(position, written);
    return standard.legal ? standard : sloppy_move(position, written);
  }
  if (written.form == WrittenMove::null) {
    return {!position.in_check(), move_between(0, 0, Move::null)};
  }
  return written.form == WrittenMove::unreadable ? Resolved{}
                                                 : castling_move(position, written.form == WrittenMove::short_castling);
}

San san_of(const Position& position, const Resolved& resolved) {
  const Move move = resolved.move;
  const auto file_letter = [](Square square) { return static_cast<char>('a' + file_of(square)); };
  const auto rank_digit = [](Square square) { return static_cast<char>('1' + rank_of(square)); };
  San san;
  if (move.kind == Move::castling || move.kind == Move::null) {
    for (const char letter : std::string_view(move.kind == Move::null ? "--" : move.to > move.from ? "O-O" : "O-O-O")) {
      san.add(letter);
    }
    return san;
  }
  const Role role = position.role_at(move.from);
  const bool captures = position.role_at(move.to) != no_role || move.kind == Move::en_passant;
  const bool file_shared = (resolved.rivals & whole_file(file_of(move.from))) != 0;
  const bool rank_shared = (resolved.rivals & whole_rank(rank_of(move.from))) != 0;
  if (role != pawn) {
    san.add(role_letters[role]);
  }
  if (role == pawn ? captures : resolved.rivals != 0 && (!file_shared || rank_shared)) {
    san.add(file_letter(move.from));
  }
  if (file_shared) {
    san.add(rank_digit(move.from));
  }
  if (captures) {
    san.add('x');
  }
  san.add(file_letter(move.to));
  san.add(rank_digit(move.to));
  if (move.promotion != no_role) {
    san.add('=');
    san.add(role_letters[move.promotion]);
  }
  return san;
}

}  // namespace walkover::chess
