#pragma once

#include "readers/table/sheet_parse.hpp"

namespace walkover {

/// Reads a row for each player and a column for each round. False, with nothing read, if the profile does not fit.
bool read_crosstable(const Table& table, SheetParse& parse);

/// Reads a round robin's grid, with a row and a column for each player. False, with nothing read, if it is none.
bool read_grid(const Table& table, SheetParse& parse);

/// Reads players without results, such as a starting list or standings. A table that seems to hold results after all is
/// added to `unread_tables` instead.
void read_list(const Table& table, SheetParse& parse);

/// Reads a row for each game: a round's pairings, a match's boards, or a plain list of results.
void read_pairings(const Table& table, SheetParse& parse);

/// The players who have no game in a round, each with the reason.
void read_absences(const Table& table, SheetParse& parse);

/// One player, and a table of that player's games.
void read_card(const Table& player, const Table& games, SheetParse& parse);

/// A table of one player's games, under a caption that names the player.
void read_captioned_card(const Table& games, SheetParse& parse);

/// Once all cards are read, adds the opponents who have no card of their own.
void add_opponents(Draft& draft);

/// True if the profile fits a table: it was forced, or it knows at least twice as many cells as it does not.
inline bool fits(std::size_t understood, std::size_t unknown, const SheetParse& parse) {
  return understood != 0 && (parse.forced || understood >= 2 * unknown);
}

}  // namespace walkover
