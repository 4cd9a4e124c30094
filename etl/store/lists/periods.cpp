#include "store/lists/periods.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "db/columns.hpp"

namespace walkover {
namespace {

using rating::List;
using rating::ListGame;
using rating::Month;

struct StandingRow {
  Index player = 0;
  rating::Standing standing;
  std::string memory;
};

constexpr auto standing_columns = [](auto& row, auto& one) {
  auto& standing = one.standing;
  row.integer("list_player_id", one.player).integer("period", standing.period).real("rating", standing.rating);
  row.flag("provisional", standing.provisional).integer("games", standing.games).integer_or_null("k", standing.k);
  row.real_or_null("deviation", standing.deviation).real("volatility", standing.volatility);
  row.text_or_null("memory", one.memory);
};

constexpr std::size_t numbers_per_game = 5;

std::string packed_numbers(const std::vector<std::int32_t>& numbers) {
  std::string bytes(4 * numbers.size(), '\0');
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    bytes[i] = static_cast<char>(static_cast<std::uint32_t>(numbers[i / 4]) >> (24 - 8 * (i % 4)));
  }
  return bytes;
}

std::vector<std::int32_t> unpacked_numbers(std::string_view bytes) {
  std::vector<std::int32_t> numbers(bytes.size() / 4);
  for (std::size_t i = 0; i < 4 * numbers.size(); ++i) {
    numbers[i / 4] = static_cast<std::int32_t>(static_cast<std::uint32_t>(numbers[i / 4]) << 8U |
                                               static_cast<unsigned char>(bytes[i]));
  }
  return numbers;
}

/// One player's side of a game: the game's id, the player, the opponent and the player's half points.
using CountedSide = std::tuple<std::int64_t, Index, Index, int>;

std::vector<CountedSide> counted_sides(std::span<const ListGame> games) {
  std::vector<CountedSide> sides;
  for (const ListGame& game : games) {
    for (std::size_t side = 0; side < 2; ++side) {
      sides.emplace_back(game.id, game.players[side], game.players[1 - side], game.half_points[side]);
    }
  }
  std::ranges::sort(sides);
  return sides;
}

}  // namespace

EventPeriodDigests load_event_digests(Transaction& transaction, const List& list, const std::vector<EventId>* events) {
  EventPeriodDigests digests;
  for (CopyOut copy(
           transaction,
           fmt::format("SELECT event_id, period, games, held, digest, too_late FROM walkover.list_events WHERE list_id "
                       "= {} AND {}",
                       list.id, events != nullptr ? fmt::format("event_id = ANY({})", id_array(*events)) : "true"));
       copy.next();) {
    RowReader row(copy);
    const std::pair key{row.number(), row.number()};
    digests[key] = {row.number(), row.number(), row.number<std::uint64_t>(), row.number()};
  }
  return digests;
}

void save_event_digests(Transaction& transaction, const List& list, const EventPeriodDigests& old,
                        const EventPeriodDigests& digests) {
  std::vector<EventId> events;
  for (const auto& [key, sum] : old) {
    events.push_back(key.first);
  }
  transaction.execute("DELETE FROM walkover.list_events WHERE list_id = $1 AND event_id = ANY($2)", list.id, events);
  CopyIn copy(transaction, "walkover.list_events");
  for (const auto& [key, sum] : digests) {
    RowWriter row(copy);
    row.integer("list_id", list.id).integer("event_id", key.first).integer("period", key.second);
    row.integer("games", sum.games)
        .integer("held", sum.held)
        .big("digest", sum.digest)
        .integer("too_late", sum.too_late);
  }
  copy.finish();
}

std::vector<EventId> events_in_periods(Transaction& transaction, const List& list, Month first, Month last) {
  return first_column(transaction.query(
      "SELECT DISTINCT event_id FROM walkover.list_events WHERE list_id = $1 AND period BETWEEN $2 AND $3 ORDER BY 1",
      list.id, first, last));
}

std::vector<rating::Standing> load_standings(Transaction& transaction, const List& list, Month period,
                                             const std::vector<Index>& places) {
  std::vector<rating::Standing> standings(places.size());
  for (CopyOut copy(transaction, fmt::format(R"(
         SELECT s.*, number - 1 FROM unnest({0}) WITH ORDINALITY wanted (place, number),
         LATERAL (SELECT {1} FROM walkover.list_standings WHERE (list_id, list_player_id) = ({2}, place) AND period < {3}
                  ORDER BY period DESC LIMIT 1) s)",
                                             id_array({places.begin(), places.end()}),
                                             column_list<StandingRow>(standing_columns), list.id, period));
       copy.next();) {
    std::size_t number = 0;
    auto row = read_row<StandingRow>(copy, [&](auto& reader, StandingRow& one) {
      standing_columns(reader, one);
      reader.big("number", number);
    });
    row.standing.system_state = unpacked_numbers(row.memory);
    standings.at(number) = std::move(row.standing);
  }
  return standings;
}

void clear_periods(Transaction& transaction, const List& list, Month first) {
  transaction.execute("DELETE FROM walkover.list_standings WHERE list_id = $1 AND period >= $2", list.id, first);
  transaction.execute("UPDATE walkover.list_periods SET (games, counted) = (0, '') WHERE list_id = $1 AND period >= $2",
                      list.id, first);
}

StandingWriter::StandingWriter(Transaction& transaction, const List& list)
    : copy_(transaction, "walkover.list_standings"), list_(list.id) {}

void StandingWriter::put(Index player, const rating::Standing& standing, int period_games) {
  RowWriter row =
      write_row(copy_, standing_columns, StandingRow{player, standing, packed_numbers(standing.system_state)});
  row.integer("list_id", list_).integer("period_games", period_games);
}

void fit_periods(Transaction& transaction, const List& list, Month through) {
  const Month last =
      std::max({through, list.first_period(), list.last_published,
                transaction.value<Month>("SELECT coalesce(max(period), 0) FROM walkover.list_events WHERE list_id = $1",
                                         list.id)});
  transaction.execute("DELETE FROM walkover.list_periods WHERE list_id = $1 AND period > $2", list.id, last);
  transaction.execute(
      "INSERT INTO walkover.list_periods (list_id, period) SELECT $1, generate_series($2::integer, $3, $4) ON CONFLICT "
      "DO NOTHING",
      list.id, list.first_period(), last, list.months);
}

std::vector<ListGame> load_period_games(Transaction& transaction, const List& list, Month period, bool published) {
  CopyOut copy(transaction, fmt::format("SELECT {} FROM walkover.list_periods WHERE (list_id, period) = ({}, {})",
                                        published ? "published_counted" : "counted", list.id, period));
  const std::vector<std::int32_t> numbers = unpacked_numbers(copy.next() ? copy.bytes(0) : "");
  std::vector<ListGame> games;
  for (std::size_t at = 0; at < numbers.size(); at += numbers_per_game) {
    games.push_back({.id = std::int64_t{numbers[at]} << 32U | static_cast<std::uint32_t>(numbers[at + 1]),
                     .players = {static_cast<Index>(numbers[at + 2]), static_cast<Index>(numbers[at + 3])},
                     .period = period,
                     .half_points = {static_cast<std::uint8_t>(numbers[at + 4] / 16),
                                     static_cast<std::uint8_t>(numbers[at + 4] % 16)}});
  }
  return games;
}

VanishedGames vanished_games(Transaction& transaction, const List& list, Month first) {
  std::vector<std::int64_t> ids;
  std::array<std::vector<Index>, 2> players;
  std::vector<Month> periods;
  for (Month period = first; period <= list.last_published; period += list.months) {
    for (const ListGame& game : load_period_games(transaction, list, period, true)) {
      ids.push_back(game.id);
      players[0].push_back(game.players[0]);
      players[1].push_back(game.players[1]);
      periods.push_back(period);
    }
  }
  VanishedGames games;
  for (const QueryRow& row : transaction.query(R"(
         WITH gone AS MATERIALIZED (SELECT unnest($2::bigint[]) AS game_id EXCEPT SELECT game_id FROM walkover.pairings WHERE game_id = ANY($2))
         SELECT w.name, b.name, period FROM unnest($2::bigint[], $3::integer[], $4::integer[], $5::integer[]) g (game_id, white, black, period)
         JOIN gone USING (game_id)
         JOIN walkover.list_players w ON (w.list_id, w.list_player_id) = ($1, white)
         JOIN walkover.list_players b ON (b.list_id, b.list_player_id) = ($1, black))",
                                               list.id, ids, players[0], players[1], periods)) {
    games.emplace(std::min(row.text(0), row.text(1)), std::max(row.text(0), row.text(1)), row.integer(2));
  }
  return games;
}

void save_period_games(Transaction& transaction, const List& list, Month period, std::span<const ListGame> games) {
  std::string hex = "\\x";
  for (const ListGame& game : games) {
    fmt::format_to(std::back_inserter(hex), "{:016x}{:08x}{:08x}{:08x}", game.id, game.players[0], game.players[1],
                   16 * game.half_points[0] + game.half_points[1]);
  }
  transaction.execute("UPDATE walkover.list_periods SET (games, counted) = ($3, $4) WHERE (list_id, period) = ($1, $2)",
                      list.id, period, games.size(), hex);
}

void record_period_changes(Transaction& transaction, const List& list, std::int32_t run, Month period,
                           std::span<const ListGame> before, std::span<const ListGame> after) {
  const std::array sides = {counted_sides(before), counted_sides(after)};
  CopyIn copy(transaction, "walkover.list_changes");
  for (const bool added : {false, true}) {
    std::vector<CountedSide> changed;
    std::ranges::set_difference(sides[added ? 1 : 0], sides[added ? 0 : 1], std::back_inserter(changed));
    for (const auto& [game, player, opponent, half_points] : changed) {
      RowWriter row(copy);
      row.integer("list_id", list.id).integer("run_id", run).integer("period", period).big("game_id", game);
      row.integer("list_player_id", player)
          .integer("opponent_id", opponent)
          .small("half_points", half_points)
          .flag("added", added);
    }
  }
  copy.finish();
}

int held_in_period(Transaction& transaction, const List& list, Month period) {
  return transaction.value<int>(
      "SELECT coalesce(sum(held), 0) FROM walkover.list_events WHERE (list_id, period) = ($1, $2)", list.id, period);
}

std::string rows_to_publish(const List& list) {
  // The change is measured from the previous published rating, since that is the figure that players know.
  return fmt::format(R"(
    SELECT $1::integer AS list_id, $2::integer AS period, list_player_id, round(r.rating)::integer AS rating,
           (round(r.rating) - CASE WHEN $2::integer - {0} BETWEEN {1} AND {2} THEN f.rating ELSE round(before.rating) END)::integer AS change,
           r.games, r.k, round(r.deviation)::integer AS deviation, r.provisional, r.member_id, r.name
    FROM (SELECT * FROM walkover.list_figures WHERE (list_id, period) = ($1, $2)) r
    JOIN (SELECT * FROM walkover.list_figures WHERE (list_id, period) = ($1, $2::integer - {0})) before USING (list_player_id)
    LEFT JOIN (SELECT list_player_id, rating FROM walkover.list_publications WHERE (list_id, period) = ($1, $2::integer - {0})) f
         USING (list_player_id)
    WHERE r.rating IS NOT NULL)",
                     list.months, list.first_period(), list.last_published);
}

std::uint64_t insert_publication(Transaction& transaction, const List& list, std::int32_t run, Month period,
                                 const Signature& signature) {
  transaction.execute(
      "UPDATE walkover.list_periods SET (published_run_id, published_counted, held_left_out, who, why) = ($3, counted, "
      "$4, $5, nullif($6, '')) "
      "WHERE (list_id, period) = ($1, $2)",
      list.id, period, run, held_in_period(transaction, list, period), signature.who, signature.why);
  const std::uint64_t rows =
      transaction.execute("INSERT INTO walkover.list_publications " + rows_to_publish(list), list.id, period);
  analyze_list_tables(transaction);
  return rows;
}

void analyze_list_tables(Transaction& transaction) {
  transaction.execute(R"(
    SET LOCAL default_statistics_target = 10;
    ANALYZE walkover.list_periods (list_id, period, published_run_id), walkover.list_players (list_id, list_player_id),
            walkover.list_standings (list_id, list_player_id, period), walkover.list_changes (list_id, period, run_id),
            walkover.list_publications (list_id, list_player_id, period))");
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
