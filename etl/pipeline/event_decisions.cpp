#include "pipeline/event_decisions.hpp"

#include "model/date.hpp"

namespace walkover {

const EventDecision* decision_about(const Batch& batch, const Event& event) {
  if (batch.event_decisions.empty()) {
    return nullptr;
  }
  const EventDecision* latest = nullptr;
  for (const Index heading : event.headings) {
    if (const auto found = batch.event_decisions.find(heading);
        found != batch.event_decisions.end() && (latest == nullptr || found->second.run > latest->run)) {
      latest = &found->second;
    }
  }
  return latest;
}

Event as_decided(Event event, const EventDecision* decision) {
  if (decision != nullptr) {
    event.name = decision->name.empty() ? event.name : decision->name;
    event.first_day = decision->first_day.known() ? decision->first_day : event.first_day;
    event.last_day = decision->last_day.known() ? decision->last_day : event.last_day;
  }
  return event;
}

void drop_date_outside(const EventDecision* decision, Pairing& pairing) {
  if (decision != nullptr && Days::of(decision->first_day, decision->last_day).gap_to(Days::of(pairing.date)) > 0) {
    pairing.date = {};
  }
}

}  // namespace walkover
