#pragma once

// Counts the boards, the defaults and the points of an event's matches, and ranks its teams.

#include <span>
#include <vector>

#include "model/team_match.hpp"
#include "pipeline/teams/group_boards.hpp"

namespace walkover {

/// Returns one match for each group, in the same order. `stated_boards` is the number of boards in a match, or 0 if no
/// source states it.
///
/// If the number is stated, a board that no record has is a double default. So is a board that is missing from a
/// crosstable, if nearly all the table's other matches have it.
std::vector<TeamMatch> score_matches(std::span<const BoardGroup> groups, int stated_boards, const TeamScoring& scoring);

/// Whether a source states a score that differs from the sum of the boards, by more than the penalties for defaults can
/// explain.
bool stated_score_differs(const TeamMatch& match, const TeamScoring& scoring);

/// Returns the standings for one event's matches, starting with the leader.
std::vector<TeamStanding> standings_of(std::span<const TeamMatch> matches, const TeamScoring& scoring);

}  // namespace walkover
