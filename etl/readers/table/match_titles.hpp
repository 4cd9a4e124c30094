#pragma once

// Finds the teams, and the stated score, of the match that a table or a row of pairings belongs to.

#include <optional>
#include <span>

#include "readers/table/sheet_parse.hpp"

namespace walkover {

/// If what stands just above a table of pairings is the title of a match, adds its teams and its score to the captions.
///
/// The title is a line such as "Round 2: Ashby A - Brill A 2½-1½", "Ashby A 2½-1½ Brill A" or "Ashby A v Brill A", or a
/// row that has the teams above their players. Many other lines look like these, so the title must fit the table: the
/// score must suit the number of boards, and each side must have several players.
void read_match_title(const Table& table, const SheetParse& parse, Captions& captions);

/// The same for the first of some rows of one table, which may be a match's title with its boards below. True if it is.
bool read_match_row(std::span<const Row* const> rows, const Header& header, const SheetParse& parse,
                    Captions& captions);

/// The match of a row, from the side of its first player: by the row's own cells, or else by the captions.
std::optional<Section::Match> match_of_row(const Row& row, const Header& header, const SheetParse& parse);

}  // namespace walkover
