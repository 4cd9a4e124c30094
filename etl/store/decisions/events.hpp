#pragma once

// Stores what users say of an event: its name, dates, kind and period, and whether it is rated at all.

#include "store/decisions/rulings.hpp"

namespace walkover {

/// Returns the latest decision about an event, or an empty decision if there is none.
EventDecision decision_in_force(Transaction& transaction, EventId event);
/// Returns the latest decision for each heading of these events, by the heading's id. Headings with no decision are
/// left out.
std::map<std::int32_t, EventDecision> decisions_of_headings(Transaction& transaction,
                                                            const std::vector<EventId>& events);
std::pair<Date, Date> days_of_event(Transaction& transaction, EventId event);

void insert_event_decision(Transaction& transaction, std::int32_t run, EventId event, const EventDecision& decision,
                           const Signature& signature);
/// Copies each event's decision to all its headings. A decision is stored only with the headings that the event had at
/// the time, so without this a split, or the removal of the older sources, could lose it.
void spread_event_decisions(Transaction& transaction, const std::vector<EventId>& events);
/// Returns those of these events that no user has merged or split. Only their decisions are safe to spread: in a merged
/// event, a heading without the decision may come from the other event, which the decision was not about.
std::vector<EventId> never_regrouped(Transaction& transaction, const std::vector<EventId>& events);
/// Returns the events whose decision is stored only with this source's headings, and so would be lost with it.
std::vector<EventId> decided_only_in(Transaction& transaction, std::int32_t source);

}  // namespace walkover
