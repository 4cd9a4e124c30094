#pragma once

// What a section's team matches mean for its results.

#include <string>
#include <string_view>

#include "readers/section.hpp"

namespace walkover {

/// A key that the teams of one club share: "Ashby A", "Ashby 2" and "Ashby III" all give "ashby".
std::string club_of(std::string_view team);

/// Finds out which team each player belongs to where the table does not say (`Section::Match::colour_without_team`).
///
/// A player who is in Ashby against Brill and in Crane against Ashby is Ashby's, and so her opponents are not. The
/// boards that this settles show on which boards the home team has White, which settles the others. Failing that, the
/// colours are taken to alternate, if just one of the two ways gives the stated scores. A result that is still open
/// loses its match, with a finding.
void settle_team_sides(Section& section, Reading& reading);

/// Makes a forfeit of each point that a player gets without an opponent while their team has a match.
void forfeit_empty_boards(Section& section);

}  // namespace walkover
