#pragma once

// The two steps of matching. `match_events` sorts a claim set into events, and `match_each` then finds each event's
// participants and pairings.

#include <functional>

#include "match/matched_event.hpp"
#include "match/players/namesakes.hpp"

namespace walkover::match {

struct MatchedEvents {
  Corrections corrections;
  EventGroups events;  ///< The groups are in the order of the files, so that new events get their ids in that order.
  std::vector<FarRatings> far_ratings;
  /// Pairs of headings that ended up in different events, although the second has claims that replace or outdate some
  /// of the first's.
  std::vector<IndexPair> corrected_elsewhere;
};

/// `context` must have been made from `claim_set`. If a later version of a file replaces a heading, what users have
/// decided about that heading is copied to the new one.
MatchedEvents match_events(const Context& context, ClaimSet& claim_set);

/// Finds each event's participants and pairings on the context's threads, and calls `visit` for the events in order on
/// the caller's thread. Each group is emptied after its visit, to free its memory. This may add participants' names to
/// `claim_set`. `visit` must not change `claim_set`, since other threads are reading it.
void match_each(const Context& context, ClaimSet& claim_set, MatchedEvents& matched,
                const std::function<void(const EventGroup&, MatchedEvent&)>& visit);

}  // namespace walkover::match
