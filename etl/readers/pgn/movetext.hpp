#pragma once

#include <cstddef>
#include <string_view>

#include "readers/pgn/plain_moves.hpp"
#include "readers/pgn/record.hpp"

namespace walkover::pgn {

/// Reads the movetext that starts at `from` into a record that has its tags, and gives the place where it ends:
/// after the result, or where the next game starts.
std::size_t read_movetext(std::string_view text, std::size_t from, const Vocabulary& vocabulary,
                          PlainMoves& plain_moves, Record& record);

}  // namespace walkover::pgn
