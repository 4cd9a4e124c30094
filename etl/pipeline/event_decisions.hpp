#pragma once

// Applies what users have set for an event, with `events set`, to the event and to its pairings.

#include "model/batch.hpp"
#include "model/claim.hpp"

namespace walkover {

/// Returns the latest decision about any of the event's headings, or null if there is none.
const EventDecision* decision_about(const Batch& batch, const Event& event);

/// The event with the name and the dates that the decision gives it. `decision` may be null.
Event as_decided(Event event, const EventDecision* decision);

/// Clears the pairing's date if it is outside the dates that a user has set. The user has corrected the sources' dates,
/// so such a date is presumably wrong too.
void drop_date_outside(const EventDecision* decision, Pairing& pairing);

}  // namespace walkover
