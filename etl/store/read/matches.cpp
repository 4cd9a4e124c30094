// The queries that show the matcher's stored comparisons; listings.hpp declares them.

#include <fmt/core.h>

#include "store/read/listings.hpp"

namespace walkover {
namespace {

constexpr std::string_view player_links_with_names =
    "walkover.player_links l JOIN walkover.player_names a USING (name_id) "
    "JOIN walkover.player_names b ON b.name_id = l.other_name_id";

}  // namespace

QueryRows event_matches(Transaction& transaction, std::int64_t event) {
  return transaction.query(R"(
    SELECT heading_id, other_heading_id, other_event_id, outcome, score AS total, weights
    FROM (SELECT * FROM walkover.event_links WHERE event_id = $1::bigint
          UNION SELECT other_event_id, other_heading_id, event_id, heading_id, score, outcome, weights FROM walkover.event_links
          WHERE other_event_id = $1::bigint AND outcome <> 'same') l
    WHERE weights <> '' ORDER BY 1, 2)",
                           event);
}

QueryRows event_player_matches(Transaction& transaction, std::int64_t event) {
  return transaction.query(fmt::format(R"(
    SELECT a.name, b.name AS other_name, outcome, score AS total, l.weights FROM {}
    WHERE l.event_id = (SELECT lead_event_id FROM walkover.events WHERE event_id = $1::bigint) ORDER BY 1, 2)",
                                       player_links_with_names),
                           event);
}

QueryRows player_matches(Transaction& transaction, std::int64_t player, std::optional<int> limit) {
  return transaction.query(fmt::format(R"(
    WITH own AS (SELECT * FROM walkover.player_names WHERE player_id = $1::bigint), events AS (
            SELECT DISTINCT lead_event_id FROM walkover.pairings JOIN walkover.events USING (event_id)
      WHERE white_id = $1::bigint OR black_id = $1::bigint)
SELECT NULL AS event_id, name, NULL AS other_name, 'same' AS outcome,
           (SELECT sum(split_part(field, ' ', 3)::integer) FROM string_to_table(weights, '; ') field) AS total, weights
    FROM own WHERE weights IS NOT NULL
    UNION ALL
    SELECT l.event_id, a.name, b.name, outcome, score, l.weights FROM {} JOIN events ON lead_event_id = l.event_id
    WHERE a.identity IN (SELECT identity FROM own) OR b.identity IN (SELECT identity FROM own)
    ORDER BY 1 NULLS FIRST, 2, 3 LIMIT $2)",
                                       player_links_with_names),
                           player, limit);
}

QueryRows game_matches(Transaction& transaction, std::int64_t event, std::int64_t game) {
  return transaction.query(fmt::format(R"(
    WITH names AS (SELECT unnest(ARRAY[name_id, opponent_id]) FROM walkover.claims WHERE (event_id, game_id) = ($1, $2))
    SELECT format('%s and %s', a.name, b.name) AS compared, outcome, score AS total, l.weights FROM {}
    WHERE l.event_id = (SELECT lead_event_id FROM walkover.events WHERE event_id = $1)
      AND l.name_id IN (TABLE names) AND (outcome <> 'same' OR l.other_name_id IN (TABLE names))
    UNION ALL
    SELECT CASE subject WHEN 'event' THEN format('events %s and %s', event_id, other_event_id)
                        ELSE format('games %s and %s', game_id, other_game_id) END, 'doubtful', score, weights
    FROM walkover.game_links WHERE (event_id, game_id) = ($1, $2) AND subject IN ('event', 'game') ORDER BY 2, 1)",
                                       player_links_with_names),
                           event, game);
}

}  // namespace walkover
