#pragma once

// Reads the columns that qualify a pairing's result, such as "Reason" and "Rated", or those of our own CSV export.

#include "readers/section.hpp"
#include "readers/table/header.hpp"

namespace walkover {

class Vocabulary;

/// The column of a pairing's result, or else that of the first side's score.
std::size_t result_column(const Header& header);

/// Applies those columns to a result that has its marks already. Other columns are kept as the result's tags.
void read_result_columns(const Row& row, const Header& header, const Vocabulary& vocabulary, Section::Result& result);

/// Makes a player's rating a national one if the export's column for that side says so.
void read_exported_scale(const Row& row, const Header& header, Side side, Entry& entry);

}  // namespace walkover
