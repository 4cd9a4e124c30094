#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "db/database.hpp"
#include "store/row_ids.hpp"

// A FIDE id in a rating list is a player of its own only while no player from an event has it. The player's id passes
// from the one to the other, so it stays the same as games come and go.

namespace walkover {

using PlayersByFideId = std::map<std::uint32_t, std::int32_t>;

/// After a list has been stored, and after one has been removed.
void add_listed_players(Transaction& transaction, Counters& counters, std::int32_t source);
void drop_unlisted_players(Transaction& transaction);

/// Those of these FIDE ids that only lists have.
PlayersByFideId only_listed(Transaction& transaction, const std::vector<std::uint32_t>& fide_ids);

/// After players from events may have gained or lost these FIDE ids. `gone` are the players that were deleted.
void settle_listed_players(Transaction& transaction, Counters& counters, const std::vector<std::uint32_t>& fide_ids,
                           const PlayersByFideId& gone);

/// Throws Failure if only lists name one of these players, who then has no spelling to merge or split.
void refuse_only_listed(Transaction& transaction, const std::vector<std::int32_t>& players);

}  // namespace walkover
