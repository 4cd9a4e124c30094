#pragma once

#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "store/generated/truth.hpp"

namespace walkover::generated {

/// An event's place in the list, and a game's place in the event.
using GameKey = std::pair<std::size_t, std::size_t>;

struct Paperwork {
  std::map<std::string, std::string> files;
  /// What each claim is really about, by file, line and round. A PGN record's round counts as 0, since it may be wrong.
  std::map<std::tuple<std::string, int, int>, GameKey> claims;
};

/// Writes the events as TRF, crosstables and PGN, with the slips and habits of many different hands.
Paperwork write_up(Dice& dice, const std::vector<Tournament>& events);

}  // namespace walkover::generated
