#include "store/read/rating_period.hpp"

#include <fmt/core.h>

#include "db/columns.hpp"

namespace walkover {
namespace {

using Ids = std::vector<std::int32_t>;

/// Loads the games that fit `condition`, which is SQL on the pairing `g` and the day `d.counted` that decides its
/// period.
///
/// A `short` event is rated as a whole: one from 28 March to 5 April counts in April, under March's list. In a longer
/// one each game counts on its own day.
std::vector<rating::Game> load_games(Transaction& transaction, const PeriodScope& scope, std::string_view condition) {
  // An event lasts until its last game, even if its sources give an earlier end.
  // `hidden` is White's score as recorded, for a hidden or suspected forfeit; otherwise it is null.
  CopyOut rows(transaction, fmt::format(R"(
    WITH events AS MATERIALIZED (
      SELECT event_id, e, span.*, NOT roundless AND walkover.exact_day(span.last_day) - walkover.exact_day(span.first_day) < {0} AS short
      FROM walkover.events e
      LEFT JOIN (SELECT event_id, min(day), max(day) FROM walkover.pairings WHERE day % 100 > 0 AND NOT retired GROUP BY 1) played USING (event_id),
      LATERAL (SELECT coalesce(e.first_day, played.min) AS first_day, greatest(e.last_day, played.max) AS last_day) span),
    games AS (
      SELECT g.*, d.counted, CASE WHEN e.short OR (g.day IS NULL AND e.first_day % 10000 > 0) THEN e.first_day ELSE d.counted END AS begun,
             CASE WHEN g.reason = 'suspected_forfeit' THEN walkover.white_points(g.result)
                  WHEN g.reason IN ('forfeit', 'double_forfeit') THEN (
               SELECT min(c.white_points) FROM chess.audit_claims c
               WHERE (c.event_id, c.game_id) = (g.event_id, g.game_id) AND c.hides_forfeit AND NOT c.superseded) END AS hidden
      FROM walkover.pairings g JOIN events e USING (event_id),
      LATERAL (SELECT CASE WHEN e.short THEN e.last_day ELSE walkover.counted_day(g.day, e.e) END AS counted) d
      WHERE g.black_name_id IS NOT NULL AND NOT g.retired AND {1})
    SELECT g.game_id, g.event_id, g.round, g.counted, g.begun,
           w.player_id, g.white_rating, (100 * coalesce(g.hidden, walkover.white_points(coalesce(g.rating_result, g.result))))::integer,
           b.player_id, g.black_rating, (100 * coalesce(1 - g.hidden, walkover.black_points(coalesce(g.rating_result, g.result))))::integer,
           g.rated = 'yes', g.rated = 'hold', g.hidden IS NOT NULL,
           (SELECT walkover.detail(c.tags, 'TimeControl') FROM walkover.claims c
            WHERE (c.event_id, c.game_id, c.source_id, c.ordinal) = (g.event_id, g.game_id, g.record_source_id, g.record_ordinal)),
           g.result::text, g.reason::text, g.category
    FROM games g JOIN walkover.player_names w ON w.name_id = g.white_name_id JOIN walkover.player_names b ON b.name_id = g.black_name_id
    WHERE g.rated <> 'no' OR g.hidden IS NOT NULL
    ORDER BY g.begun, g.counted, g.event_id, g.round, g.board, g.game_id)",
                                        scope.long_event_days, condition));
  std::vector<rating::Game> games;
  while (rows.next()) {
    RowReader row(rows);
    const auto side = [&] { return rating::GameSide{row.number(), row.number(), row.number()}; };
    games.push_back({row.number<std::int64_t>(),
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
                     row.word<Category>()});
  }
  return games;
}

void load_events(Transaction& transaction, const Ids& ids, rating::Period& period) {
  for (const QueryRow& row :
       transaction.query("SELECT event_id, name, section FROM walkover.events WHERE event_id = ANY($1)", ids)) {
    period.events[row.get<std::int32_t>(0)] = {std::string(row.text(1)), std::string(row.text(2))};
  }
  for (const QueryRow& row : transaction.query(R"(
         SELECT h.event_id, split_part(detail, E'\t', 2), split_part(detail, E'\t', 1) = 'time_control_code'
         FROM walkover.headings h JOIN chess.sources s USING (source_id), string_to_table(h.details, E'\n') detail
         WHERE h.event_id = ANY($1) AND split_part(detail, E'\t', 1) IN ('time_control_code', 'time_control')
         ORDER BY s.next_version_id DESC, split_part(detail, E'\t', 1) = 'time_control', 2)",
                                               ids)) {
    period.events[row.get<std::int32_t>(0)].table_controls.push_back({std::string(row.text(1)), row.boolean(2)});
  }
  // Roundless events are left out, because one server game's time control says nothing about another's.
  for (const QueryRow& row : transaction.query(R"(
         SELECT DISTINCT event_id, walkover.detail(c.tags, 'TimeControl') FROM walkover.claims c JOIN walkover.events USING (event_id)
         WHERE event_id = ANY($1) AND NOT roundless AND NOT superseded AND c.plies IS NOT NULL ORDER BY 1, 2)",
                                               ids)) {
    period.events[row.get<std::int32_t>(0)].game_controls.emplace_back(row.text(1));
  }
}

void load_players(Transaction& transaction, const Ids& ids, rating::Period& period) {
  std::multimap<std::uint32_t, rating::Player*> by_fide_id;
  Ids fide_ids;
  for (const QueryRow& row : transaction.query(R"(
         SELECT player_id, p.name, p.fide_id, max(n.birth_year)
         FROM walkover.players p JOIN walkover.player_names s USING (player_id) LEFT JOIN walkover.entries n ON n.participant_id = s.name_id
         WHERE player_id = ANY($1) GROUP BY p.player_id)",
                                               ids)) {
    rating::Player& player = period.players[row.get<std::int32_t>(0)];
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

/// Loads the events and the players of these games that the period lacks.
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
  load_events(transaction, events, period);
  load_players(transaction, players, period);
}

}  // namespace

rating::Period load_period(Transaction& transaction, const PeriodScope& scope) {
  plan_for_selections(transaction);
  rating::Period period{.month = scope.month};
  period.games =
      load_games(transaction, scope,
                 fmt::format("(d.counted / 100 IN ({}, {}) OR d.counted IS NULL) AND {}", day_number(scope.month) / 100,
                             scope.month.year * 100, pairing_condition({.events = scope.events}, "g")));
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
          "g.rated = 'yes' AND d.counted % 10000 > 0 AND d.counted < {0} AND "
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
