#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "db/database.hpp"
#include "store/row_ids.hpp"

// Maintains walkover.listed_players, which gives a player id to each person who appears only in FIDE's lists.
//
// When a game with that person's FIDE id is imported, the player id moves to walkover.players. It moves back if their
// games are removed. So a person's player id never changes.

namespace walkover {

using PlayersByFideId = std::map<std::uint32_t, std::int32_t>;

/// Adds the players of a list that has just been stored.
void add_listed_players(Transaction& transaction, Counters& counters, std::int32_t source);
/// Deletes the players whom no list names any more.
void drop_unlisted_players(Transaction& transaction);

/// Returns the player ids for those of these FIDE ids that appear only in lists.
PlayersByFideId only_listed(Transaction& transaction, const std::vector<std::uint32_t>& fide_ids);

/// Moves player ids to or from walkover.listed_players, after players with these FIDE ids were created or deleted.
/// `gone` has the ids of the deleted players.
void update_listed_players(Transaction& transaction, Counters& counters, const std::vector<std::uint32_t>& fide_ids,
                           const PlayersByFideId& gone);

/// Throws Failure if one of these players appears only in FIDE's lists. Such a player has no names that could be merged
/// or split.
void refuse_only_listed(Transaction& transaction, const std::vector<std::int32_t>& players);

}  // namespace walkover
