#include "chess/simple_move.hpp"

#include <string>

namespace walkover::chess {
namespace {

constexpr Squares at(int file, int rank) {
  return file >= 0 && file < 8 && rank >= 0 && rank < 8 ? only(square_at(file, rank)) : 0;
}

/// A promotion is not simple, so no pawn comes to the last rank.
void add_pawns(MovePatterns& all, Side side, Square to) {
  const int file = file_of(to);
  const int rank = rank_of(to);
  const int ahead = forward(side) / 8;
  const bool double_step = rank == home_rank(side) + 3 * ahead;
  const Squares checks = geometry.pawn_captures[side][to];
  if ((only(to) & end_ranks) == 0) {
    all.rows[MovePatterns::step + side][to] = {at(file, rank - ahead) | (double_step ? at(file, rank - 2 * ahead) : 0),
                                               checks, double_step ? at(file - 1, rank) | at(file + 1, rank) : 0};
    all.rows[MovePatterns::capture_to_left + side][to] = {at(file + 1, rank - ahead), checks};
    all.rows[MovePatterns::capture_to_right + side][to] = {at(file - 1, rank - ahead), checks};
  }
}

std::uint8_t pattern_of(Role role) {
  return static_cast<std::uint8_t>(MovePatterns::pieces + 2 * (role - knight));
}

MovePatterns build_move_patterns() {
  MovePatterns all;
  for (const Side side : {white, black}) {
    for (Square to = 0; to < 64; ++to) {
      add_pawns(all, side, to);
      for (const Role role : {knight, bishop, rook, queen, king}) {
        all.rows[pattern_of(role) + side][to] = {geometry.reach[role][to], role == king ? 0 : geometry.reach[role][to]};
      }
    }
  }
  return all;
}

}  // namespace

const MovePatterns move_patterns = build_move_patterns();

void mark_if_simple(std::string_view text, WrittenMove& written) {
  if (written.form != WrittenMove::to_square) {
    return;
  }
  const bool piece = written.role > pawn;
  const bool from_file = written.from_file >= 0;
  const bool captures = text.find('x') != std::string_view::npos;
  const bool checks = text.ends_with('+');
  const int sideways = from_file ? file_of(written.to) - written.from_file : 0;
  std::string exact(piece ? role_letters.substr(written.role, 1) : "");
  exact.append(from_file ? 1 : 0, static_cast<char>('a' + written.from_file)).append(captures ? "x" : "");
  exact.append({static_cast<char>('a' + file_of(written.to)), static_cast<char>('1' + rank_of(written.to))});
  exact.append(checks ? "+" : "");
  if (text != exact || (!piece && (captures ? sideways * sideways != 1 : from_file))) {
    return;
  }
  const auto pawn_pattern = sideways == 0  ? MovePatterns::step
                            : sideways < 0 ? MovePatterns::capture_to_left
                                           : MovePatterns::capture_to_right;
  written.role = piece ? written.role : pawn;
  written.pattern = piece ? pattern_of(written.role) : pawn_pattern;
  written.marks = (captures ? WrittenMove::captures : 0) | (checks ? WrittenMove::checks : 0) |
                  (captures || !piece ? WrittenMove::irreversible : 0) |
                  (piece && from_file ? WrittenMove::names_file : 0);
}

Squares Position::choose_origin(const WrittenMove& written, Squares among) const {
  Squares unblocked = 0;
  while (among != 0) {
    const Square from = take_first(among);
    unblocked |= only(from) & all_if((geometry.between[written.to][from] & occupied()) == 0);
  }
  if ((written.marks & WrittenMove::names_file) == 0) {
    return several(unblocked) ? 0 : unblocked;
  }
  // SAN names the file only when a rival could legally make the move.
  const Squares named = unblocked & whole_file(written.from_file);
  const Squares rivals = unblocked & ~named;
  return !several(named) && rivals != 0 && keeps_king_safe(first_of(rivals), written.to, only(written.to)) ? named : 0;
}

}  // namespace walkover::chess
