#pragma once

// Applies what users have set for an event, with `events set`, to the event and to its pairings.

#include "model/batch.hpp"
#include "model/pairing.hpp"

namespace walkover {

/// The latest decision about any of the event's headings; null if there is none.
const EventDecision* decision_about(const Batch& batch, const Event& event);

/// The event with the name and the dates that the decision gives it. `decision` may be null.
Event as_decided(Event event, const EventDecision* decision);

/// A day outside the dates that a user has set is as wrong as the event's were, so the pairing loses it.
void drop_date_outside(const EventDecision* decision, Pairing& pairing);

}  // namespace walkover
