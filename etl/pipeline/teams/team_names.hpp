#pragma once

// Tells which of the names that an event's sources write are one team.
//
// Names that differ only in case, accents or punctuation are one. So are two names that two sources give to the same
// side of one game, unless some source has both, and so takes them for two teams.
//
// Example: the table has "Ashby A" where the PGN of round 1 has "Ashby Chess Club". The PGN of round 2, which no table
// covers yet, then counts for Ashby A too.

#include <map>
#include <span>
#include <string>

#include "pipeline/teams/team_pairing.hpp"

namespace walkover {

/// For each name as it is written, the name of its team: the one that tables use most, or else records.
std::map<std::string, std::string> unify_team_names(std::span<const TeamPairing> pairings);

}  // namespace walkover
