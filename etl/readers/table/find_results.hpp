#pragma once

#include "input/tables/sheet.hpp"
#include "readers/table/table.hpp"
#include "readers/vocabulary.hpp"

// Finds results where no header explains them, so that a row or a file that has some is never passed over in silence.

namespace walkover {

/// A pairing's result as it is written, in one column or in a column for each side.
std::string result_text(const Row& row, const Header& header);

/// What that result says. A column of results may also name the winner.
std::optional<Marks> marks_of_row(const Row& row, const Header& header, const Profile& profile,
                                  const Vocabulary& vocabulary);

/// True if the row has a result such as "1-0" and two cells that may be names.
bool is_pairing_with_result(const Row& row, const Vocabulary& vocabulary);

/// How many cells read as a game against a numbered opponent in the profile's crosstables.
std::size_t count_game_cells(const Row& row, const Profile& profile);

/// True for a short line of text with a result in it, such as "Alder - Birch 1-0".
bool is_line_with_result(const Row& row, const Vocabulary& vocabulary);

/// The first row that is a pairing with its result, or the first of several lines of text that have a result or are a
/// lone score. Null if there is none.
const Row* find_pairing(std::span<const Row> rows, const Vocabulary& vocabulary);

/// The first of two neighbouring rows that have games as the profile's crosstables write them. Null if there are none.
const Row* find_game_cells(std::span<const Row> rows, const Profile& profile);

/// True if a header names teams and no players. A team's "64b1" is its board points in a match, and no game.
bool is_team_table(std::span<const Row> rows, const Profile& profile);

}  // namespace walkover
