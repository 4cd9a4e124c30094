#pragma once

#include <string>

#include "store/read/exported_games.hpp"

namespace walkover {

/// Whether a rating program can take the game from PGN: it has two known players and a win or a draw to rate.
bool suits_rating_programs(const ExportedGame& game);

/// The game in PGN's export format, with its verdict in tags and a blank line after it. Under `GameScope::rated` its
/// Result is the one to rate.
std::string pgn_of(const ExportedGame& game, GameScope scope);

/// The start position, if the record gives a legal one; else empty.
std::string start_fen(const ExportedRecord& record);

}  // namespace walkover
