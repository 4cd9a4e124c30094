#include "store/read/rated_games.hpp"

#include <fmt/format.h>

#include "db/columns.hpp"
#include "db/copy.hpp"
#include "model/sorted_groups.hpp"
#include "store/game_rows.hpp"

namespace walkover {
namespace {

constexpr std::string_view would_be_rated = "(rated = 'yes' OR first_copy_id IS NOT NULL)";

std::vector<GamePlace> game_places(const QueryRows& rows) {
  std::vector<GamePlace> places;
  places.reserve(rows.rows.size());
  for (const QueryRow& row : rows) {
    places.push_back({row.get<EventId>(0), row.integer(1)});
  }
  return places;
}

/// SQL that gives the games as the rows `q`.
std::string listed_games(const std::vector<GamePlace>& games) {
  std::vector<EventId> events(games.size());
  std::vector<GameId> ids(games.size());
  std::ranges::transform(games, events.begin(), &GamePlace::event);
  std::ranges::transform(games, ids.begin(), &GamePlace::game);
  return fmt::format("unnest({}, '{{{}}}'::bigint[]) q (event_id, game_id)", id_array(events), fmt::join(ids, ","));
}

void load_events_and_sources(Transaction& transaction, std::span<const RatedGame> games, RatedGames& rated) {
  std::vector<EventId> events;
  std::vector<std::int32_t> sources;
  for (const RatedGame& game : games) {
    events.push_back(game.event);
    sources.insert(sources.end(), game.sources.begin(), game.sources.end());
  }
  sort_unique(events);
  sort_unique(sources);
  for (const QueryRow& found : transaction.query(R"(
                           SELECT event_id, name, section, site, e.first_day, e.last_day, roundless, t.*
         FROM walkover.events e,
         LATERAL (SELECT count(*) > 0, min(first_day), max(last_day) FROM walkover.headings h WHERE h.event_id = e.event_id AND is_table) t
         WHERE event_id = ANY($1))",
                                                 events)) {
    RowReader row(found);
    const EventId id = row.number();
    const Event event{row.text(), row.text(), row.text(), row.day(), row.day()};
    const bool roundless = row.flag();
    const auto tables = row.flag() ? std::optional(TableDates{row.day(), row.day()}) : std::nullopt;
    rated.events.try_emplace(id, rated_event(event, roundless, tables));
  }
  for (const QueryRow& row :
       transaction.query("SELECT source_id, path FROM walkover.sources WHERE source_id = ANY($1)", sources)) {
    rated.sources.try_emplace(row.get<std::int32_t>(0), Source{row.get<std::string>(1), row.get<std::string>(1)});
  }
}

}  // namespace

std::vector<GamePlace> games_to_check_again(Transaction& transaction, const std::vector<GameId>& first_copies,
                                            const std::vector<std::int32_t>& players) {
  std::vector<GamePlace> games;
  if (!players.empty()) {
    games = game_places(transaction.query(
        fmt::format(
            "SELECT event_id, game_id FROM walkover.pairings WHERE (white_id = ANY($1) OR black_id = ANY($1)) AND {}",
            would_be_rated),
        players));
  }
  std::vector<GameId> firsts = first_copies;
  std::ranges::transform(games, std::back_inserter(firsts), &GamePlace::game);
  if (!firsts.empty()) {
    std::ranges::copy(game_places(transaction.query("SELECT event_id, game_id FROM walkover.pairings WHERE "
                                                    "first_copy_id = ANY(ARRAY(SELECT unnest($1::bigint[])))",
                                                    firsts)),
                      std::back_inserter(games));
  }
  return games;
}

std::vector<GamePlace> with_rest_of_events(Transaction& transaction, const std::vector<GamePlace>& games) {
  std::vector<EventId> events(games.size());
  std::ranges::transform(games, events.begin(), &GamePlace::event);
  sort_unique(events);
  events = first_column(
      transaction.query("SELECT event_id FROM walkover.events WHERE event_id = ANY($1) AND NOT roundless", events));
  std::vector<GamePlace> all = game_places(transaction.query(
      fmt::format("SELECT event_id, game_id FROM walkover.pairings WHERE event_id = ANY($1) AND {}", would_be_rated),
      events));
  all.insert(all.end(), games.begin(), games.end());
  return all;
}

void for_each_game_between(Transaction& transaction, const SoughtPlayers& sought, const std::vector<EventId>& except,
                           const std::function<void(const StoredSigns&)>& visit) {
  const std::string games = fmt::format(
      "SELECT event_id, game_id, white_id, black_id, round, day, CASE WHEN first_copy_id IS NULL THEN moves_key END "
      "FROM walkover.pairings WHERE {} AND event_id <> ALL({})",
      would_be_rated, id_array(except));
  std::string sql = games;
  if (const auto* players = std::get_if<std::vector<std::int32_t>>(&sought)) {
    // The sum keeps the planner from looking up every pair of these players in the index.
    sql += fmt::format(" AND white_id = ANY({0}) AND black_id + 0 = ANY({0})", id_array(*players));
  } else if (const auto* pairs = std::get_if<std::vector<PlayerPair>>(&sought)) {
    std::vector<std::int32_t> whites(pairs->size());
    std::vector<std::int32_t> blacks(pairs->size());
    std::ranges::transform(*pairs, whites.begin(), &PlayerPair::first);
    std::ranges::transform(*pairs, blacks.begin(), &PlayerPair::second);
    sql = fmt::format(
        "SELECT g.* FROM unnest({0}, {1}) q (white, black), LATERAL ({2} AND white_id = white AND black_id = black "
        "{3}) g",
        id_array(whites), id_array(blacks), games, transaction.row_by_row());
  }
  for (CopyOut copy(transaction, sql); copy.next();) {
    RowReader row(copy);
    const GamePlace place{row.number(), row.number<GameId>()};
    const CopySigns signs{place.event, row.number(), row.number(), row.number<std::uint32_t>(),
                          row.day(),   row.number()};
    visit({place, signs, copy.is_null(6)});
  }
}

void load_rated_players(Transaction& transaction, const std::optional<std::vector<std::int32_t>>& ids,
                        const std::optional<std::vector<std::int32_t>>& sounds, RatedPlayers& players) {
  const std::string all = "SELECT player_id, surname_key, other_surname_key, octet_length(name) FROM walkover.players";
  const auto of_sounds = [&](std::string_view column) {
    return fmt::format(
        "SELECT p.* FROM unnest({0}) sound, LATERAL ({1} WHERE {2} BETWEEN sound << {3} AND (sound << {3}) + {4} "
        "OFFSET 0) p",
        id_array(*sounds), all, column, initial_bits, any_initial);
  };
  const std::string sql = ids ? fmt::format("{} WHERE player_id = ANY({})", all, id_array(*ids))
                          : sounds
                              ? fmt::format("{} UNION ALL {}", of_sounds("surname_key"), of_sounds("other_surname_key"))
                              : all;
  for (CopyOut copy(transaction, sql); copy.next();) {
    RowReader row(copy);
    const auto id = row.number();
    players.try_emplace(id, RatedPlayer{{row.number(), row.number()}, row.number()});
  }
}

void load_rated_games(Transaction& transaction, const std::vector<GamePlace>& games, RatedGames& rated) {
  if (games.empty()) {
    return;
  }
  const std::size_t first = rated.games.size();
  // A game's claims come one after another, its record first.
  for (CopyOut copy(transaction, fmt::format(R"(
         SELECT g.game_id, g.first_copy_id, g.event_id, g.white_id, g.black_id, g.round, c.game_tag, c.source_id, c.line, c.digest,
                g.day, c.plies, g.result, g.reason, g.colours_known, c.plies IS NULL, g.rule = 'ruling'
         FROM {0}, LATERAL (SELECT * FROM walkover.pairings WHERE (event_id, game_id) = (q.event_id, q.game_id) AND {1} {2}) g,
         LATERAL (SELECT * FROM walkover.claims WHERE (event_id, game_id) = (g.event_id, g.game_id) AND NOT superseded {2}) c
         WHERE g.rule <> 'ruling' OR NOT EXISTS (
           SELECT FROM walkover.rulings WHERE (event_id, game_id) = (g.event_id, g.game_id) AND withdrawn_at IS NULL AND releases_copy)
         ORDER BY g.game_id, (c.source_id, c.ordinal) IS DISTINCT FROM (g.record_source_id, g.record_ordinal), c.plies NULLS FIRST,
                  c.source_id, c.ordinal)",
                                             listed_games(games), would_be_rated, transaction.row_by_row()));
       copy.next();) {
    RowReader row(copy);
    const auto number = [&] { return row.number<std::uint32_t>(); };
    const RatedGame claim{row.number<GameId>(),
                          row.number<GameId>(),
                          row.number(),
                          row.number(),
                          row.number(),
                          number(),
                          number(),
                          row.number(),
                          number(),
                          digest_of(row.view()),
                          row.day(),
                          row.number<std::uint16_t>(),
                          row.word<Result>(),
                          row.word<Reason>(),
                          row.flag(),
                          row.flag(),
                          row.flag()};
    RatedGame& game = rated.games.size() > first && rated.games.back().id == claim.id ? rated.games.back()
                                                                                      : rated.games.emplace_back(claim);
    game.in_table = game.in_table || claim.in_table;
    game.sources.push_back(claim.shown_source);
  }

  const std::span<const RatedGame> added = std::span(rated.games).subspan(first);
  load_events_and_sources(transaction, added, rated);
  std::vector<std::int32_t> players;
  for (const RatedGame& game : added) {
    players.insert(players.end(), {game.white, game.black});
  }
  std::erase_if(players, [&](std::int32_t player) { return rated.players.contains(player); });
  if (!players.empty()) {
    load_rated_players(transaction, players, std::nullopt, rated.players);
  }
}

void load_manual_groups(Transaction& transaction, RatedGames& rated) {
  for (const QueryRow& row : transaction.query(R"(
         SELECT true, event_id, max(manual_group) FROM walkover.headings WHERE manual_group IS NOT NULL AND event_id IS NOT NULL GROUP BY 2
         UNION ALL
         SELECT false, player_id, max(manual_group) FROM walkover.player_names WHERE manual_group IS NOT NULL AND player_id IS NOT NULL GROUP BY 2)")) {
    (row.boolean(0) ? rated.event_groups : rated.player_groups)[row.get<std::int32_t>(1)] = row.get<std::int32_t>(2);
  }
}

void count_games_of_events(Transaction& transaction, const std::vector<EventId>& events, RatedGames& rated) {
  for (const QueryRow& row : transaction.query("SELECT event_id, count(*) FROM walkover.pairings WHERE event_id = "
                                               "ANY($1) AND black_name_id IS NOT NULL AND NOT retired GROUP BY 1",
                                               events)) {
    rated.events.at(row.get<EventId>(0)).games = row.get<int>(1);
  }
}

}  // namespace walkover
