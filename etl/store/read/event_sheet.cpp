#include "store/read/event_sheet.hpp"

#include <fmt/core.h>

#include "db/columns.hpp"
#include "input/text.hpp"

namespace walkover {
namespace {

constexpr std::string_view not_cancelled =
    "NOT g.retired AND g.reason IS DISTINCT FROM 'cancelled' AND g.status IS DISTINCT FROM 'cancelled'";

EventSheet read_heading(Transaction& transaction, std::int32_t event) {
  const QueryRows rows = transaction.query(R"(
    SELECT concat_ws(', ', e.name, CASE WHEN strpos(e.name, e.section) = 0 THEN e.section END), e.site, e.first_day,
           e.last_day, max(rounds), bool_or(round_robin),
           bool_or(teams) OR EXISTS (SELECT FROM chess.matches WHERE event_id = $1), max(walkover.detail(details, 'federation')),
           max(walkover.detail(details, 'type')), max(walkover.detail(details, 'arbiter')),
           max(walkover.detail(details, 'deputy_arbiter')), max(walkover.detail(details, 'time_control')),
           max(walkover.detail(details, 'scoring'))
    FROM walkover.events e LEFT JOIN walkover.headings USING (event_id) WHERE event_id = $1 GROUP BY e.event_id)",
                                           event);
  RowReader row(rows[0]);
  return {.name = row.text(),
          .site = row.text(),
          .first_day = row.day(),
          .last_day = row.day(),
          .planned_rounds = row.number<std::uint32_t>(),
          .round_robin = row.flag(),
          .teams = row.flag(),
          .federation = row.text(),
          .type = row.text(),
          .arbiter = row.text(),
          .deputy_arbiter = row.text(),
          .time_control = row.text(),
          .scoring = row.text()};
}

std::vector<SheetPlayer> read_players(Transaction& transaction, std::int32_t event) {
  // A player's details come from one entry. An entry with a start number is preferred, and then one from a later table.
  const QueryRows rows = transaction.query(fmt::format(R"(
    WITH paired AS (
      SELECT player_id, (array_agg(rating ORDER BY g.round) FILTER (WHERE rating IS NOT NULL))[1] AS rating
      FROM walkover.pairings g,
           LATERAL (VALUES (white_name_id, white_rating), (black_name_id, black_rating)) side (name_id, rating)
           JOIN walkover.player_names USING (name_id)
      WHERE g.event_id = $1 AND {} GROUP BY 1),
    boards AS (SELECT player_id, mode() WITHIN GROUP (ORDER BY team) AS team FROM chess.team_boards WHERE event_id = $1 GROUP BY 1),
    listed AS (
      SELECT DISTINCT ON (player_id) player_id, n.*, string_agg(coalesce(number, 0)::text, ' ') OVER (
               PARTITION BY player_id, heading_id ORDER BY ordinal ROWS BETWEEN 1 FOLLOWING AND UNBOUNDED FOLLOWING) AS later_numbers
      FROM walkover.entries n JOIN walkover.player_names p ON p.name_id = n.participant_id
      WHERE event_id = $1 ORDER BY player_id, number IS NULL, heading_id DESC, ordinal)
    SELECT player_id, name, fide_id, national_id, coalesce(listed.rating, paired.rating), number, birth_year,
           federation, title, coalesce(boards.team, listed.team), walkover.detail(details, 'sex'), walkover.detail(details, 'birth_date'),
           walkover.detail(details, 'rank'),
           walkover.detail(details, 'place_in_team'), later_numbers
    FROM paired JOIN walkover.players USING (player_id) LEFT JOIN listed USING (player_id) LEFT JOIN boards USING (player_id)
    ORDER BY 1)",
                                                       not_cancelled),
                                           event);
  std::vector<SheetPlayer> players;
  for (const QueryRow& fields : rows) {
    RowReader row(fields);
    players.push_back({.id = row.number(),
                       .name = row.text(),
                       .fide_id = row.number<std::uint32_t>(),
                       .national_id = row.text(),
                       .rating = row.number(),
                       .number = row.number(),
                       .birth_year = row.number(),
                       .federation = row.text(),
                       .title = row.text(),
                       .team = row.text(),
                       .sex = row.text(),
                       .birth_date = row.text(),
                       .rank = row.text(),
                       .place_in_team = static_cast<int>(whole_number(row.view()).value_or(0))});
    for (const std::string_view number : split_at(row.view(), " ")) {
      players.back().later_numbers.push_back(leading_number<int>(number));
    }
  }
  return players;
}

std::vector<SheetPairing> read_pairings(Transaction& transaction, std::int32_t event, std::size_t most) {
  CopyOut copy(transaction, fmt::format(R"(
    SELECT g.game_id, g.round, g.day, w.player_id, b.player_id, g.colours_known, g.result, g.rating_result, g.rated,
           g.status, g.points, g.category
    FROM walkover.pairings g
    JOIN walkover.player_names w ON w.name_id = g.white_name_id
    LEFT JOIN walkover.player_names b ON b.name_id = g.black_name_id
    WHERE g.event_id = {} AND {}
      AND (NOT w.unknown OR b.name_id IS NOT NULL) -- A board that both teams left empty has no player to list it under.
    ORDER BY g.round NULLS FIRST, g.game_id LIMIT {})",
                                        event, not_cancelled, most));
  std::vector<SheetPairing> pairings;
  while (copy.next()) {
    RowReader row(copy);
    pairings.push_back({.id = row.number<std::int64_t>(),
                        .round = row.number<std::uint32_t>(),
                        .date = row.day(),
                        .white = row.number(),
                        .black = row.number(),
                        .colours_known = row.flag(),
                        .verdict = {.result = row.word<Result>(),
                                    .rating_result = row.word<Result>(),
                                    .rated = row.word<Rated>(),
                                    .status = row.optional_word<Status>(),
                                    .points = row.word<Points>()},
                        .category = row.word<Category>()});
  }
  return pairings;
}

}  // namespace

std::vector<NamedRow> selected_events(Transaction& transaction, const Selection& selection) {
  std::vector<NamedRow> events;
  for (const QueryRow& row : transaction.query(fmt::format(R"(
         SELECT event_id, concat_ws(', ', name, section) FROM walkover.events
         WHERE event_id IN (SELECT g.event_id FROM walkover.pairings g WHERE {} AND {}) ORDER BY 1)",
                                                           not_cancelled, pairing_condition(selection, "g")))) {
    events.push_back({row.get<std::int32_t>(0), row.get<std::string>(1)});
  }
  return events;
}

EventSheet read_event_sheet(Transaction& transaction, std::int32_t event, std::size_t most_pairings) {
  EventSheet sheet = read_heading(transaction, event);
  sheet.players = read_players(transaction, event);
  sheet.pairings = read_pairings(transaction, event, most_pairings);
  return sheet;
}

}  // namespace walkover
