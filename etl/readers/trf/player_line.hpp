#pragma once

#include <string_view>
#include <vector>

#include "readers/section.hpp"
#include "readers/trf/line.hpp"

namespace walkover::trf {

/// How many columns late (or early) the fields after the name of a 001 record are. A name of 35 characters in the 33
/// columns gives 2; a writer that counts bytes gives -1 for "Jörn". Each shift is tried, and it fits if the gaps
/// between fields are blank and the cells can be read. Throws BadFile unless one shift fits.
int find_shift(const Line& line, std::vector<Finding>& findings);

/// The player of a 001 record. `federation` is the event's, which issues the ids that are too small to be FIDE's.
Section::Row read_player(const Line& line, int shift, std::string_view federation);

/// Adds what a federation's own record says of a player.
void add_national_record(const Line& line, Section::Row& row);

}  // namespace walkover::trf
