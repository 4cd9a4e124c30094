#include "store/lists/touched_events.hpp"

#include "db/columns.hpp"

namespace walkover {

void touch_events(Transaction& transaction, std::int32_t run, const std::vector<EventId>& events) {
  transaction.execute(R"(
    INSERT INTO walkover.touched_events SELECT DISTINCT unnest($1::integer[]), $2::integer WHERE EXISTS (SELECT FROM walkover.lists)
    ON CONFLICT (event_id) DO UPDATE SET run_id = $2)",
                      events, run);
}

void touch_events_of_players(Transaction& transaction, std::int32_t run, const std::vector<std::int32_t>& players) {
  if (!players.empty()) {
    touch_events(transaction, run,
                 first_column(transaction.query(R"(
      SELECT event_id FROM walkover.pairings WHERE white_id = ANY($1) AND EXISTS (SELECT FROM walkover.lists)
      UNION SELECT event_id FROM walkover.pairings WHERE black_id = ANY($1) AND EXISTS (SELECT FROM walkover.lists))",
                                                players)));
  }
}

std::vector<EventId> events_touched_after(Transaction& transaction, std::int32_t run) {
  return first_column(
      run == 0 ? transaction.query("SELECT event_id FROM walkover.events ORDER BY 1")
               : transaction.query("SELECT event_id FROM walkover.touched_events WHERE run_id > $1 ORDER BY 1", run));
}

}  // namespace walkover
