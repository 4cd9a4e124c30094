#include "store/read/rating_games.hpp"

#include <fmt/format.h>

#include "db/columns.hpp"

namespace walkover {

void for_each_rating_game(Transaction& transaction, const RatingGameQuery& query,
                          const std::function<void(rating::Game)>& visit) {
  // An event lasts until its last game, even if its sources give an earlier end. For a hidden or suspected forfeit,
  // `hidden` is White's score as the source recorded it. For other games it is null.
  CopyOut rows(
      transaction,
      fmt::format(
          R"(
    WITH events AS MATERIALIZED (
      SELECT event_id, roundless, coalesce(e.last_day, e.first_day) AS event_day, span.*, coalesce(played.match, false) AS match, s.period AS set_period,
             to_char(walkover.exact_day(span.last_day) + {wait}, 'YYYYMM00')::integer AS closes,
             NOT roundless AND walkover.exact_day(span.last_day) - walkover.exact_day(span.first_day) < {long} AS short
      FROM walkover.events e LEFT JOIN walkover.event_settings s USING (event_id)
      LEFT JOIN (SELECT event_id, min(day) FILTER (WHERE day % 100 > 0), max(day) FILTER (WHERE day % 100 > 0),
                           count(black_name_id) > 1
                           AND min(least(white_name_id, black_name_id)) = max(least(white_name_id, black_name_id))
                           AND min(greatest(white_name_id, black_name_id)) = max(greatest(white_name_id, black_name_id)) AS match
                    FROM walkover.pairings g WHERE {events} AND NOT retired GROUP BY event_id) played USING (event_id),
           LATERAL (SELECT coalesce(e.first_day, played.min) AS first_day, greatest(e.last_day, played.max) AS last_day) span
      WHERE {events}),
    games AS (
      SELECT g.*, d.counted, d.period, e.match,
             CASE WHEN e.short OR (g.day IS NULL AND e.first_day % 10000 > 0) THEN e.first_day ELSE d.counted END AS begun,
             CASE WHEN g.reason = 'suspected_forfeit' THEN walkover.white_points(g.result)
                  WHEN g.reason IN ('forfeit', 'double_forfeit') THEN (
                    SELECT min(c.white_points) FROM chess.audit_claims c
                    WHERE (c.event_id, c.game_id) = (g.event_id, g.game_id) AND c.hides_forfeit AND NOT c.superseded)
             END AS hidden
      FROM (SELECT * FROM walkover.pairings WHERE {events}) g JOIN events e USING (event_id),
           LATERAL (SELECT CASE WHEN e.short THEN e.last_day ELSE walkover.counted_day(g.day, e.roundless, e.event_day) END AS day) own,
           LATERAL (SELECT CASE WHEN own.day % 10000 > 0 THEN own.day ELSE coalesce(e.set_period, own.day) END AS counted,
                           coalesce(e.set_period, CASE WHEN e.short THEN e.closes ELSE own.day / 100 * 100 END) AS period) d
      WHERE g.black_name_id IS NOT NULL AND NOT g.retired AND {condition})
    SELECT g.game_id, g.event_id, g.round, g.counted, g.begun,
           g.white_id, g.white_rating,
           (100 * coalesce(g.hidden, walkover.white_points(coalesce(g.rating_result, g.result))))::integer,
           g.black_id, g.black_rating,
           (100 * coalesce(1 - g.hidden, walkover.black_points(coalesce(g.rating_result, g.result))))::integer,
           g.rated = 'yes', g.rated = 'hold', g.hidden IS NOT NULL, walkover.detail(c.tags, 'TimeControl'),
           g.result::text, g.reason::text, g.category, g.period, g.match
    FROM games g
    LEFT JOIN LATERAL (SELECT tags FROM walkover.claims c
                       WHERE (c.event_id, c.game_id, c.source_id, c.ordinal)
                           = (g.event_id, g.game_id, g.record_source_id, g.record_ordinal) {one_by_one}) c ON true
    {order})",
          fmt::arg("long", query.long_event_days), fmt::arg("wait", std::max(query.closing_days - 1, 0)),
          fmt::arg("events", query.events ? fmt::format("event_id = ANY({})", id_array(*query.events)) : "true"),
          fmt::arg("condition", query.condition), fmt::arg("one_by_one", query.events ? "" : transaction.row_by_row()),
          fmt::arg("order",
                   query.in_order ? "ORDER BY g.begun, g.counted, g.event_id, g.round, g.board, g.game_id" : "")));
  while (rows.next()) {
    RowReader row(rows);
    const auto side = [&] { return rating::GameSide{row.number(), row.number(), row.number()}; };
    visit({row.number<std::int64_t>(),
           row.number(),
           row.number(),
           row.day(),
           row.day(),
           {side(), side()},
           row.flag(),
           row.flag(),
           row.flag(),
           row.text(),
           row.text(),
           row.text(),
           row.word<Category>(),
           row.day(),
           row.flag()});
  }
}

void load_rating_events(Transaction& transaction, const std::vector<std::int32_t>& ids,
                        std::map<std::int32_t, rating::Event>& events) {
  for (const QueryRow& row :
       transaction.query("SELECT event_id, e.name, section, kind, period IS NOT NULL FROM walkover.events e LEFT JOIN "
                         "walkover.event_settings USING (event_id) WHERE event_id = ANY($1)",
                         ids)) {
    events[row.get<std::int32_t>(0)] = {
        std::string(row.text(1)), std::string(row.text(2)), {}, {}, from_word<RatingKind>(row.text(3)), row.boolean(4)};
  }
  for (const QueryRow& row : transaction.query(R"(
         SELECT h.event_id, split_part(detail, E'\t', 2), split_part(detail, E'\t', 1) = 'time_control_code'
         FROM walkover.headings h JOIN chess.sources s USING (source_id), string_to_table(h.details, E'\n') detail
         WHERE h.event_id = ANY($1) AND split_part(detail, E'\t', 1) IN ('time_control_code', 'time_control')
         ORDER BY s.next_version_id DESC, split_part(detail, E'\t', 1) = 'time_control', 2)",
                                               ids)) {
    events[row.get<std::int32_t>(0)].table_controls.push_back({std::string(row.text(1)), row.boolean(2)});
  }
  // The records of roundless events are left out, because one server game's time control says nothing about another's.
  for (const QueryRow& row : transaction.query(R"(
         SELECT DISTINCT event_id, walkover.detail(c.tags, 'TimeControl'), CASE WHEN c.plies IS NULL THEN game_id END
         FROM walkover.claims c JOIN walkover.events USING (event_id)
         WHERE event_id = ANY($1) AND (NOT roundless OR c.plies IS NULL) AND NOT superseded AND strpos(c.tags, 'TimeControl') > 0
         ORDER BY 1, 2)",
                                               ids)) {
    rating::Event& event = events[row.get<std::int32_t>(0)];
    if (row.is_null(2)) {
      event.game_controls.emplace_back(row.text(1));
    } else if (!row.is_null(1)) {
      event.row_controls[row.integer(2)] = row.text(1);
    }
  }
}

PlayersGames games_of_players(Transaction& transaction, const std::vector<std::int32_t>& players) {
  const std::string condition = fmt::format("(g.white_id = ANY({0}) OR g.black_id = ANY({0}))", id_array(players));
  return {first_column(transaction.query("SELECT DISTINCT event_id FROM walkover.pairings g WHERE " + condition)),
          condition};
}

std::vector<std::int32_t> events_around(Transaction& transaction, Date first, Date last) {
  return first_column(
      transaction.query("SELECT event_id FROM walkover.events WHERE first_day <= $2::integer + 31 AND "
                        "greatest(first_day, last_day) >= $1",
                        day_number(first), day_number(last)));
}

}  // namespace walkover
