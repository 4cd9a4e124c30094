#pragma once

#include "readers/section.hpp"
#include "readers/table/header.hpp"

namespace walkover {

/// If the header is that of `walkover export --format csv`, takes the row's reason, cause, category and colours from
/// their columns, and returns true. A row whose verdict a table cannot express gets a finding, which holds its game.
bool read_exported_verdict(const Row& row, const Header& header, Section::Result& result);

/// Makes a player's rating a national one if the export's column for that side says so.
void read_exported_scale(const Row& row, const Header& header, Side side, Entry& entry);

}  // namespace walkover
