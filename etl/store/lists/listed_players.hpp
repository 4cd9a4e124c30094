#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "db/database.hpp"
#include "store/row_ids.hpp"

// Someone whom only rating lists name has a player id in walkover.listed_players. When a game with their FIDE id is
// imported, that id moves to walkover.players, and it moves back if their games are removed. So it never changes.

namespace walkover {

using PlayersByFideId = std::map<std::uint32_t, std::int32_t>;

/// Adds the players of a list that has just been stored.
void add_listed_players(Transaction& transaction, Counters& counters, std::int32_t source);
/// Deletes the players whom no list names any more.
void drop_unlisted_players(Transaction& transaction);

/// The player ids of those of these FIDE ids that only lists have.
PlayersByFideId only_listed(Transaction& transaction, const std::vector<std::uint32_t>& fide_ids);

/// Moves player ids to or from the lists, after events gained or lost these FIDE ids. `gone` are the deleted players.
void update_listed_players(Transaction& transaction, Counters& counters, const std::vector<std::uint32_t>& fide_ids,
                           const PlayersByFideId& gone);

/// Throws Failure if only lists name one of these players, who then has no spelling to merge or split.
void refuse_only_listed(Transaction& transaction, const std::vector<std::int32_t>& players);

}  // namespace walkover
