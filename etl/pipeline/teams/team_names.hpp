#pragma once

// Works out which of the team names in an event's sources mean the same team.
//
// Names that differ only in case, accents or punctuation are one team. So are two names that two sources give to the
// same side of one game. The exception is when a single source uses both names, which shows that they are two teams.
//
// Example: the table has "Ashby A" where the PGN of round 1 has "Ashby Chess Club". The PGN of round 2, which no table
// covers yet, then counts for Ashby A too.

#include <map>
#include <span>
#include <string>

#include "pipeline/teams/team_pairing.hpp"

namespace walkover {

/// Maps each written name to its team's name. That is the spelling that tables use most or, failing that, the one that
/// PGN records use most.
std::map<std::string, std::string> unify_team_names(std::span<const TeamPairing> pairings);

}  // namespace walkover
