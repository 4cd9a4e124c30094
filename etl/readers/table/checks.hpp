#pragma once

#include "readers/table/sheet_parse.hpp"

// Checks of a reading against what its table implies, whatever the profile. `add_section` has those that TRF shares.

namespace walkover {

/// The code of the finding that holds all the games of a file that seems to be misread.
constexpr std::string_view doubtful_reading = "doubtful_reading";

/// True if a pairing has lost or gained a cell: its result stands in another column, or a name does.
bool is_shifted_pairing(const Row& row, const Header& header, const Vocabulary& vocabulary);

/// The finding that holds such a row's game.
Finding shifted_row(const Row& row);

/// Reports rows that have a result but were taken for the text between tables.
void report_unread_rows(const Tables& tables, SheetParse& parse);

/// Reports a crosstable's columns that hold games but were not taken for rounds. The rounds' field must be `result`.
void report_unread_columns(const Rows& rows, const Header& header, const ColourLetters& letters, SheetParse& parse);

/// Reports a gap in the numbers of a crosstable's rounds.
void report_missing_rounds(const Series& rounds, const Header& header, SheetParse& parse);

/// Compares declared totals with the cells. It finds the scale (a win may be worth 2 or 3), marks a table as partial
/// if most totals are higher than their cells, and holds the games of a row whose total is lower.
void check_scores(Draft& draft, Reading& reading);

/// Holds the games of rows whose name is a spreadsheet's error, or has taken in a rating or a start number.
void check_names(Section& section, const Profile& profile, Reading& reading);

/// Leaves out dates that lie months outside the event's own, as a mistyped year does.
void check_dates(Section& section, Reading& reading);

/// Reports `doubtful_reading`, which holds the file's games, if most of them are forfeits or most rounds are dated
/// outside the event's own dates.
void doubt_reading(const Section& section, Reading& reading);

/// Totals would show that a round's column is gone. Without them, only the stated number of rounds can.
void report_fewer_rounds(const Section& section, Reading& reading);

}  // namespace walkover
