#pragma once

// Matches and decides stored events again, from their claims alone. Only ids carry over.

#include <vector>

#include "pipeline/run.hpp"

namespace walkover {

struct Rematch {
  std::vector<EventId> events;
  /// Something has changed that may tie these events to others, so those are searched for.
  bool search = false;
  std::vector<std::int32_t> released_names;  ///< Names whose rows in lists of players have been deleted.
  std::vector<std::int32_t> decided_names;   ///< Names that a user has just merged or split.
};

void rematch(Run& run, Rematch what);

/// The same for all that is stored, and for which names are which player.
void rematch_all(Run& run);

/// Makes the stored keys again if they were made in another way, as after an upgrade of walkover or of ICU.
void update_keys(Run& run);

}  // namespace walkover
