#pragma once

#include <string>
#include <string_view>

#include "chess/position.hpp"

namespace walkover {

struct StoredMoves {
  chess::Position start = chess::Position::start();
  std::string_view main_line;   ///< The plies to write as moves, in standard SAN.
  std::string_view as_written;  ///< The source's movetext; empty when it has nothing more.
};

/// Appends the movetext in export format, up to and including the result token.
///
/// Comments, NAGs and legal variations keep their places. Whatever else the source has becomes a comment: moves past
/// `main_line`, illegal and null moves with all that follows them, and stray words.
void append_movetext(const StoredMoves& moves, std::string_view result, std::string& out);

/// All six fields. Castling rights are in X-FEN, which is plain FEN unless an inner rook has the right.
std::string fen_of(const chess::Position& position);

}  // namespace walkover
