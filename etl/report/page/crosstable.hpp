#pragma once

#include <string>

#include "report/table.hpp"

namespace walkover {

/// The answer of crosstable.sql for one event as a grid, with its key. If `player_address` is given, each name
/// leads to that with the player's id added.
std::string crosstable_markup(const ResultTable& table, std::string_view player_address = "");

}  // namespace walkover
