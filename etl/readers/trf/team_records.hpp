#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include <string>
#include "readers/section.hpp"
#include "readers/trf/line.hpp"

namespace walkover::trf {

/// The teams of records 013 or 310.
struct Teams {
  std::map<std::uint32_t, std::uint32_t> of_player;  ///< Each player's team number, by start number.
  std::map<std::uint32_t, std::string> names;        ///< By team number.
};

/// Compares the players' cells with what records 240, 300, 320 and 330 say of their teams' rounds. A line-up (300)
/// gives the cells their boards, and a forfeited match (330) a result to those that lack one. A cell that contradicts a
/// record, such as a played game in a forfeited match, gets a finding that holds it. A cell with no opponent gets the
/// team's match or bye, which it could not show by itself.
void apply_team_records(const std::vector<Line>& lines, const Teams& teams, Section& section, Reading& reading);

}  // namespace walkover::trf
