#include "store/decisions/events.hpp"

#include "db/columns.hpp"

namespace walkover {

std::map<std::int32_t, EventDecision> decisions_of_headings(Transaction& transaction,
                                                            const std::vector<EventId>& events) {
  std::map<std::int32_t, EventDecision> decisions;
  for (const QueryRow& found : transaction.query(R"(
         SELECT heading_id, run_id, d.name, d.first_day, d.last_day, kind, period, excluded
         FROM walkover.event_decisions d JOIN walkover.headings USING (heading_id) WHERE event_id = ANY($1) ORDER BY run_id)",
                                                 events)) {
    RowReader row(found);
    const auto heading = row.number();
    decisions[heading] = {row.number(), row.text(), row.day(), row.day(), row.optional_word<RatingKind>(),
                          row.day(),    row.flag()};
  }
  return decisions;
}

EventDecision decision_in_force(Transaction& transaction, EventId event) {
  EventDecision latest;
  for (const auto& [heading, decision] : decisions_of_headings(transaction, {event})) {
    latest = decision.run > latest.run ? decision : latest;
  }
  return latest;
}

std::pair<Date, Date> days_of_event(Transaction& transaction, EventId event) {
  const QueryRows rows =
      transaction.query("SELECT first_day, last_day FROM walkover.events WHERE event_id = $1", event);
  return {date_of(rows[0].integer(0)), date_of(rows[0].integer(1))};
}

void insert_event_decision(Transaction& transaction, std::int32_t run, EventId event, const EventDecision& decision,
                           const Signature& signature) {
  transaction.execute(R"(
    INSERT INTO walkover.event_decisions
    SELECT heading_id, $2, nullif($3, ''), nullif($4, 0), nullif($5, 0), $6, nullif($7, 0), $8, $9, $10
    FROM walkover.headings WHERE event_id = $1)",
                      event, run, decision.name, day_number(decision.first_day), day_number(decision.last_day),
                      decision.kind ? std::optional(word(*decision.kind)) : std::nullopt, day_number(decision.period),
                      decision.excluded, signature.who, signature.why);
}

void spread_event_decisions(Transaction& transaction, const std::vector<EventId>& events) {
  transaction.execute(R"(
    INSERT INTO walkover.event_decisions
    SELECT h.heading_id, s.run_id, s.name, s.first_day, s.last_day, s.kind, s.period, s.excluded, s.who, s.why
    FROM walkover.event_settings s JOIN walkover.headings h USING (event_id) WHERE event_id = ANY($1)
    ON CONFLICT DO NOTHING)",
                      events);
}

std::vector<EventId> never_regrouped(Transaction& transaction, const std::vector<EventId>& events) {
  return first_column(transaction.query(
      "SELECT event_id FROM walkover.headings WHERE event_id = ANY($1) GROUP BY 1 HAVING count(manual_group) = 0",
      events));
}

std::vector<EventId> decided_only_in(Transaction& transaction, std::int32_t source) {
  return first_column(transaction.query(R"(
    SELECT event_id FROM walkover.event_settings JOIN walkover.event_decisions USING (run_id) JOIN walkover.headings USING (event_id, heading_id)
    GROUP BY 1 HAVING bool_and(source_id = $1))",
                                        source));
}

}  // namespace walkover
