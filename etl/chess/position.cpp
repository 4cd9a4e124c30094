#include "chess/position.hpp"

namespace walkover::chess {
namespace {

Square king_target(Move castling) {
  return square_at(castling.to > castling.from ? 6 : 2, rank_of(castling.from));
}

Square rook_target(Move castling) {
  return square_at(castling.to > castling.from ? 5 : 3, rank_of(castling.from));
}

}  // namespace

bool Position::attacked(Square square, Side side, Squares attackers, Squares blockers) const {
  if ((attackers & ((geometry.reach[knight][square] & by_role_[knight]) |
                    (geometry.pawn_captures[other(side)][square] & by_role_[pawn]) |
                    (geometry.reach[king][square] & by_role_[king]))) != 0) {
    return true;
  }
  Squares sliders = attackers & sliders_at(square);
  while (sliders != 0) {
    if ((geometry.between[square][take_first(sliders)] & blockers) == 0) {
      return true;
    }
  }
  return false;
}

bool Position::keeps_king_safe(Square from, Square to, Squares taken) const {
  const Square home = king_square(turn_);
  return !attacked(from == home ? to : home, other(turn_), pieces(other(turn_)) & ~taken,
                   (occupied() & ~only(from) & ~taken) | only(to));
}

Squares Position::origins(Role role, Square to, Squares among) const {
  Squares legal = 0;
  for (among &= geometry.reach[role][to] & pieces(turn_, role); among != 0;) {
    const Square from = take_first(among);
    if ((geometry.between[to][from] & occupied()) == 0 && keeps_king_safe(from, to, only(to))) {
      legal |= only(from);
    }
  }
  return (pieces(turn_) & only(to)) == 0 ? legal : 0;
}

Squares Position::pawn_origins(Square to, Squares among) const {
  if (rank_of(to) == home_rank(turn_) || (pieces(turn_) & only(to)) != 0) {
    return 0;
  }
  const Square behind = to - forward(turn_);
  Squares taken = only(to);
  Squares from = geometry.pawn_captures[other(turn_)][to];
  if (only(to) == en_passant_) {
    taken = only(behind);
  } else if (board_[to] == no_role) {
    const bool double_step = rank_of(to) == (turn_ == white ? 3 : 4) && board_[behind] == no_role;
    from = only(double_step ? behind - forward(turn_) : behind);
  }
  Squares legal = 0;
  for (from &= among & pieces(turn_, pawn); from != 0;) {
    const Square origin = take_first(from);
    legal |= keeps_king_safe(origin, to, taken) ? only(origin) : 0;
  }
  return legal;
}

std::optional<Move> Position::castling(bool short_side) const {
  const Square home = king_square(turn_);
  const Squares rooks = castling_rooks_ & pieces(turn_) & (short_side ? ~(only(home) - 1) : only(home) - 1);
  if (rooks == 0 || in_check_) {
    return std::nullopt;
  }
  const Move move = move_between(home, first_of(rooks), Move::castling);
  const Squares others = occupied() & ~only(move.from) & ~only(move.to);
  Squares king_path = geometry.between[home][king_target(move)] | only(king_target(move));
  if (((king_path | geometry.between[move.to][rook_target(move)] | only(rook_target(move))) & others) != 0) {
    return std::nullopt;
  }
  while (king_path != 0) {
    if (attacked(take_first(king_path), other(turn_), pieces(other(turn_)), others)) {
      return std::nullopt;
    }
  }
  return move;
}

std::vector<Move> Position::legal_moves() const {
  std::vector<Move> moves;
  for (Square to = 0; to < 64; ++to) {
    for (const Role role : {knight, bishop, rook, queen, king}) {
      for (Squares from = origins(role, to, occupied()); from != 0;) {
        moves.push_back(move_between(take_first(from), to));
      }
    }
    for (Squares from = pawn_origins(to, occupied()); from != 0;) {
      const Square origin = take_first(from);
      if ((only(to) & end_ranks) == 0) {
        moves.push_back(move_between(origin, to, only(to) == en_passant_ ? Move::en_passant : Move::ordinary));
        continue;
      }
      for (const Role role : {knight, bishop, rook, queen}) {
        moves.push_back(move_between(origin, to, Move::ordinary, role));
      }
    }
  }
  for (const bool short_side : {true, false}) {
    if (const auto move = castling(short_side)) {
      moves.push_back(*move);
    }
  }
  return moves;
}

bool Position::has_legal_move() const {
  // The king first: most checks can be walked out of.
  for (const Role role : {king, knight, bishop, rook, queen}) {
    for (Squares movers = pieces(turn_, role); movers != 0;) {
      const Square from = take_first(movers);
      for (Squares targets = geometry.reach[role][from] & ~pieces(turn_); targets != 0;) {
        if (origins(role, take_first(targets), only(from)) != 0) {
          return true;
        }
      }
    }
  }
  for (Square to = 0; to < 64; ++to) {
    if (pawn_origins(to, occupied()) != 0) {
      return true;
    }
  }
  return castling(true) || castling(false);
}

bool Position::can_mate(Side side) const {
  const Squares own = pieces(side) & ~pieces(king);
  if ((own & (pieces(pawn) | pieces(rook) | pieces(queen))) != 0) {
    return true;
  }
  if ((own & pieces(knight)) != 0) {
    // A lone knight needs the other king hemmed in by a piece of its own, and a queen would take the knight.
    return several(own) || (pieces(other(side)) & ~pieces(king) & ~pieces(queen)) != 0;
  }
  const bool both_colours = (pieces(bishop) & dark_squares) != 0 && (pieces(bishop) & ~dark_squares) != 0;
  return own != 0 && (both_colours || (pieces(pawn) | pieces(knight)) != 0);
}

void Position::offer_en_passant(Square passed) {
  en_passant_ = only(passed);
  if (pawn_origins(passed, occupied()) == 0) {
    en_passant_ = 0;
  }
}

void Position::play(Move move) {
  const Side mover = turn_;
  const Role role = board_[move.from];
  ++quiet_plies_;
  if (move.kind == Move::castling) {
    lift(mover, move.from);
    lift(mover, move.to);
    put(mover, king, king_target(move));
    put(mover, rook, rook_target(move));
    castling_rooks_ &= ~whole_rank(home_rank(mover));
  } else if (move.kind != Move::null) {
    const Square taken = move.kind == Move::en_passant ? move.to - forward(mover) : move.to;
    if (board_[taken] != no_role || role == pawn) {
      quiet_plies_ = 0;
    }
    if (board_[taken] != no_role) {
      lift(other(mover), taken);
    }
    lift(mover, move.from);
    put(mover, move.promotion == no_role ? role : move.promotion, move.to);
    castling_rooks_ &= ~(only(move.from) | only(move.to) | (role == king ? whole_rank(home_rank(mover)) : 0));
  }
  move_number_ += mover == black ? 1 : 0;
  turn_ = other(mover);
  in_check_ = attacked(king_square(turn_), mover, pieces(mover), occupied());
  en_passant_ = 0;
  if (role == pawn && (move.from ^ move.to) == 16) {
    offer_en_passant(move.from + forward(mover));
  }
}

}  // namespace walkover::chess
