#include "store/read/candidates.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "db/columns.hpp"
#include "db/copy.hpp"

namespace walkover {

std::vector<EventId> events_named(Transaction& transaction, const std::vector<std::uint64_t>& names,
                                  bool only_assigned) {
  return first_column(
      transaction.query("SELECT DISTINCT event_id FROM walkover.headings "
                        "WHERE name_key = ANY($1) AND event_id IS NOT NULL AND (assigned IS NOT NULL OR NOT $2)",
                        std::vector<std::int64_t>(names.begin(), names.end()), only_assigned));
}

std::vector<EventId> events_with_other_ratings(Transaction& transaction, const std::vector<RatingOnDays>& names,
                                               int apart) {
  std::vector<std::int64_t> identities;
  std::vector<int> ratings;
  std::vector<int> first_days;
  std::vector<int> last_days;
  for (const RatingOnDays& name : names) {
    identities.push_back(static_cast<std::int64_t>(name.identity));
    ratings.push_back(name.rating);
    first_days.push_back(day_number(Date::from_day(name.days.first)));
    last_days.push_back(day_number(Date::from_day(name.days.last)));
  }
  const std::vector<std::int32_t> ids = first_column(transaction.query(
      "SELECT name_id FROM walkover.player_names WHERE identity = ANY(ARRAY(SELECT DISTINCT unnest($1::bigint[])))",
      identities));
  if (ids.empty()) {
    return {};
  }
  // For a name with an id, only the ratings in tables are compared.
  const std::vector<std::int32_t> without_ids = first_column(
      transaction.query("SELECT DISTINCT player_id FROM walkover.player_names "
                        "WHERE name_id = ANY($1) AND fide_id IS NULL AND national_id IS NULL AND player_id IS NOT NULL",
                        ids));
  // Each name's games are read once, however many of the new events have that name.
  return first_column(transaction.query(R"(
    WITH wanted AS MATERIALIZED (
      SELECT * FROM unnest($1::bigint[], $2::integer[], $3::integer[], $4::integer[]) w (identity, rating, first_day, last_day)
    ), ratings AS MATERIALIZED (
      SELECT white_name_id AS name_id, event_id, white_rating AS rating, false AS in_table FROM walkover.pairings
      WHERE white_id = ANY($7) AND round IS NOT NULL
      UNION ALL SELECT black_name_id, event_id, black_rating, false FROM walkover.pairings WHERE black_id = ANY($7) AND round IS NOT NULL
      UNION ALL SELECT participant_id, event_id, rating, true FROM walkover.entries WHERE participant_id = ANY($6)
    ), stored AS MATERIALIZED (
      SELECT DISTINCT identity, event_id, rating FROM ratings JOIN walkover.player_names USING (name_id)
      WHERE name_id = ANY($6) AND (in_table OR (fide_id, national_id) IS NULL))
    SELECT DISTINCT event_id FROM (SELECT event_id, w.first_day, w.last_day FROM wanted w JOIN stored s USING (identity)
                                   WHERE abs(s.rating - w.rating) >= $5 OFFSET 0) w
    JOIN walkover.events e USING (event_id) WHERE e.first_day <= w.last_day AND w.first_day <= e.last_day)",
                                        identities, ratings, first_days, last_days, apart, ids, without_ids));
}

bool has_every_event(Transaction& transaction, const std::vector<EventId>& events) {
  // All of `events` are stored, so it is enough to see whether there is at least one more.
  return transaction.value<std::size_t>("SELECT count(*) FROM (SELECT FROM walkover.events LIMIT $1) e",
                                        events.size() + 1) <= events.size();
}

std::vector<std::pair<EventId, std::int64_t>> event_sizes(Transaction& transaction) {
  std::vector<std::pair<EventId, std::int64_t>> sizes;
  for (const QueryRow& row : transaction.query("SELECT lead_event_id, count(*) FROM walkover.events LEFT JOIN "
                                               "walkover.pairings USING (event_id) GROUP BY 1 ORDER BY 1")) {
    sizes.emplace_back(row.get<EventId>(0), row.integer(1));
  }
  return sizes;
}

}  // namespace walkover
