#pragma once

// Loads the stored events that a batch's claims may belong with.
//
// The keys of the new claims are looked up, and `match::find_candidates` says which of their stored holders deserve
// comparing, just as it does among the new claims. Those holders' events are loaded whole, and all is sorted into
// events. An event that has thereby grown or come apart may now belong with further events, so its keys are looked up
// in turn, until nothing more is found. The cost follows what is new, and not the size of the database.

#include <optional>

#include "match/matching.hpp"
#include "pipeline/batch.hpp"

namespace walkover {

/// Sets `context` to that of the batch as it is in the end.
match::MatchedEvents match_with_related(Run& run, BatchWork& work, std::optional<match::Context>& context);

/// The keys under which later imports will find these claims and entries, and the wanted ones among the pages of
/// details.
MatchKeys keys_to_store(const match::Context& context, std::span<const Index> claims, std::span<const Index> entries,
                        const std::function<bool(Index)>& wanted_heading);

}  // namespace walkover
