#pragma once

// Matches and decides stored events again, from their claims alone. Only ids carry over.

#include <vector>

#include "pipeline/run.hpp"

namespace walkover {

struct Rematch {
  std::vector<EventId> events;
  /// Whether to search for other stored events that may now belong with these.
  bool search = false;
  std::vector<std::int32_t> released_names;  ///< Names whose rows in lists of players have been deleted.
  std::vector<std::int32_t> decided_names;   ///< Names that a user has just merged or split.
};

void rematch(Run& run, Rematch what);

/// Matches and decides all stored events again, and works out again which names are which player.
void rematch_all(Run& run);

/// Rebuilds the stored match keys if they were computed differently, as after an upgrade of walkover or of ICU.
void update_keys(Run& run);

}  // namespace walkover
