#include "chess/game.hpp"

#include <algorithm>
#include <utility>

#include "chess/resolve.hpp"

namespace walkover::chess {

void Game::restart(const Position& position) {
  position_ = position;
  plies_ = 0;
  fixed_ = 0;
}

San Game::play(const WrittenMove& written, Move& move) {
  const Resolved resolved = resolve(position_, written);
  if (!resolved.legal) {
    return {};
  }
  San san = san_of(position_, resolved);
  const Squares rights = position_.castling_rooks();
  const bool passes = position_.en_passant() != 0 || resolved.move.kind == Move::null;
  moves_.resize(std::max(moves_.size(), plies_ + 1));
  moves_[plies_++] = move = resolved.move;
  position_.play(move);
  if (passes || position_.castling_rooks() != rights) {
    fixed_ = plies_;
  }
  if (position_.in_check()) {
    san.add(position_.has_legal_move() ? '+' : '#');
  }
  return san;
}

int Game::occurrences() const {
  const std::size_t reversible = std::min(plies_ - fixed_, static_cast<std::size_t>(position_.quiet_plies()));
  if (reversible < 4) {
    return 1;
  }
  std::array<std::uint8_t, 64> now{};
  for (Square square = 0; square < 64; ++square) {
    const bool is_black = (position_.pieces(black) & only(square)) != 0;
    now[square] = static_cast<std::uint8_t>(position_.role_at(square) + (is_black ? 8 : 0));
  }
  std::array<std::uint8_t, 64> earlier = now;
  int count = 1;
  for (std::size_t back = 1; back <= reversible; ++back) {
    const Move move = moves_[plies_ - back];
    std::swap(earlier[move.from], earlier[move.to]);
    count += back % 2 == 0 && earlier == now ? 1 : 0;
  }
  return count;
}

}  // namespace walkover::chess
