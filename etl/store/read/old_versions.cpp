#include "store/read/old_versions.hpp"
#include "db/columns.hpp"

namespace walkover {
namespace {

constexpr int versions_always_loaded = 5;

}  // namespace

std::vector<std::int32_t> replaced_versions(Transaction& transaction, const std::vector<EventId>& events) {
  if (events.empty() || transaction
                            .query("SELECT 1 FROM walkover.sources WHERE grown_from_id IS NULL "
                                   "GROUP BY path HAVING count(*) > $1 LIMIT 1",
                                   versions_always_loaded)
                            .empty()) {
    return {};
  }
  return first_column(transaction.query(R"(
    WITH parts AS (
      SELECT source_id, bool_or(NOT superseded) AS live FROM walkover.claims WHERE event_id = ANY($1) GROUP BY 1),
    headings AS (SELECT * FROM walkover.headings WHERE event_id = ANY($1)),
    versions AS (
      SELECT source_id, rank() OVER (PARTITION BY path ORDER BY source_id DESC) AS age FROM walkover.sources
      WHERE source_id IN (SELECT source_id FROM parts))
    SELECT source_id FROM versions WHERE age > $2
    EXCEPT SELECT source_id FROM parts WHERE live
    EXCEPT SELECT source_id FROM headings
      WHERE manual_group IS NOT NULL OR heading_id IN (SELECT heading_id FROM walkover.namesakes)
         OR heading_id IN (SELECT heading_id FROM walkover.event_decisions)
         OR heading_id IN (SELECT heading_id FROM walkover.entries WHERE event_id = ANY($1) AND participant_id IS NOT NULL)
    EXCEPT SELECT source_id FROM walkover.game_findings WHERE event_id = ANY($1) AND by_rule
    EXCEPT SELECT source_id FROM walkover.pairings JOIN walkover.claims USING (event_id, game_id) WHERE event_id = ANY($1) AND retired)",
                                        events, versions_always_loaded));
}

}  // namespace walkover
