#pragma once

// Counts the boards, the defaults and the points of an event's matches, and ranks its teams.

#include <span>
#include <vector>

#include "model/team_match.hpp"
#include "model/team_scoring.hpp"
#include "pipeline/teams/group_boards.hpp"

namespace walkover {

/// One match for each group, in the same order. `stated_boards` is the number of boards of a match, or 0 if no source
/// states it. With it, a board that neither team's records have is known to be a double default. So is one that
/// a crosstable lacks, if nearly all its other matches have it.
std::vector<TeamMatch> score_matches(std::span<const BoardGroup> groups, int stated_boards, const TeamScoring& scoring);

/// True if a source states a score that is not that of the boards, neither as they are nor less the penalties.
bool stated_score_differs(const TeamMatch& match, const TeamScoring& scoring);

/// The standings from one event's matches, the first place first.
std::vector<TeamStanding> standings_of(std::span<const TeamMatch> matches, const TeamScoring& scoring);

}  // namespace walkover
