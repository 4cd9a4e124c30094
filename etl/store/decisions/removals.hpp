#pragma once

// Keeps what is needed to undo the removal of a source; pipeline/removal.hpp says how it is used.

#include "store/write/versions.hpp"

namespace walkover {

/// Whether reading the latest of these sources again would bring back all that they say. It would not if an earlier
/// version has games that no later one has, as when a page shows only the latest round.
bool can_restore(Transaction& transaction, const std::vector<std::int32_t>& sources);

/// Call it before any of these sources is deleted. It notes those that are the latest version at their place.
void note_removals(Transaction& transaction, std::int32_t run, const std::vector<std::int32_t>& sources);

struct Removal {
  PresentSource was;
  std::optional<std::string> content;  ///< Its compressed bytes, if they were kept.
};
std::vector<Removal> removals_of(Transaction& transaction, std::int32_t run);

/// Gives the decisions about a removed source's events and games to `again`, which has read the same bytes, and forgets
/// the removal. Returns the events of `again`, and those that they had been merged with.
std::vector<EventId> hand_over_decisions(Transaction& transaction, const Removal& removal, const PresentSource& again);

}  // namespace walkover
