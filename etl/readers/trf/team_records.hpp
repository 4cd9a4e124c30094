#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "readers/section.hpp"
#include "readers/trf/line.hpp"

namespace walkover::trf {

/// Each player's team number, by start number.
using TeamNumbers = std::map<std::uint32_t, std::uint32_t>;

/// Compares the players' cells with what records 300, 320 and 330 say of their teams' rounds. A line-up (300) gives the
/// cells their boards, and a forfeited match (330) a result to those that lack one. A cell that contradicts a record,
/// such as a played game in a forfeited match, gets a finding that holds it.
void apply_team_records(const std::vector<Line>& lines, const TeamNumbers& teams, Section& section, Reading& reading);

}  // namespace walkover::trf
