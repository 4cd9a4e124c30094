#pragma once

#include <string_view>

#include "chess/position.hpp"
#include "readers/pgn/record.hpp"

namespace walkover::pgn {

/// Reads a record's moves again with the piece letters of another language, and returns that language's name. This is
/// done only if it makes every move legal, and no other language makes a different game of them. Otherwise the record
/// stays as it is, and the name is empty. For example, "1. e4 e5 2. Sf3 Sc6 3. Lb5" is legal only in German.
std::string_view translate_moves(Record& record, const chess::Position& start, const Vocabulary& vocabulary);

}  // namespace walkover::pgn
