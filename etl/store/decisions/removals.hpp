#pragma once

// Keeps what is needed to undo the removal of a source; pipeline/removal.hpp says how it is used.

#include "store/write/versions.hpp"

namespace walkover {

/// Whether removing these sources can be undone by reading their latest versions again. It cannot if an earlier version
/// has games that no later one has, as when a page shows only the latest round.
bool can_restore(Transaction& transaction, const std::vector<std::int32_t>& sources);

/// Stores what is needed to restore those of these sources that are the latest version at their place. Call it before
/// any of them is deleted.
void note_removals(Transaction& transaction, std::int32_t run, const std::vector<std::int32_t>& sources);

struct Removal {
  PresentSource was;
  std::optional<std::string> content;  ///< Its compressed bytes, if they were kept.
};
std::vector<Removal> removals_of(Transaction& transaction, std::int32_t run);

/// Moves the decisions about a removed source's events and games to `again`, the new source with the same bytes, and
/// deletes the record of the removal. Returns the events of `again` and any that they had been merged with.
std::vector<EventId> hand_over_decisions(Transaction& transaction, const Removal& removal, const PresentSource& again);

}  // namespace walkover
