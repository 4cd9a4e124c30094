#pragma once

// Finds out which names are the same player in different events. There are no common games to go by, so two names are
// compared only if a user's decision, an id, the register or an identical spelling links them. `compare_players` then
// decides.
//
// Example: "Alder, Ann" plays in one event with FIDE id 1, in another with id 2, and in a third with none. The third
// fits both others equally well, so it stays a player of its own.

#include <vector>

#include "match/weights.hpp"
#include "model/player.hpp"

namespace walkover::match {

/// The list must be complete: it must include every appearance that shares a name, an id, a member or a manual group
/// with one that is in it.
std::vector<Player> group_players(const Weights& weights, const std::vector<Appearance>& appearances);

}  // namespace walkover::match
