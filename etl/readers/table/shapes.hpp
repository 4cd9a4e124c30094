#pragma once

#include "readers/table/attempt.hpp"

namespace walkover {

/// A row a player and a column a round. False, with nothing read, when the cells are not of this dialect.
bool read_crosstable(const Table& table, Attempt& attempt);

/// A row and a column a player. False, with nothing read, when the table is no such grid in this dialect.
bool read_grid(const Table& table, Attempt& attempt);

/// Players without results: a starting list, standings, or a view of only some facts. A table that seems to hold
/// results after all becomes a misfit.
void read_list(const Table& table, Attempt& attempt);

/// A row a game: a round's pairings, a match's boards, or a plain list of results.
void read_pairings(const Table& table, Attempt& attempt);

/// The players who have no game in a round, each with the reason.
void read_absences(const Table& table, Attempt& attempt);

/// One player, and a table of that player's games.
void read_card(const Table& player, const Table& games, Attempt& attempt);

/// Whether so many cells that are understood, against so many that are not, make a table one of this dialect.
inline bool fits(std::size_t understood, std::size_t unknown, const Attempt& attempt) {
  return understood != 0 && (attempt.insisted || understood >= 2 * unknown);
}

}  // namespace walkover
