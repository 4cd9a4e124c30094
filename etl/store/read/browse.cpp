#include "store/read/browse.hpp"

#include <fmt/format.h>

#include "input/text.hpp"
#include "model/player.hpp"

namespace walkover {
namespace {

/// `$1` and `$2` are those of `Spellings`.
std::string holds_words(std::string_view text) {
  return fmt::format(
      R"(CASE WHEN octet_length({0}) > length({0}) OR replace(lower({0} COLLATE "C"), '''', '') LIKE ALL($2::text[]) THEN {0} ~ ALL($1::text[]) END)",
      text);
}

/// `searched` and `order` are SQL on the columns of `select`.
RowsInWindow in_window(Transaction& transaction, std::string_view select, std::string_view columns,
                       std::string_view searched, std::string_view order, const Window& window) {
  const auto& [patterns, likes] = window.words;
  const std::string rows =
      fmt::format("({}) found WHERE {}", select, patterns.empty() ? "$1::text[] = $2::text[]" : holds_words(searched));
  RowsInWindow found{
      transaction.query(fmt::format("SELECT {} FROM {} ORDER BY {} LIMIT $3 OFFSET $4", columns, rows, order), patterns,
                        likes, window.limit, window.offset)};
  const bool has_all = window.offset == 0 && std::ssize(found.rows.rows) < window.limit;
  found.total = has_all ? std::ssize(found.rows.rows)
                        : transaction.value<std::int64_t>("SELECT count(*) FROM " + rows, patterns, likes);
  return found;
}

constexpr std::string_view event_label =
    "concat_ws(', ', e.name, CASE WHEN strpos(e.name, e.section) = 0 THEN e.section END)";

}  // namespace

RowsInWindow browse_events(Transaction& transaction, const Window& window) {
  return in_window(
      transaction,
      fmt::format("SELECT event_id, {} AS event, site, first_day FROM walkover.events e WHERE NOT hidden", event_label),
      "event_id, event, site, walkover.day_text(first_day) AS starts_on", "event",
      "first_day DESC NULLS LAST, event_id DESC", window);
}

RowsInWindow browse_sources(Transaction& transaction, const Window& window) {
  return in_window(transaction, "SELECT * FROM chess.sources",
                   "source_id, path, nullif(regexp_replace(path, '^upload:(\\([0-9]+\\)/)?|/?[^/]*$', '', 'g'), '') AS "
                   "folder, records, "
                   "to_char(imported_at, 'YYYY-MM-DD HH24:MI') AS imported_at, CASE WHEN next_version_id IS NOT NULL "
                   "THEN 'replaced' END AS note",
                   "path", "source_id DESC", window);
}

RowsInWindow browse_imports(Transaction& transaction, const Window& window) {
  return in_window(transaction,
                   "SELECT * FROM chess.runs LEFT JOIN (SELECT run_id, min(path) AS first_file FROM chess.sources "
                   "GROUP BY 1) s USING (run_id) "
                   "WHERE command IN ('import', 'run', 'sources reread')",
                   "run_id, to_char(started_at, 'YYYY-MM-DD HH24:MI') AS started_at, first_file, new_files, "
                   "new_records AS new_results, "
                   "nullif(rejected_files + rejected_records, 0) AS unreadable, failure AS message",
                   "concat_ws(' ', to_char(started_at, 'FMDD FMMonth YYYY'), first_file)", "run_id DESC", window);
}

RowsInWindow browse_decisions(Transaction& transaction, const Window& window) {
  return in_window(
      transaction, "SELECT d.*, finished_at FROM walkover.decisions d JOIN walkover.runs USING (run_id)",
      "run_id, to_char(finished_at, 'YYYY-MM-DD HH24:MI') AS at, who, what, why, undone_by, "
      "undone_by IS NULL AND EXISTS (SELECT FROM walkover.decision_steps s WHERE s.run_id = found.run_id) AS undoable",
      "concat_ws(' ', what, who, why)", "run_id DESC", window);
}

RowsInWindow browse_members(Transaction& transaction, const Window& window) {
  return in_window(transaction, "SELECT * FROM chess.members", "name, member_id, club, birth_year, fide_id, player_id",
                   "concat_ws(' ', member_id, name, array_to_string(other_names, ' '), club)", "name, member_id",
                   window);
}

RowsInWindow browse_players(Transaction& transaction, const Window& window, const std::string& typed) {
  constexpr std::string_view columns = "player_id, name, member_id, fide_id, national_id";
  if (window.words.patterns.empty()) {
    return in_window(transaction, "SELECT * FROM walkover.players", columns, "name", "name, player_id", window);
  }
  // A spelling that was matched with another within an event has no player of its own, so its player is looked for
  // among the names that it is tied to.
  const QueryRows ids = transaction.query(
      fmt::format(R"(
    WITH spellings AS MATERIALIZED (SELECT name_id, player_id, identity, manual_group FROM walkover.player_names WHERE NOT unknown AND {}),
    written AS MATERIALIZED (SELECT * FROM spellings WHERE player_id IS NULL),
    tied AS MATERIALIZED (
      SELECT name_id, other_name_id FROM walkover.player_links
      WHERE outcome = 'same' AND EXISTS (TABLE written) AND (name_id IN (SELECT name_id FROM written) OR other_name_id IN (SELECT name_id FROM written))),
    found AS (
      SELECT player_id FROM spellings
      UNION SELECT player_id FROM walkover.player_names WHERE manual_group = ANY(ARRAY(SELECT manual_group FROM written))
      UNION SELECT player_id FROM walkover.player_names WHERE identity = ANY(ARRAY(
        SELECT identity FROM written UNION
        SELECT identity FROM walkover.player_names WHERE name_id = ANY(ARRAY(SELECT unnest(ARRAY[name_id, other_name_id]) FROM tied))))
      UNION SELECT player_id FROM chess.members WHERE {}
      UNION SELECT player_id FROM walkover.players WHERE fide_id = $3 OR member_id = $4)
    SELECT coalesce(array_agg(player_id), '{{}}')::text FROM found WHERE player_id IS NOT NULL)",
                  holds_words("name"), holds_words("concat_ws(' ', name, array_to_string(other_names, ' '))")),
      window.words.patterns, window.words.likes, whole_number(typed), typed);
  return in_window(transaction,
                   fmt::format("SELECT * FROM walkover.players WHERE player_id = ANY('{}')", ids[0].text(0)), columns,
                   "name", "name, player_id", {{}, window.limit, window.offset});
}

RowsInWindow games_of_event(Transaction& transaction, std::int32_t event, const Window& window, std::int64_t match) {
  return in_window(transaction,
                   fmt::format("SELECT * FROM chess.games WHERE event_id = {}{}", event,
                               match == 0 ? "" : fmt::format(" AND match_id = {}", match)),
                   "round, board, white, black, result, rated, CASE WHEN reason NOT IN ('forfeit', 'double_forfeit') "
                   "THEN reason END AS reason, "
                   "cause, game_id, white_id, black_id",
                   "(white || ' ' || black)", "round, board, game_id", window);
}

RowsInWindow rounds_of_player(Transaction& transaction, std::int32_t player, const Window& window) {
  return in_window(transaction,
                   fmt::format(R"(
    SELECT r.*, {} AS event, coalesce(g.day, e.last_day, e.first_day) AS day, o.name AS opponent,
           CASE WHEN r.game_id IS NOT NULL OR g.rated = 'hold' THEN g.rated::text END AS rated
    FROM chess.player_rounds r LEFT JOIN walkover.events e USING (event_id)
    LEFT JOIN walkover.pairings g ON (g.event_id, g.game_id) = (r.event_id, r.pairing_id)
    LEFT JOIN walkover.players o ON o.player_id = r.opponent_id WHERE r.player_id = {})",
                               event_label, player),
                   "opponent, "
                   "CASE WHEN status NOT IN ('played', 'unknown') THEN status WHEN points = 1 THEN 'won' WHEN points = "
                   "0 THEN 'lost' "
                   "WHEN points = 0.5 THEN 'drew' ELSE 'pending' END AS outcome, rated, "
                   "event, round, walkover.day_text(day) AS played_on, event_id, opponent_id, pairing_id AS game_id",
                   "concat_ws(' ', event, opponent)", "day DESC NULLS LAST, event_id, round DESC, pairing_id", window);
}

QueryRows players_with_sounds(Transaction& transaction, const std::vector<std::int32_t>& sounds, int limit) {
  return transaction.query(fmt::format(R"(
    SELECT player_id, name FROM unnest($1::integer[]) sound, LATERAL (
      SELECT player_id, name FROM walkover.players WHERE surname_key BETWEEN sound << {0} AND (sound << {0}) + {1}
      UNION ALL SELECT player_id, name FROM walkover.players WHERE other_surname_key BETWEEN sound << {0} AND (sound << {0}) + {1} LIMIT $2) p
    GROUP BY 1, 2 ORDER BY 2, 1)",
                                       initial_bits, any_initial),
                           sounds, limit);
}

QueryRows event_summary(Transaction& transaction, std::int32_t event) {
  return transaction.query(fmt::format(R"(
    WITH counts AS MATERIALIZED (
      SELECT count(*) AS games, count(*) FILTER (WHERE rated = 'yes') AS rated, count(*) FILTER (WHERE NOT played) AS unplayed,
             count(*) FILTER (WHERE rated = 'hold') AS held, mode() WITHIN GROUP (ORDER BY kind) AS kind
      FROM chess.games WHERE event_id = $1)
    SELECT event_id, {} AS event, name, site, walkover.day_text(first_day) AS starts_on, walkover.day_text(last_day) AS ends_on, counts.*
    FROM walkover.events e, counts WHERE event_id = $1 AND NOT hidden)",
                                       event_label),
                           event);
}

QueryRows sources_of_event(Transaction& transaction, std::int32_t event) {
  return transaction.query(R"(
    WITH said AS MATERIALIZED (SELECT source_id, count(*) AS records FROM walkover.claims WHERE event_id = $1 AND NOT superseded GROUP BY 1)
    SELECT source_id, path, said.records, to_char(imported_at, 'YYYY-MM-DD HH24:MI') AS imported_at
    FROM said JOIN chess.sources USING (source_id) ORDER BY path)",
                           event);
}

QueryRows events_of_sources(Transaction& transaction, const std::vector<std::int32_t>& sources,
                            std::optional<int> limit) {
  // A file that has only grown keeps its headings under its first version.
  return transaction.query(fmt::format(R"(
    WITH named AS MATERIALIZED (
      SELECT DISTINCT event_id FROM walkover.headings WHERE source_id = ANY($1::integer[] || ARRAY(
        SELECT grown_from_id FROM walkover.sources WHERE source_id = ANY($1) AND grown_from_id IS NOT NULL))
      AND event_id IS NOT NULL AND event_id NOT IN (SELECT event_id FROM walkover.events WHERE hidden) ORDER BY 1 LIMIT $2),
    counts AS MATERIALIZED (
      SELECT event_id, count(*) AS games, nullif(count(*) FILTER (WHERE reason IN ('forfeit', 'double_forfeit')), 0) AS forfeits,
             nullif(count(*) FILTER (WHERE rated = 'hold'), 0) AS held
      FROM chess.games WHERE event_id = ANY(ARRAY(TABLE named)) GROUP BY 1)
    SELECT event_id, {} AS event, walkover.day_text(first_day) AS starts_on, coalesce(games, 0) AS games, forfeits, held
    FROM named JOIN walkover.events e USING (event_id) LEFT JOIN counts USING (event_id) ORDER BY first_day, event_id)",
                                       event_label),
                           sources, limit);
}

QueryRows events_of_player(Transaction& transaction, std::int32_t player, int limit) {
  return transaction.query(fmt::format(R"(
    WITH own AS MATERIALIZED (SELECT event_id, max(rating) AS rating FROM chess.player_rounds WHERE player_id = $1 GROUP BY 1)
    SELECT event_id, {} AS event, walkover.day_text(first_day) AS starts_on, rating
    FROM own JOIN walkover.events e USING (event_id) WHERE NOT roundless ORDER BY first_day DESC NULLS LAST, event_id LIMIT $2)",
                                       event_label),
                           player, limit);
}

std::pair<int, int> days_of_all_events(Transaction& transaction) {
  const QueryRows days = transaction.query(
      "SELECT min(first_day), max(coalesce(last_day, first_day)) FROM walkover.events WHERE NOT hidden");
  return {static_cast<int>(days[0].integer(0)), static_cast<int>(days[0].integer(1))};
}

QueryRows ids_of_games(Transaction& transaction, const std::vector<std::int64_t>& games) {
  return transaction.query(R"(
    WITH found AS MATERIALIZED (SELECT game_id, event_id, white_id, black_id FROM walkover.pairings WHERE game_id = ANY($1))
    SELECT event_id, white_id, black_id FROM unnest($1::bigint[]) WITH ORDINALITY asked (game_id, place) LEFT JOIN found USING (game_id) ORDER BY place)",
                           games);
}

QueryRows games_of_decisions(Transaction& transaction, const std::vector<std::int64_t>& runs, int most_per_run) {
  return transaction.query(R"(
    WITH steps AS MATERIALIZED (SELECT run_id, subject, id FROM walkover.decision_steps WHERE run_id = ANY($1::bigint[])),
    touched AS MATERIALIZED (
      SELECT run_id, game_id, row_number() OVER (PARTITION BY run_id ORDER BY game_id) AS place FROM (
        SELECT run_id, game_id FROM steps JOIN walkover.rulings ON ruling_id = id WHERE subject = 'ruling'
        UNION SELECT steps.run_id, game_id FROM steps JOIN walkover.game_findings ON finding_id = id WHERE subject = 'acceptance') either),
    games AS MATERIALIZED (
      SELECT game_id, event, round, white, black, result, event_id, white_id, black_id FROM chess.games
      WHERE game_id = ANY(ARRAY(SELECT game_id FROM touched WHERE place <= $2)))
    SELECT run_id, games.* FROM touched JOIN games USING (game_id) WHERE place <= $2 ORDER BY run_id, place)",
                           runs, most_per_run);
}

QueryRows decisions_about_game(Transaction& transaction, std::int32_t event, std::int64_t game) {
  return transaction.query(R"(
    WITH notes AS MATERIALIZED (
      SELECT 'ruling' AS subject, ruling_id AS id FROM walkover.rulings WHERE (event_id, game_id) = ($1, $2)
      UNION ALL SELECT 'acceptance', finding_id FROM walkover.game_findings WHERE (event_id, game_id) = ($1, $2)),
    changed AS MATERIALIZED (SELECT run_id FROM walkover.changes WHERE (event_id, game_id) = ($1, $2))
    SELECT run_id, to_char(finished_at, 'YYYY-MM-DD HH24:MI') AS at, who, what, why, undone_by
    FROM walkover.decisions JOIN walkover.runs USING (run_id)
    WHERE run_id IN (SELECT run_id FROM walkover.decision_steps JOIN notes USING (subject, id) UNION TABLE changed) ORDER BY run_id DESC)",
                           event, game);
}

std::string version_of_database(Transaction& transaction) {
  // The time tells two runs of one id apart, as after a backup has been restored.
  return transaction.value<std::string>(
      "SELECT concat(current_date, (SELECT (run_id, started_at)::text FROM walkover.runs ORDER BY run_id DESC LIMIT "
      "1))");
}

QueryRows uploaded_sources(Transaction& transaction) {
  return transaction.query(
      "SELECT max(source_id), path FROM walkover.sources WHERE starts_with(path, 'upload:') GROUP BY path ORDER BY 1");
}

}  // namespace walkover
