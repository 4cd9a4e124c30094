#include "store/read/rating_games.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include "db/columns.hpp"

namespace walkover {
namespace {

using Ids = std::vector<std::int32_t>;

std::vector<rating::Game> load_games(Transaction& transaction, const PeriodScope& scope, const std::string& condition) {
  std::vector<rating::Game> games;
  for_each_rating_game(transaction, {scope.long_event_days, scope.closing_days, std::nullopt, condition, true},
                       [&](rating::Game game) {
                         if (game.rated || game.held || game.hidden_forfeit) {
                           games.push_back(std::move(game));
                         }
                       });
  return games;
}

void load_players(Transaction& transaction, const Ids& ids, rating::Period& period) {
  std::multimap<std::uint32_t, rating::PeriodPlayer*> by_fide_id;
  Ids fide_ids;
  for (const QueryRow& row : transaction.query(R"(
         SELECT player_id, p.name, p.fide_id, max(n.birth_year)
         FROM walkover.players p JOIN walkover.player_names s USING (player_id) LEFT JOIN walkover.entries n ON n.participant_id = s.name_id
         WHERE player_id = ANY($1) GROUP BY p.player_id)",
                                               ids)) {
    rating::PeriodPlayer& player = period.players[row.get<std::int32_t>(0)];
    player = {std::string(row.text(1)), static_cast<std::uint32_t>(row.integer(2)), static_cast<int>(row.integer(3))};
    if (player.fide_id != 0) {
      by_fide_id.emplace(player.fide_id, &player);
      fide_ids.push_back(static_cast<std::int32_t>(player.fide_id));
    }
  }
  CopyOut rows(transaction, fmt::format("SELECT fide_id, to_char(period, 'YYYYMM00')::integer, kind::text, rating, k, "
                                        "birth_year FROM walkover.list_ratings "
                                        "WHERE fide_id = ANY({}) AND NOT outranked AND kind IS NOT NULL AND period <= "
                                        "make_date({}, {}, 1) ORDER BY period",
                                        id_array(fide_ids), period.month.year, period.month.month));
  while (rows.next()) {
    RowReader row(rows);
    const auto [first, last] = by_fide_id.equal_range(row.number<std::uint32_t>());
    const rating::PublishedRating published{row.day(), row.word<RatingKind>(), row.number(), row.number()};
    const int birth_year = row.number();
    for (auto entry = first; entry != last; ++entry) {
      entry->second->published.push_back(published);
      entry->second->birth_year = birth_year != 0 ? birth_year : entry->second->birth_year;
    }
  }
}

/// Loads the events and the players of these games, unless `period` already has them.
void add_events_and_players(Transaction& transaction, const std::vector<rating::Game>& games, rating::Period& period) {
  Ids events;
  Ids players;
  for (const rating::Game& game : games) {
    if (period.events.try_emplace(game.event).second) {
      events.push_back(game.event);
    }
    for (const rating::GameSide& side : game.sides) {
      if (period.players.try_emplace(side.player).second) {
        players.push_back(side.player);
      }
    }
  }
  load_rating_events(transaction, events, period.events);
  load_players(transaction, players, period);
}

}  // namespace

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

rating::Period load_period(Transaction& transaction, const PeriodScope& scope) {
  plan_for_selections(transaction);
  rating::Period period{.month = scope.month};
  period.games = load_games(transaction, scope,
                            fmt::format("(d.period / 100 IN ({0}, {1}) OR d.period IS NULL OR (d.counted / 100 = {0} "
                                        "AND e.set_period IS NULL)) AND {2}",
                                        day_number(scope.month) / 100, scope.month.year * 100,
                                        pairing_condition({.events = scope.events}, "g")));
  add_events_and_players(transaction, period.games, period);
  for (const QueryRow& row : transaction.query("SELECT kind, to_char(period, 'YYYYMM00') FROM walkover.rating_lists "
                                               "WHERE kind IS NOT NULL AND period IS NOT NULL")) {
    RowReader list(row);
    period.lists.insert({list.word<RatingKind>(), list.day()});
  }
  return period;
}

void add_earlier_games(Transaction& transaction, const PeriodScope& scope, const Ids& players, rating::Period& period) {
  period.earlier = load_games(
      transaction, scope,
      fmt::format(
          "g.rated = 'yes' AND d.period % 10000 > 0 AND d.period < {0} AND "
          "(g.white_name_id IN ({1}) OR g.black_name_id IN ({1}))",
          day_number(scope.month),
          fmt::format("SELECT name_id FROM walkover.player_names WHERE player_id = ANY({})", id_array(players))));
  add_events_and_players(transaction, period.earlier, period);
}

std::set<std::int32_t> selected_players(Transaction& transaction, const rating::Period& period,
                                        const Selection& selection) {
  std::set<std::int32_t> events;
  for (const rating::Game& game : period.games) {
    events.insert(game.event);
  }
  std::set<std::int32_t> players;
  for (const QueryRow& row : transaction.query(fmt::format(R"(
         SELECT DISTINCT player_id FROM (
           SELECT s.player_id, n.federation FROM walkover.participants n JOIN walkover.player_names s USING (name_id) WHERE n.event_id = ANY($1)
           UNION ALL
           SELECT player_id, (SELECT federation FROM walkover.list_ratings l
                              WHERE l.fide_id = p.fide_id AND period <= to_date($2, 'YYYY-MM') ORDER BY period DESC, outranked LIMIT 1)
           FROM walkover.players p) known
         WHERE player_id IS NOT NULL AND {})",
                                                           player_condition(selection, "known")),
                                               Ids(events.begin(), events.end()), period.month.text())) {
    players.insert(row.get<std::int32_t>(0));
  }
  return players;
}

}  // namespace walkover
