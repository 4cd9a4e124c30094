#pragma once

#include "chess/position.hpp"

// Nine plies in ten come this way, so it counts instructions and avoids branches that cannot be predicted.
// The tests hold it to the general way.

namespace walkover::chess {

/// The one square that the move can come from, pins aside; none when that is not plain.
template <Side mover>
inline Squares Position::simple_origin(const WrittenMove& written) const {
  const Square to = written.to;
  const Squares own = by_side_[mover];
  const Squares all = occupied();
  if (written.role > pawn) {
    Squares movers = geometry.reach[written.role][to] & by_role_[written.role] & own;
    // Testing two, which may be the same one, costs less than a loop of uncertain length.
    const Square first = first_of(movers | only(63));
    const Square last = 63 - std::countl_zero(movers | only(0));
    if ((movers & ~only(first) & ~only(last)) != 0) {
      return 0;
    }
    movers &= ~(only(first) & all_if((geometry.between[to][first] & all) != 0));
    movers &= ~(only(last) & all_if((geometry.between[to][last] & all) != 0));
    return movers & all_if(written.from_file < 0 && !several(movers));
  }
  const auto back = [](Squares squares) { return mover == white ? squares >> 8U : squares << 8U; };
  const Squares target = only(to) & ~end_ranks;
  const Squares step = back(target & ~all);
  const Squares pushers = step | back(step & ~all & whole_rank(mover == white ? 2 : 5));
  const Squares takers = geometry.pawn_captures[other(mover)][to] & all_if((target & all) != 0);
  return by_role_[pawn] & own & (written.from_file < 0 ? pushers : takers & whole_file(written.from_file));
}

template <Side mover>
inline San Position::play_if_simple(const WrittenMove& written, Move& move) {
  constexpr Side waiter = other(mover);
  const Square to = written.to;
  const Squares target = only(to);
  if (written.form != WrittenMove::to_square || written.from_rank >= 0 || written.promotion != no_role ||
      (en_passant_ | (by_side_[mover] & target)) != 0) {
    return {};
  }
  const Squares origin = simple_origin<mover>(written);
  if (origin == 0) {
    return {};
  }
  const Square from = first_of(origin);
  const Role role = board_[from];
  const Square home = king_square(mover);
  const Squares pinners = geometry.beyond[home][from] & by_side_[waiter] & sliders_at(home);
  if ((pinners | all_if(in_check_) | (origin & by_role_[king])) != 0 && !keeps_king_safe(from, to, target)) {
    return {};
  }

  const Role taken = board_[to];
  by_role_[taken] &= ~target;
  by_role_[role] ^= origin | target;
  by_side_[waiter] &= ~target;
  by_side_[mover] ^= origin | target;
  board_[from] = no_role;
  board_[to] = role;
  castling_rooks_ &= ~(origin | target | (whole_rank(home_rank(mover)) & all_if(role == king)));
  const Squares captures = all_if(taken != no_role);
  const Squares by_pawn = all_if(role == pawn);
  quiet_plies_ = (quiet_plies_ + 1) & ~static_cast<int>(captures | by_pawn);
  move_number_ += mover;
  turn_ = waiter;

  const Square their_king = king_square(waiter);
  const Squares aims = geometry.reach[role][to] | (geometry.pawn_captures[mover][to] & by_pawn);
  in_check_ = (aims >> their_king & static_cast<Squares>((geometry.between[their_king][to] & occupied()) == 0)) != 0;
  if ((geometry.beyond[their_king][from] & by_side_[mover] & sliders_at(their_king)) != 0) {
    in_check_ = attacked(their_king, mover, by_side_[mover], occupied());
  }
  const Square passed = (from + to) >> 1;
  if ((geometry.pawn_captures[mover][passed] & pieces(waiter, pawn) & by_pawn & all_if((from ^ to) == 16)) != 0) {
    offer_en_passant(passed);
  }
  move = move_between(from, to);

  // From the last letter to the first: the square, "x" for a capture, then the piece, or the file of a pawn that takes.
  San san{static_cast<std::uint64_t>('a' + file_of(to) + (('1' + rank_of(to)) << 8)), 2};
  san.put_first('x', captures);
  san.put_first(role == pawn ? static_cast<char>('a' + file_of(from)) : role_letters[role], captures | ~by_pawn);
  return san;
}

}  // namespace walkover::chess
