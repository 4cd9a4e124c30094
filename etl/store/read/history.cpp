#include "store/read/history.hpp"

#include <fmt/format.h>

#include "db/copy.hpp"

namespace walkover {
namespace {

/// The games that the runs from $1 to $2 created. Each run takes a consecutive range of game ids.
constexpr std::string_view new_games = R"(
  walkover.runs r JOIN walkover.pairings g ON g.game_id >= r.first_game_id AND g.game_id < r.next_game_id
  WHERE r.run_id BETWEEN $1::bigint AND $2::bigint AND g.black_name_id IS NOT NULL AND NOT g.retired)";

/// The values are written into the SQL because COPY takes no parameters. That is safe, as they are all numbers.
std::string rejects_that_fit(const RejectFilter& filter) {
  return fmt::format("chess.rejects WHERE {} AND {} AND {}", filter.closed_too || !filter.ids.empty() ? "true" : "open",
                     filter.ids.empty() ? "true" : fmt::format("reject_id IN ({})", fmt::join(filter.ids, ",")),
                     filter.source
                         ? fmt::format("source_id = (SELECT coalesce(grown_from_id, source_id) FROM walkover.sources "
                                       "WHERE source_id = {})",
                                       *filter.source)
                         : "true");
}

}  // namespace

std::int64_t latest_run(Transaction& transaction) {
  return transaction.value<std::int64_t>("SELECT coalesce(max(run_id), 0) FROM walkover.runs");
}

std::int64_t latest_import(Transaction& transaction) {
  return transaction.value<std::int64_t>(
      "SELECT coalesce(max(run_id), 0) FROM walkover.runs WHERE command IN ('import', 'run')");
}

RunSpan runs_since(Transaction& transaction, const std::string& moment) {
  return {transaction.value<std::int64_t>(
              "SELECT coalesce(max(run_id), 0) FROM walkover.runs WHERE finished_at < $1::timestamptz", moment) +
          1};
}

SpanTotals totals_of(Transaction& transaction, RunSpan span) {
  const QueryRows rows =
      transaction.query(fmt::format("SELECT (SELECT count(*) FROM walkover.runs WHERE {0}), "
                                    "(SELECT count(*) FROM walkover.sources WHERE {0}), (SELECT count(*) FROM {1}), "
                                    "(SELECT count(*) FROM walkover.changes WHERE {0})",
                                    "run_id BETWEEN $1::bigint AND $2::bigint", new_games),
                        span.first, span.last);
  return {rows[0].integer(0), rows[0].integer(1), rows[0].integer(2), rows[0].integer(3)};
}

QueryRows changed_verdicts(Transaction& transaction, RunSpan span, bool with_new_games, std::optional<int> limit) {
  // The joins are outer joins because a change outlives its game.
  return transaction.query(fmt::format(R"(
    SELECT c.run_id, to_char(r.finished_at, 'YYYY-MM-DD HH24:MI') AS changed_at, c.game_id, e.name AS event, g.round,
           coalesce(wp.name, w.name) AS white, coalesce(bp.name, b.name) AS black, c.verdict_before AS before,
           coalesce(c.verdict_after, format('%s, %s, %s [%s]', g.result,
             CASE g.rated WHEN 'yes' THEN 'rated' WHEN 'hold' THEN 'on hold' ELSE 'not rated' END, g.reason, g.rule)) AS after,
           c.merged_game_id
    FROM (SELECT run_id, event_id, game_id, change_id, merged_game_id, verdict_before, verdict_after
          FROM walkover.changes WHERE run_id BETWEEN $1::bigint AND $2::bigint
          UNION ALL
          SELECT r.run_id, g.event_id, g.game_id, 0, NULL, NULL, NULL FROM {} AND $3
          ORDER BY run_id, game_id, change_id LIMIT $4) c
    JOIN walkover.runs r USING (run_id)
    LEFT JOIN walkover.events e USING (event_id)
    LEFT JOIN walkover.pairings g USING (event_id, game_id)
    LEFT JOIN walkover.player_names w ON w.name_id = g.white_name_id LEFT JOIN walkover.players wp ON wp.player_id = w.player_id
    LEFT JOIN walkover.player_names b ON b.name_id = g.black_name_id LEFT JOIN walkover.players bp ON bp.player_id = b.player_id
    ORDER BY c.run_id, c.game_id, c.change_id)",
                                       new_games),
                           span.first, span.last, with_new_games, limit);
}

QueryRows list_rejects(Transaction& transaction, const RejectFilter& filter, std::optional<int> limit) {
  return transaction.query(fmt::format("SELECT reject_id, run_id, source_id, path, line, code, length(bytes) AS bytes, "
                                       "open, message FROM {} ORDER BY path, line, reject_id LIMIT $1",
                                       rejects_that_fit(filter)),
                           limit);
}

void for_each_rejected_record(Transaction& transaction, const RejectFilter& filter,
                              const std::function<void(const RejectedRecord&)>& visit) {
  for (CopyOut copy(transaction, fmt::format("SELECT source_id, path, bytes FROM {} AND bytes IS NOT NULL "
                                             "ORDER BY source_id, line, reject_id",
                                             rejects_that_fit(filter)));
       copy.next();) {
    visit({copy.integer(0), std::string(copy.text(1)), std::string(copy.text(2))});
  }
}

Backlog backlog_of(Transaction& transaction) {
  const QueryRows rows = transaction.query(
      R"(
    SELECT count(DISTINCT item_id) FILTER (WHERE NOT waiting), count(DISTINCT game_id) FILTER (WHERE NOT waiting),
           count(game_id) FILTER (WHERE waiting)
    FROM chess.review_queue)");
  return {rows[0].integer(0), rows[0].integer(1), rows[0].integer(2)};
}

}  // namespace walkover
