#pragma once

#include <string_view>
#include <vector>

#include "readers/section.hpp"
#include "readers/trf/line.hpp"

namespace walkover::trf {

/// How many columns late (or early) everything after the name of a 001 record stands, as when a writer counts bytes
/// or lets a long name run over. Throws BadFile when no one shift puts the fields in their columns.
int find_shift(const Line& line, std::vector<Finding>& findings);

/// The player of a 001 record. `federation` is the event's, which issues the ids that are too small to be FIDE's.
Section::Row read_player(const Line& line, int shift, std::string_view federation);

/// Adds what a federation's own record says of a player.
void add_national_record(const Line& line, Section::Row& row);

bool is_federation_code(std::string_view text);

}  // namespace walkover::trf
