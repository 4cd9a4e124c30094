#include "store/lists/list_reports.hpp"

#include <fmt/format.h>

#include <map>

#include "store/lists/periods.hpp"

namespace walkover {

QueryRows list_overview(Transaction& transaction, const std::optional<std::string>& name) {
  return transaction.query(R"(
    SELECT list, system, kind, array_to_string(categories, ' ') AS categories, to_char(starts_on, 'YYYY-MM') AS "from", every,
           members_only, parameters, to_char(last_published, 'YYYY-MM') AS last_published, up_to_date
    FROM chess.lists WHERE $1::text IS NULL OR list = $1 ORDER BY list)",
                           name);
}

QueryRows list_periods(Transaction& transaction, const rating::List& list) {
  return transaction.query(R"(
    SELECT to_char(period, 'YYYY-MM') AS period, games, held, to_char(published_at, 'YYYY-MM-DD HH24:MI') AS published_at, who, why,
           held_left_out
    FROM chess.list_periods WHERE list = $1 ORDER BY 1)",
                           list.name);
}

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

QueryRows revised_ratings(Transaction& transaction, const rating::List& list, rating::Month period,
                          std::optional<int> limit) {
  // A game that went and came back cancels out in `net`.
  return transaction.query(R"(
    WITH periods AS (SELECT period, published_run_id FROM walkover.list_periods
                     WHERE list_id = $1 AND published_run_id IS NOT NULL AND $2 IN (0, period)),
    net AS (
      SELECT p.period, list_player_id, game_id, opponent_id, half_points, sum(CASE WHEN added THEN 1 ELSE -1 END) > 0 AS added
      FROM periods p JOIN walkover.list_changes c ON c.list_id = $1 AND c.period <= p.period AND c.run_id > p.published_run_id
      GROUP BY 1, 2, 3, 4, 5 HAVING sum(CASE WHEN added THEN 1 ELSE -1 END) <> 0),
    games AS (
      SELECT period, net.list_player_id, game_id, format('game %s against %s %s', game_id, (array_agg(o.name ORDER BY added DESC))[1],
             CASE WHEN bool_and(added) THEN 'now counts' WHEN NOT bool_or(added) THEN 'no longer counts'
                  WHEN min(half_points) = max(half_points) THEN 'had another opponent'
                  ELSE format('now scores %s, not %s', trim_scale(max(half_points) FILTER (WHERE added) / 2.0),
                              trim_scale(max(half_points) FILTER (WHERE NOT added) / 2.0)) END) AS what
      FROM net JOIN walkover.list_players o ON (o.list_id, o.list_player_id) = ($1, opponent_id) GROUP BY 1, 2, 3),
    own AS (SELECT period, list_player_id, string_agg(game_id::text, ' ' ORDER BY game_id) AS ids,
                   string_agg(what, '; ' ORDER BY game_id) AS what FROM games GROUP BY 1, 2),
    others AS (SELECT period, array_agg(DISTINCT game_id ORDER BY game_id) AS ids FROM games GROUP BY 1)
    SELECT to_char(walkover.month_date(p.period), 'YYYY-MM') AS period, r.player_id, r.member_id, r.name AS player,
           f.rating AS published, round(r.rating)::integer AS revised, round(r.rating)::integer - f.rating AS change,
           own.ids AS game_ids,
           coalesce(own.what, 'through opponents, after game ' || array_to_string(others.ids[1:5], ', ')
                              || CASE WHEN cardinality(others.ids) > 5 THEN ' and more' ELSE '' END,
                    'the register, or the order of events, has changed') AS because
    FROM periods p JOIN walkover.list_figures r ON (r.list_id, r.period) = ($1, p.period)
    LEFT JOIN walkover.list_publications f ON (f.list_id, f.period, f.list_player_id) = ($1, p.period, r.list_player_id)
    LEFT JOIN own ON (own.period, own.list_player_id) = (p.period, r.list_player_id)
    LEFT JOIN others ON others.period = p.period
    WHERE round(r.rating) IS DISTINCT FROM f.rating
    ORDER BY p.period, abs(r.rating - f.rating) DESC, r.name LIMIT $3)",
                           list.id, period, limit);
}

QueryRows rating_histories(Transaction& transaction, const rating::List& list, rating::Month period, bool revised,
                           std::optional<std::int32_t> only) {
  return transaction.query(R"(
    SELECT list_player_id, period, coalesce(CASE WHEN NOT $3 THEN f.rating END, round(s.rating::numeric)) AS rating
    FROM walkover.list_standings s LEFT JOIN walkover.list_publications f USING (list_id, period, list_player_id)
    WHERE list_id = $1 AND period <= $2 AND s.rating IS NOT NULL
      AND ($4::integer IS NULL OR list_player_id = (SELECT min(list_player_id) FROM walkover.list_players WHERE (list_id, player_id) = ($1, $4)))
    ORDER BY 1, 2)",
                           list.id, period, revised, only);
}

QueryRows latest_list_ratings(Transaction& transaction, std::int32_t player, const std::string& member) {
  return transaction.query(R"(
    SELECT l.name AS list, to_char(walkover.month_date(p.period), 'YYYY-MM') AS period, round(r.rating)::integer AS rating, r.provisional
    FROM walkover.lists l, LATERAL (SELECT max(period) AS period FROM walkover.list_periods WHERE list_id = l.list_id) p,
         walkover.list_figures r
    WHERE (r.list_id, r.period) = (l.list_id, p.period) AND (r.player_id = $1 OR r.member_id = $2) AND r.rating IS NOT NULL ORDER BY 1)",
                           player, member);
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

QueryRows undated_events(Transaction& transaction, const rating::List& list) {
  return transaction.query(
      "SELECT event_id, name, games FROM walkover.list_events JOIN walkover.events USING (event_id) "
      "WHERE (list_id, period) = ($1, 0) ORDER BY 1",
      list.id);
}

QueryRows late_events(Transaction& transaction, const rating::List& list) {
  return transaction.query(
      "SELECT event_id, name, sum(too_late) FROM walkover.list_events JOIN walkover.events USING (event_id) "
      "WHERE list_id = $1 AND too_late > 0 GROUP BY 1, 2 ORDER BY 1",
      list.id);
}

QueryRows excluded_events(Transaction& transaction, const std::vector<std::int32_t>& events) {
  return transaction.query(
      "SELECT event_id, e.name, who, why FROM walkover.event_settings JOIN walkover.events e USING (event_id) "
      "WHERE event_id = ANY($1) AND excluded ORDER BY 1",
      events);
}

QueryRows far_apart_ratings(Transaction& transaction, const std::vector<std::int32_t>& events, int apart) {
  return transaction.query(R"(
    SELECT player_id, p.name, min(rating), max(rating)
    FROM walkover.pairings g,
         LATERAL (VALUES (white_name_id, false, white_rating), (white_name_id, true, white_national_rating),
                         (black_name_id, false, black_rating), (black_name_id, true, black_national_rating)) side (name_id, national, rating)
    JOIN walkover.player_names USING (name_id) JOIN walkover.players p USING (player_id)
    WHERE event_id = ANY($1) AND rated <> 'no' GROUP BY player_id, p.name, national HAVING max(rating) - min(rating) >= $2 ORDER BY 2)",
                           events, apart);
}

QueryRows players_of_events(Transaction& transaction, const std::vector<std::int32_t>& events) {
  return transaction.query(R"(
    SELECT player_id, p.name, p.member_id, bool_or(a.name_id IS NOT NULL OR n.namesake IS NOT DISTINCT FROM 'member none')
    FROM (SELECT DISTINCT unnest(ARRAY[white_name_id, black_name_id]) AS name_id FROM walkover.pairings
          WHERE event_id = ANY($1) AND rated <> 'no') sides
    JOIN walkover.player_names n USING (name_id) JOIN walkover.players p USING (player_id) LEFT JOIN walkover.assignments a USING (name_id)
    GROUP BY 1, 2, 3 ORDER BY 2, 1)",
                           events);
}

QueryRows named_games(Transaction& transaction, const std::vector<std::int64_t>& games) {
  return transaction.query(
      "SELECT game_id, event, round, white, black, result, reason, rule FROM chess.games WHERE game_id = ANY($1) ORDER "
      "BY event_id, round, game_id",
      games);
}

}  // namespace walkover
