#pragma once

// Tells which names are one player across events. Only a user's decision, an id, the register or an identical name
// makes candidates, since there are no common games to go by; `compare_players` then weighs them.
//
// Example: "Alder, Ann" plays in one event with FIDE id 1, in another with id 2, and in a third with none. The third
// fits both others equally well, so it stays a player of its own.

#include <vector>

#include "match/weights.hpp"
#include "model/player.hpp"

namespace walkover::match {

/// Whoever shares a name, an id, a member or a manual group with one of the appearances must be in the list too.
std::vector<Player> group_players(const Weights& weights, const std::vector<Appearance>& appearances);

}  // namespace walkover::match
