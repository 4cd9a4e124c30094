#pragma once

// Finds the copies among a PGN file's days that have ended up in another event than the days around them.
//
// Each day of a file is matched on its own, and a day with one or two games is little evidence. Example: a player's
// games of 3 to 7 February have a wrong year. Four days join the table of last year's edition, which has their games.
// The fifth shares its heading with other files and stays with this year's. That table lacks its game and last year's
// has it, so the game is held as a possible copy.

#include "match/events/compare.hpp"
#include "match/events/grouping.hpp"

namespace walkover::match {

/// `events` are the groups into which `parts` were joined.
void add_copies_on_stray_days(const Context& context, std::span<const EventPart> parts,
                              std::span<const EventFacts* const> events, EventGroups& found);

}  // namespace walkover::match
