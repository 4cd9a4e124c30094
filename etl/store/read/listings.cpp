#include "store/read/listings.hpp"
#include "input/text.hpp"
#include "store/read/search.hpp"

#include <fmt/core.h>

namespace walkover {
namespace {

/// `$1` is from `any_spelling`.
std::string contains_text(std::string_view column) {
  return fmt::format("{} ~ ALL($1::text[])", column);
}

/// The same for the many rows of names. LIKE takes a third of the time, and `plain` numbers its parameter.
std::string name_contains_text(int plain) {
  return fmt::format(
      R"(CASE WHEN octet_length(name) = length(name) THEN lower(name COLLATE "C") LIKE ALL(${}::text[]) ELSE {} END)",
      plain, contains_text("name"));
}

std::string minute_of(std::string_view column) {
  return fmt::format("to_char({}, 'YYYY-MM-DD HH24:MI')", column);
}

}  // namespace

QueryRows list_sources(Transaction& transaction, const Filter& filter) {
  return transaction.query(
      fmt::format("SELECT source_id, format, records, {} AS imported_at, next_version_id, path FROM chess.sources "
                  "WHERE {} ORDER BY source_id LIMIT $2",
                  minute_of("imported_at"), contains_text("path")),
      any_spelling(filter.text.value_or("")), filter.limit);
}

QueryRows source_details(Transaction& transaction, std::int64_t source) {
  return transaction.query(
      fmt::format("SELECT source_id, path, format, encoding, bytes, records, results_only, sha256, run_id, "
                  "{} AS imported_at, next_version_id FROM chess.sources WHERE source_id = $1::bigint",
                  minute_of("imported_at")),
      source);
}

QueryRows source_events(Transaction& transaction, std::int64_t source) {
  return transaction.query(
      "SELECT event_id, name, count(*) AS claims, count(*) FILTER (WHERE superseded) AS superseded FROM "
      "walkover.claims "
      "JOIN walkover.events USING (event_id) WHERE source_id = $1::bigint GROUP BY 1, 2 ORDER BY 1",
      source);
}

QueryRows source_findings(Transaction& transaction, std::int64_t source) {
  return transaction.query(
      "SELECT line, severity, code, pairing_id AS game_id, open, message FROM chess.findings "
      "WHERE source_id = $1::bigint ORDER BY line NULLS FIRST, finding_id",
      source);
}

QueryRows list_events(Transaction& transaction, const Filter& filter) {
  return transaction.query(fmt::format(R"(
    WITH e AS MATERIALIZED (
      SELECT event_id, name, section, site, year, starts_on, ends_on FROM chess.events
      WHERE {} AND (cardinality($2::integer[]) = 0 OR event_id = ANY($2)) ORDER BY event_id LIMIT $3),
    n AS (SELECT event_id, count(*) AS games, count(*) FILTER (WHERE NOT played) AS unplayed, count(*) FILTER (WHERE rated = 'hold') AS held
          FROM chess.games WHERE event_id = ANY(ARRAY(SELECT event_id FROM e)) GROUP BY 1)
    SELECT e.*, coalesce(games, 0) AS games, coalesce(unplayed, 0) AS unplayed, coalesce(held, 0) AS held FROM e LEFT JOIN n USING (event_id)
    ORDER BY event_id)",
                                       name_contains_text(4)),
                           any_spelling(filter.text.value_or("")), filter.events, filter.limit,
                           plain_spelling(filter.text.value_or("")));
}

QueryRows event_headings(Transaction& transaction, std::int64_t event) {
  return transaction.query(R"(
    SELECT h.heading_id, coalesce(h.assigned, h.name) AS name, h.section, h.site, walkover.exact_day(h.first_day) AS day,
           c.claims, h.manual_group IS NOT NULL AS by_decision,
           (SELECT string_agg(path, '; ' ORDER BY source_id) FROM walkover.sources
            WHERE source_id = ANY(c.sources || h.source_id)) AS sources
    FROM walkover.headings h
    LEFT JOIN (SELECT heading_id, count(*) AS claims, array_agg(DISTINCT source_id) AS sources FROM walkover.claims
               WHERE event_id = $1::bigint GROUP BY 1) c USING (heading_id)
    WHERE h.event_id = $1::bigint
       OR h.heading_id = ANY(ARRAY(SELECT DISTINCT heading_id FROM walkover.claims WHERE event_id = $1::bigint))
    ORDER BY h.first_day, h.heading_id)",
                           event);
}

QueryRows event_games(Transaction& transaction, std::int64_t event, std::optional<int> limit) {
  return transaction.query(
      "SELECT game_id, round, board, white, black, result, played, rated, reason FROM chess.games "
      "WHERE event_id = $1::bigint ORDER BY round, board, game_id LIMIT $2",
      event, limit);
}

QueryRows event_aliases(Transaction& transaction) {
  return transaction.query("SELECT alias, name FROM walkover.event_aliases ORDER BY name, alias");
}

QueryRows list_players(Transaction& transaction, const Filter& filter, bool listed) {
  return transaction.query(fmt::format(R"(
    WITH spellings AS (
      SELECT player_id, name FROM walkover.player_names WHERE player_id IS NOT NULL AND {0}
      UNION ALL SELECT player_id, name FROM walkover.listed_players WHERE player_id IS NOT NULL AND $3 AND {0}
      UNION ALL SELECT player_id, name FROM chess.players WHERE fide_id = $4 AND (has_events OR $3)),
    found AS (SELECT player_id FROM spellings GROUP BY 1 ORDER BY min(name), 1 LIMIT $2)
    SELECT p.* FROM found,
    LATERAL (SELECT player_id, name, fide_id, national_id FROM chess.players p WHERE p.player_id = found.player_id OFFSET 0) p
    ORDER BY name, player_id LIMIT $2)",
                                       name_contains_text(5)),
                           any_spelling(filter.text.value_or("")), filter.limit, listed,
                           whole_number(filter.text.value_or("")), plain_spelling(filter.text.value_or("")));
}

QueryRows player_details(Transaction& transaction, std::int64_t player) {
  return transaction.query(
      "SELECT player_id, name, fide_id, national_id, member_id FROM chess.players WHERE player_id = $1::bigint",
      player);
}

QueryRows player_names(Transaction& transaction, std::int64_t player) {
  return transaction.query(
      R"(
    WITH own AS (SELECT name_id, manual_group FROM walkover.player_names WHERE player_id = $1::bigint),
    written AS (
      SELECT CASE WHEN c.reversed THEN c.opponent_id ELSE c.name_id END AS name_id
      FROM walkover.pairings JOIN walkover.claims c USING (event_id, game_id) WHERE white_id = $1::bigint
      UNION
      SELECT CASE WHEN c.reversed THEN c.name_id ELSE c.opponent_id END
      FROM walkover.pairings JOIN walkover.claims c USING (event_id, game_id) WHERE black_id = $1::bigint
      UNION SELECT n.name_id FROM own JOIN walkover.entries n ON n.participant_id = own.name_id
      UNION SELECT p.name_id FROM own JOIN walkover.player_names p USING (manual_group)
      UNION SELECT name_id FROM own)
    SELECT name_id, name, fide_id, national_id, namesake, birth_year,
           CASE WHEN player_id = $1::bigint THEN matched_by::text WHEN manual_group IS NOT NULL THEN 'decision' ELSE 'event' END AS matched_by
    FROM written JOIN walkover.player_names n USING (name_id)
    WHERE NOT unknown AND (player_id = $1::bigint OR player_id IS NULL AND NOT EXISTS (
      -- A table's spelling is listed once, though the player's own name adds the year of birth to it.
      SELECT FROM own JOIN walkover.player_names o USING (name_id)
      WHERE (o.name, o.fide_id, o.national_id) IS NOT DISTINCT FROM (n.name, n.fide_id, n.national_id)))
    ORDER BY 1)",
      player);
}

QueryRows player_ratings(Transaction& transaction, std::int64_t player, std::optional<int> limit) {
  return transaction.query(
      "SELECT to_char(period, 'YYYY-MM') AS period, kind, rating, games, k, name, federation, birth_year, title, "
      "inactive, source_id "
      "FROM chess.player_ratings WHERE player_id = $1::bigint ORDER BY 1 DESC NULLS LAST, kind DESC, source_id LIMIT "
      "$2",
      player, limit);
}

QueryRows player_rounds(Transaction& transaction, std::int64_t player, std::optional<int> limit) {
  return transaction.query(
      "SELECT r.event_id, e.name AS event, e.year, r.round, r.game_id, r.colour, o.name AS opponent, r.points, "
      "r.status "
      "FROM chess.player_rounds r JOIN chess.events e USING (event_id) LEFT JOIN chess.players o ON o.player_id = "
      "r.opponent_id "
      "WHERE r.player_id = $1::bigint ORDER BY e.year DESC, e.starts_on DESC, r.event_id, r.round, r.game_id LIMIT $2",
      player, limit);
}

QueryRows names_with_ids(Transaction& transaction) {
  return transaction.query(
      "SELECT player_id, n.name, p.fide_id, p.national_id, manual_group, p.member_id FROM walkover.player_names n "
      "JOIN walkover.players p USING (player_id) ORDER BY 1, 2");
}

QueryRows pairs_who_met(Transaction& transaction, const std::vector<std::int32_t>& players,
                        const std::vector<std::int32_t>& others) {
  return transaction.query(R"(
    WITH names AS MATERIALIZED (SELECT name_id, player_id FROM walkover.player_names WHERE player_id = ANY($1::integer[] || $2::integer[])),
    met AS MATERIALIZED (
      SELECT DISTINCT w.player_id AS white, b.player_id AS black FROM walkover.pairings
      JOIN names w ON w.name_id = white_name_id JOIN names b ON b.name_id = black_name_id)
    SELECT one, other FROM unnest($1::integer[], $2::integer[]) q (one, other)
    WHERE (one, other) IN (SELECT white, black FROM met UNION ALL SELECT black, white FROM met))",
                           players, others);
}

QueryRows game_details(Transaction& transaction, std::int64_t event, std::int64_t game) {
  return transaction.query(R"(
    SELECT g.game_id, g.event_id, e.name AS event, g.round, g.board, walkover.exact_day(g.day) AS played_on,
           coalesce(wp.name, w.name) AS white, coalesce(bp.name, b.name) AS black, g.result::text, g.rating_result::text,
           g.played, g.rated::text, g.reason::text, g.cause::text, g.status::text, g.points::text::numeric AS points, g.rule
    FROM walkover.pairings g JOIN walkover.events e USING (event_id)
    JOIN walkover.player_names w ON w.name_id = g.white_name_id LEFT JOIN walkover.players wp ON wp.player_id = w.player_id
    LEFT JOIN walkover.player_names b ON b.name_id = g.black_name_id LEFT JOIN walkover.players bp ON bp.player_id = b.player_id
    WHERE (g.event_id, g.game_id) = ($1, $2))",
                           event, game);
}

QueryRows game_claims(Transaction& transaction, std::int64_t event, std::int64_t game) {
  return transaction.query(R"(
    SELECT c.source_id, c.ordinal, s.path, c.line, c.superseded, c.event, c.round, c.player, c.colour, c.mark, c.opponent,
           c.opponent_mark, c.ending, c.plies, coalesce(c.raw, c.moves) AS words,
           (SELECT string_agg(replace(tag, E'\t', ' '), '; ') FROM string_to_table(c.tags, E'\n') tag
            WHERE split_part(tag, E'\t', 1) IN ('Result', 'Round', 'Termination', 'ICCResult', 'Variant', 'FEN')) AS tags,
           coalesce('total ' || stored.score || ': ' || stored.weights, 'with the other claims of its source, or by itself') AS matched_by
    FROM chess.claims c JOIN walkover.claims stored USING (event_id, game_id, source_id, ordinal) JOIN walkover.sources s USING (source_id)
    WHERE (c.event_id, c.game_id) = ($1, $2) ORDER BY c.superseded, c.source_id, c.ordinal)",
                           event, game);
}

QueryRows game_findings(Transaction& transaction, std::int64_t event, std::int64_t game) {
  return transaction.query(
      "SELECT severity, code, open, accepted_by, message FROM chess.findings "
      "WHERE (event_id, pairing_id) = ($1, $2) ORDER BY severity DESC, finding_id",
      event, game);
}

QueryRows game_history(Transaction& transaction, std::int64_t event, std::int64_t game) {
  return transaction.query(fmt::format(R"(
    SELECT {} AS at, what FROM (
      SELECT DISTINCT s.imported_at AS at, 1 AS step, s.source_id::bigint AS id, 'imported ' || s.path AS what
      FROM walkover.claims c JOIN chess.sources s USING (source_id) WHERE (c.event_id, c.game_id) = ($1, $2)
      UNION ALL
      SELECT withdrawn_at, 2, ruling_id, format('%s withdrew the ruling: %s', withdrawn_by, withdrawn_why)
      FROM chess.rulings WHERE (event_id, game_id) = ($1, $2) AND withdrawn_at IS NOT NULL
      UNION ALL
      SELECT decided_at, 3, ruling_id, format('%s ruled %s: %s', who, coalesce(result, status), why) FROM chess.rulings WHERE (event_id, game_id) = ($1, $2)
      UNION ALL
      SELECT accepted_at, 4, finding_id, format('%s accepted %s: %s', who, code, why)
      FROM walkover.game_findings JOIN walkover.acceptances USING (finding_id) WHERE (event_id, game_id) = ($1, $2)
      UNION ALL
      SELECT changed_at, 5, change_id, format('%s: %s%s => %s', command, 'game ' || merged_game_id || ' merged in; ', verdict_before, verdict_after)
      FROM chess.changes WHERE (event_id, game_id) = ($1, $2)) steps
    ORDER BY steps.at, step, id)",
                                       minute_of("at")),
                           event, game);
}

QueryRows stated_ratings(Transaction& transaction, std::int64_t player) {
  return transaction.query(R"(
    SELECT day / 10000 * 12 + day / 100 % 100 - 1 AS month, (array_agg(rating ORDER BY day DESC))[1] AS rating
    FROM (SELECT r.rating, coalesce(g.day, e.last_day, e.first_day) AS day FROM chess.player_rounds r
          JOIN walkover.pairings g ON (g.event_id, g.game_id) = (r.event_id, r.pairing_id)
          JOIN walkover.events e ON e.event_id = r.event_id WHERE r.player_id = $1::bigint) rounds
    WHERE rating IS NOT NULL AND day % 10000 > 0 GROUP BY 1 ORDER BY 1)",
                           player);
}

}  // namespace walkover
