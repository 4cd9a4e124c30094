#pragma once

// The two steps of matching. `match_events` sorts a claim set into events, and `match_each` then finds each event's
// participants and pairings.

#include <functional>

#include "match/matched_event.hpp"
#include "match/players/namesakes.hpp"

namespace walkover::match {

struct MatchedEvents {
  Corrections corrections;
  EventGroups events;  ///< The groups are in the order of the files, in which new events are numbered.
  std::vector<FarRatings> far_ratings;
  /// Pairs of headings in different events, of which the first has claims that the second's replace or outdate.
  std::vector<std::pair<Index, Index>> corrected_elsewhere;
};

/// `context` must be that of `claim_set`. Users' decisions about a replaced heading pass to the one that replaces it.
MatchedEvents match_events(const Context& context, ClaimSet& claim_set);

/// Works the events out on the context's threads, and visits them in order on the caller's. Each group is emptied once
/// it has been visited. Participants' names may be added to `claim_set`, and `visit` must leave it as it is.
void match_each(const Context& context, ClaimSet& claim_set, MatchedEvents& matched,
                const std::function<void(const EventGroup&, MatchedEvent&)>& visit);

}  // namespace walkover::match
