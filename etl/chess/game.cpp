#include "chess/game.hpp"

#include <utility>

namespace walkover::chess {

void Game::restart(const Position& position) {
  position_ = position;
  reversible_.clear();
}

char* Game::play(Move move, char* out) {
  out = write_san(position_, move, out);
  const Squares rights = position_.castling_rooks();
  const bool passes_up_capture = position_.en_passant() != 0;
  position_.play(move);
  if (position_.quiet_plies() == 0 || position_.castling_rooks() != rights || passes_up_capture ||
      move.kind == Move::null) {
    reversible_.clear();
  } else {
    reversible_.push_back(move);
  }
  if (position_.in_check()) {
    *out++ = position_.has_legal_move() ? '+' : '#';
  }
  return out;
}

int Game::occurrences() const {
  if (reversible_.size() < 4) {
    return 1;
  }
  std::array<std::uint8_t, 64> now{};
  for (Square square = 0; square < 64; ++square) {
    const bool is_black = (position_.pieces(black) & only(square)) != 0;
    now[square] = static_cast<std::uint8_t>(position_.role_at(square) + (is_black ? 8 : 0));
  }
  std::array<std::uint8_t, 64> earlier = now;
  int count = 1;
  for (std::size_t back = 1; back <= reversible_.size(); ++back) {
    const Move move = reversible_[reversible_.size() - back];
    std::swap(earlier[move.from], earlier[move.to]);
    count += back % 2 == 0 && earlier == now ? 1 : 0;
  }
  return count;
}

}  // namespace walkover::chess
