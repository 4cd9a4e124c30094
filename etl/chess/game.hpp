#pragma once

#include <vector>

#include "chess/position.hpp"
#include "chess/simple_move.hpp"

namespace walkover::chess {

/// A position with as much of its past as repetition needs.
class Game {
 public:
  /// Starts again, keeping the memory.
  void restart(const Position& position);

  const Position& position() const { return position_; }

  /// Plays the one legal move that fits, and gives it as `move` and in standard SAN; else gives no letters.
  San play(const WrittenMove& written, Move& move) {
    const Squares rights = position_.castling_rooks();
    San san = position_.turn() == white ? position_.play_if_simple<white>(written, move)
                                        : position_.play_if_simple<black>(written, move);
    if (san.length == 0) {
      san = play_any(written);
      if (san.length == 0) {
        return san;
      }
      move = moves_.back();
    } else {
      moves_.push_back(move);
    }
    fixed_ = position_.castling_rooks() == rights ? fixed_ : moves_.size();
    if (position_.in_check()) {
      san.add(position_.has_legal_move() ? '+' : '#');
    }
    return san;
  }

  /// How many times the position has stood, this time included.
  int occurrences() const;

 private:
  San play_any(const WrittenMove& written);

  Position position_ = Position::start();
  /// Only the last position is ever asked about, so taking moves back is cheaper than hashing every position.
  std::vector<Move> moves_;
  /// No position before this ply can come again, as a right to castle or to take en passant has gone since.
  std::size_t fixed_ = 0;
};

}  // namespace walkover::chess
