#include "store/lists/list_reports.hpp"

#include <fmt/format.h>

#include <map>

#include "store/lists/periods.hpp"

namespace walkover {

rating::Month latest_period(Transaction& transaction, const rating::List& list) {
  return transaction.value<rating::Month>(
      "SELECT coalesce(max(period), $3) FROM walkover.list_periods WHERE list_id = $1 AND period <= $2", list.id,
      list.period_of(rating::month_number(today())), list.first_period());
}

QueryRows period_rows(Transaction& transaction, const rating::List& list, rating::Month period, bool published,
                      bool active_only) {
  return transaction.query(
      fmt::format(R"(
    SELECT rank() OVER (ORDER BY r.rating DESC) AS rank, p.player_id, r.member_id, r.name, r.rating, r.change, r.games, r.provisional,
           r.deviation, r.k, m.club, m.federation, coalesce(m.fide_id, own.fide_id) AS fide_id, m.sex, m.birth / 10000 AS birth_year,
           list_player_id
    FROM ({}) r JOIN walkover.list_players p USING (list_id, list_player_id)
    LEFT JOIN walkover.members m ON m.member_id = r.member_id LEFT JOIN walkover.players own ON own.player_id = p.player_id
    WHERE NOT $3 OR list_player_id IN (
      SELECT list_player_id FROM walkover.list_standings WHERE list_id = $1 AND period BETWEEN $2::integer - 11 AND $2 AND period_games > 0)
    ORDER BY r.rating DESC, r.name, list_player_id)",
                  published ? "SELECT * FROM walkover.list_publications WHERE (list_id, period) = ($1, $2)"
                            : rows_to_publish(list)),
      list.id, period, active_only);
}

std::map<rating::Month, int> published_ratings_of(Transaction& transaction, const rating::List& list, Index player) {
  std::map<rating::Month, int> ratings;
  for (const QueryRow& row : transaction.query(
           "SELECT period, rating FROM walkover.list_periods JOIN walkover.list_publications USING (list_id, period) "
           "WHERE (list_id, list_player_id) = ($1, $2)",
           list.id, static_cast<std::int32_t>(player))) {
    ratings.emplace(row.integer(0), row.integer(1));
  }
  return ratings;
}

}  // namespace walkover
