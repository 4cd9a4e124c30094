#pragma once

#include <vector>

#include "db/database.hpp"
#include "match/players.hpp"
#include "store/row_ids.hpp"

namespace walkover {

/// A person to store for the first time.
struct NewName {
  std::int32_t id = 0;
  const PlayerName* player_name = nullptr;
  const match::Name* name = nullptr;
  bool takes_part = false;
};

struct NameChanges {
  std::vector<NewName> added;
  std::vector<std::int32_t> joined;    ///< Stored persons who take part in something, and whose player must be found.
  std::vector<std::int32_t> released;  ///< Stored persons who may no longer take part in anything.
  bool first = false;                  ///< No person is stored yet.
};

/// Stores new persons, and works out afresh who is which player wherever these changes can reach.
/// A player exists only while one of their persons takes part in an event, or a rating list has their FIDE id.
void save_players(Transaction& transaction, Counters& counters, const NameChanges& changes);

}  // namespace walkover
