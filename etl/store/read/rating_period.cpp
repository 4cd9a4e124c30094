#include "store/read/rating_period.hpp"

#include <fmt/core.h>

#include "db/columns.hpp"
#include "store/read/rating_games.hpp"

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
