#pragma once

// Stores what users say of an event: its name, dates, kind and period, and whether it is rated at all.

#include "store/decisions/rulings.hpp"

namespace walkover {

/// An empty decision if there is none.
EventDecision decision_in_force(Transaction& transaction, EventId event);
/// The latest decision of each heading of these events that has one.
std::map<std::int32_t, EventDecision> decisions_of_headings(Transaction& transaction,
                                                            const std::vector<EventId>& events);
std::pair<Date, Date> days_of_event(Transaction& transaction, EventId event);

void insert_event_decision(Transaction& transaction, std::int32_t run, EventId event, const EventDecision& decision,
                           const Signature& signature);
/// An event's decision is kept with the headings that it had then. This gives it to those that have joined since, so
/// that it outlasts a split, or the removal of the older sources.
void spread_event_decisions(Transaction& transaction, const std::vector<EventId>& events);
/// Those of these events that a person has neither merged nor split. In the others, a heading that lacks the decision
/// may be of another event, which the decision was never about.
std::vector<EventId> never_regrouped(Transaction& transaction, const std::vector<EventId>& events);
/// The events whose decision is kept only with headings of this source.
std::vector<EventId> decided_only_in(Transaction& transaction, std::int32_t source);
/// The history of an event's decisions, to be shown.
QueryRows event_decisions(Transaction& transaction, std::int64_t event);

}  // namespace walkover
