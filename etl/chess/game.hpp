#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "chess/position.hpp"
#include "chess/simple_move.hpp"

namespace walkover::chess {

/// A position, with the moves that led to it so that repetitions can be counted.
class Game {
 public:
  /// Starts again, keeping the memory.
  void restart(const Position& position);

  const Position& position() const { return position_; }

  /// Plays the one legal move that fits, sets `move` to it, and returns it in standard SAN. If no move or several fit,
  /// the result is empty.
  San play(const WrittenMove& written, Move& move);

  /// Plays the items' `written` moves until one is not simple (see simple_move.hpp). Returns how many were played.
  template <typename Item>
  std::size_t play_simple(std::span<const Item> items) {
    moves_.resize(std::max(moves_.size(), plies_ + items.size()));
    Move* out = moves_.data() + plies_;
    auto item = items.begin();
    bool going = position_.en_passant() == 0;
    if (going && position_.turn() == black) {
      going = item != items.end() && position_.play_if_simple<black>(item->written, *out++);
      item += going ? 1 : 0;
    }
    while (going && item != items.end() && position_.play_if_simple<white>(item->written, *out++) &&
           ++item != items.end() && position_.play_if_simple<black>(item->written, *out++)) {
      ++item;
    }
    const auto played = static_cast<std::size_t>(item - items.begin());
    plies_ += played;
    return played;
  }

  std::span<const Move> moves() const { return {moves_.data(), plies_}; }

  /// How many times the current position has occurred, this time included.
  int occurrences() const;

 private:
  Position position_ = Position::start();
  /// Repetition is checked only at the end of a game, so taking these moves back then is cheaper than hashing every
  /// position.
  std::vector<Move> moves_;
  std::size_t plies_ = 0;  ///< How many of `moves_` are in use.
  /// No position before this ply can come again, as a right to castle or to take en passant has gone since.
  std::size_t fixed_ = 0;
};

}  // namespace walkover::chess
