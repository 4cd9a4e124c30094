#include "store/read/exported_games.hpp"

#include <fmt/core.h>

#include "store/game_rows.hpp"

namespace walkover {
namespace {

constexpr std::string_view names_as_stored =
    "NOT MATERIALIZED (SELECT *, NULL::text AS numbered FROM walkover.players)";

// Rating programs identify a player by name alone, so namesakes get their player ids appended: "Poplar, Tom #12". All
// players are compared, not only the selected ones, so that two exports agree. A name also gets its id if it already
// ends that way, or if it has control characters, which the export drops.
constexpr std::string_view distinct_names = R"(MATERIALIZED (
  SELECT *, CASE WHEN count(*) OVER (PARTITION BY name COLLATE "C") > 1
                      OR name ~ E' #[0-9]+$|[\\u0001-\\u001f\\u007f-\\u009f]'
                 THEN name || ' #' || player_id END AS numbered
  FROM walkover.players))";

constexpr std::string_view exported_games_sql = R"(
  WITH named AS {names},
  events AS {events} (
    SELECT *, EXISTS (SELECT FROM walkover.headings h
                      WHERE h.event_id = e.event_id AND coalesce(h.assigned, h.name) IS NOT NULL)
              OR EXISTS (SELECT FROM walkover.event_settings s WHERE s.event_id = e.event_id AND s.name IS NOT NULL) AS has_name
    FROM walkover.events e)
  SELECT g.game_id, g.event_id, e.name, e.has_name, e.section, e.site, e.first_day, g.day, g.round, g.board,
         w.player_id, coalesce(wp.name, w.name), wp.numbered, wp.fide_id, wp.national_id, w.namesake, g.white_rating, g.white_national_rating,
         CASE WHEN t.at_home THEN m.home ELSE m.away END,
         b.player_id, coalesce(bp.name, b.name), bp.numbered, bp.fide_id, bp.national_id, b.namesake, g.black_rating, g.black_national_rating,
         CASE WHEN t.at_home THEN m.away ELSE m.home END,
         g.colours_known, g.result, g.rating_result, g.played, g.rated, g.reason, g.cause, g.rule, g.category, g.kind, t.match_id,
         c.plies, c.raw, c.tags, c.moves, c.final_position, c.variant, c.reversed
  FROM walkover.pairings g
  CROSS JOIN LATERAL (SELECT * FROM events WHERE event_id = g.event_id {one_by_one}) e
  JOIN walkover.player_names w ON w.name_id = g.white_name_id
  JOIN walkover.player_names b ON b.name_id = g.black_name_id
  LEFT JOIN named wp ON wp.player_id = w.player_id
  LEFT JOIN named bp ON bp.player_id = b.player_id
  LEFT JOIN walkover.claims c
    ON (c.event_id, c.game_id, c.source_id, c.ordinal) = (g.event_id, g.game_id, g.record_source_id, g.record_ordinal)
  LEFT JOIN walkover.team_boards t ON (t.event_id, t.game_id, t.is_white) = (g.event_id, g.game_id, true)
  LEFT JOIN walkover.matches m ON (m.event_id, m.match_id) = (t.event_id, t.match_id)
  WHERE NOT g.retired AND {scope} AND {selection}
  ORDER BY g.event_id, g.round, g.board, g.game_id)";

ExportedPlayer read_player(RowReader<CopyOut>& row) {
  ExportedPlayer player{.id = row.number(), .name = row.view()};
  if (const std::string_view numbered = row.view(); !numbered.empty()) {
    player.plain_name = std::exchange(player.name, numbered);
  }
  player.fide_id = row.number<std::uint32_t>();
  player.national_id = row.view();
  player.namesake = row.view();
  player.rating = row.number();
  player.national_rating = row.number();
  player.team = row.view();
  return player;
}

ExportedRecord read_record(RowReader<CopyOut>& row) {
  ExportedRecord record{.plies = row.number()};
  record.wording = {row.view(), row.view(), row.view()};
  record.position = row.word<FinalPosition>();
  record.variant = row.word<Variant>();
  record.reversed = row.flag();
  return record;
}

}  // namespace

void for_each_game(Transaction& transaction, const Selection& selection, GameScope scope,
                   const std::function<void(const ExportedGame&)>& take) {
  const bool rated = scope == GameScope::rated;
  // For a few games it is quicker to look up each one's event. For many, it is quicker to read all events once.
  const bool few = !selection.events.empty() || !selection.players.empty();
  CopyOut copy(transaction,
               fmt::format(exported_games_sql, fmt::arg("events", few ? "NOT MATERIALIZED" : "MATERIALIZED"),
                           fmt::arg("one_by_one", few ? "OFFSET 0" : ""),
                           fmt::arg("names", rated ? distinct_names : names_as_stored),
                           fmt::arg("scope", rated ? "g.rated = 'yes'" : "true"),
                           fmt::arg("selection", pairing_condition(selection, "g"))));
  while (copy.next()) {
    RowReader row(copy);
    take({.id = row.number<std::int64_t>(),
          .event_id = row.number(),
          .event = row.view(),
          .event_named = row.flag(),
          .section = row.view(),
          .site = row.view(),
          .event_date = row.day(),
          .date = row.day(),
          .round = row.number<std::uint32_t>(),
          .board = row.number<std::uint32_t>(),
          .white = read_player(row),
          .black = read_player(row),
          .colours_known = row.flag(),
          .verdict = read_verdict(row),
          .rule = row.view(),
          .category = row.word<Category>(),
          .kind = row.optional_word<RatingKind>(),
          .match_id = row.number<std::int64_t>(),
          .record = row.at_null() ? std::nullopt : std::optional(read_record(row))});
  }
}

}  // namespace walkover
