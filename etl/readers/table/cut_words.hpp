#pragma once

#include "readers/table/table.hpp"

namespace walkover {

class Vocabulary;

/// Reads plain text with a new cell at each tab, bar, or gap of two spaces.
Sheet read_spaced(std::string_view text);

/// Cuts rows whose cells do not line up into fixed columns, by what their words are. So "3. FM Ann Alder (2210) - Ben
/// Birch 1-0" gets the columns of a pairing:
///
///     date | number | number | title | name | rating | other | title | name | rating | other | result | other
///
/// A row with one name and a run of short cells gets those of a crosstable:
///
///     number | number | title | name | rating | other | a column for each cell of the run
///
/// Any other row becomes one line of text.
std::vector<Row> cut_into_words(std::span<const Row> rows, const Profile& profile, const Vocabulary& vocabulary);

}  // namespace walkover
