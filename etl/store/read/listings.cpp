#include "store/read/listings.hpp"
#include "input/text.hpp"
#include "store/read/search.hpp"

#include <fmt/core.h>

namespace walkover {
namespace {

/// Returns an SQL condition that a column has all the words of `$1`, which must come from `any_spelling`.
std::string contains_text(std::string_view column) {
  return fmt::format("{} ~ ALL($1::text[])", column);
}

/// Returns the same condition for the column `name`, in tables with many rows. A name in ASCII is tested with LIKE,
/// which takes a third of the time. Parameter number `plain` must come from `plain_spelling`.
std::string name_contains_text(int plain) {
  return fmt::format(
      R"(CASE WHEN octet_length(name) = length(name) THEN lower(name COLLATE "C") LIKE ALL(${}::text[]) ELSE {} END)",
      plain, contains_text("name"));
}

}  // namespace

QueryRows list_sources(Transaction& transaction, const Filter& filter) {
  return transaction.query(fmt::format(R"(
    SELECT source_id, format, records, to_char(imported_at, 'YYYY-MM-DD HH24:MI') AS imported_at, next_version_id, path
    FROM chess.sources WHERE {} ORDER BY source_id LIMIT $2)",
                                       contains_text("path")),
                           any_spelling(filter.text.value_or("")), filter.limit);
}

QueryRows list_events(Transaction& transaction, const Filter& filter) {
  return transaction.query(fmt::format(R"(
    WITH e AS MATERIALIZED (
      SELECT event_id, name, section, site, year, starts_on, ends_on FROM chess.events
      WHERE {} AND (cardinality($2::integer[]) = 0 OR event_id = ANY($2)) ORDER BY event_id LIMIT $3),
    n AS (SELECT event_id, count(*) AS games, count(*) FILTER (WHERE NOT played) AS unplayed, count(*) FILTER (WHERE rated = 'hold') AS held
          FROM chess.games WHERE event_id = ANY(ARRAY(SELECT event_id FROM e)) GROUP BY 1)
    SELECT e.*, coalesce(games, 0) AS games, coalesce(unplayed, 0) AS unplayed, coalesce(held, 0) AS held FROM e LEFT JOIN n USING (event_id)
    ORDER BY event_id)",
                                       name_contains_text(4)),
                           any_spelling(filter.text.value_or("")), filter.events, filter.limit,
                           plain_spelling(filter.text.value_or("")));
}

QueryRows list_players(Transaction& transaction, const Filter& filter, bool listed) {
  return transaction.query(fmt::format(R"(
    WITH spellings AS (
      SELECT player_id, name FROM walkover.player_names WHERE player_id IS NOT NULL AND {0}
      UNION ALL SELECT player_id, name FROM walkover.listed_players WHERE player_id IS NOT NULL AND $3 AND {0}
      UNION ALL SELECT player_id, name FROM chess.players WHERE fide_id = $4 AND (has_events OR $3)),
    found AS (SELECT player_id FROM spellings GROUP BY 1 ORDER BY min(name), 1 LIMIT $2)
    SELECT p.* FROM found,
    LATERAL (SELECT player_id, name, fide_id, national_id FROM chess.players p WHERE p.player_id = found.player_id OFFSET 0) p
    ORDER BY name, player_id LIMIT $2)",
                                       name_contains_text(5)),
                           any_spelling(filter.text.value_or("")), filter.limit, listed,
                           whole_number(filter.text.value_or("")), plain_spelling(filter.text.value_or("")));
}

}  // namespace walkover
