#include "store/write/second_copies.hpp"
#include "model/runs.hpp"

#include <fmt/format.h>

#include <unordered_set>

#include "db/columns.hpp"
#include "db/copy.hpp"
#include "store/game_rows.hpp"
#include "store/write/revise.hpp"

namespace walkover {
namespace {

using PlayerPair = std::pair<std::uint32_t, std::uint32_t>;

/// The pairs of players to look at, sorted, each with the lower id first.
std::vector<PlayerPair> pairs_to_check(Transaction& transaction, const CopySearch& search) {
  std::vector<PlayerPair> pairs = search.pairs;
  const auto add = [&](std::string_view condition, const auto& ids) {
    for (const QueryRow& row :
         ids.empty()
             ? QueryRows()
             : transaction.query(
                   fmt::format("SELECT DISTINCT white_id, black_id FROM walkover.pairings WHERE {}", condition), ids)) {
      pairs.emplace_back(std::minmax({row.integer(0), row.integer(1)}));
    }
  };
  add("first_copy_id = ANY(ARRAY(SELECT unnest($1::bigint[])))", search.changed_games);
  add("white_name_id = ANY($1) OR black_name_id = ANY($1)", search.changed_names);
  sort_unique(pairs);
  return pairs;
}

/// SQL that gives the stored games of these pairs as `g`. After a scan there are a few others among them.
std::string games_between(Transaction& transaction, const std::vector<PlayerPair>& pairs, const CopySearch& search) {
  const std::string counts = fmt::format("(rated = 'yes' OR first_copy_id IS NOT NULL) AND event_id <> ALL({})",
                                         id_array(search.known_events));
  if (search.lookup == Lookup::by_scan) {
    // A prime that is larger than any id, and fits beside one in 63 bits.
    constexpr std::uint64_t spread = 2'654'435'761;
    KeyFilter filter(pairs.size());
    for (const auto& [one, other] : pairs) {
      filter.add(one * spread + other);
    }
    return fmt::format(
        "(SELECT * FROM walkover.pairings WHERE {} AND {} {}) g",
        filter.condition(fmt::format("least(white_id, black_id) * {} + greatest(white_id, black_id)", spread)), counts,
        transaction.row_by_row());
  }
  std::vector<std::int32_t> whites;
  std::vector<std::int32_t> blacks;
  for (const auto& [one, other] : pairs) {
    whites.insert(whites.end(), {static_cast<std::int32_t>(one), static_cast<std::int32_t>(other)});
    blacks.insert(blacks.end(), {static_cast<std::int32_t>(other), static_cast<std::int32_t>(one)});
  }
  return fmt::format(R"(
    (SELECT DISTINCT * FROM unnest({0}, {1}) q (white, black)) q,
    LATERAL (SELECT name_id FROM walkover.player_names WHERE player_id = q.white {3}) w,
    LATERAL (SELECT name_id FROM walkover.player_names WHERE player_id = q.black {3}) b,
    LATERAL (SELECT * FROM walkover.pairings WHERE white_name_id = w.name_id AND black_name_id = b.name_id AND {2} {3}) g)",
                     id_array(whites), id_array(blacks), counts, transaction.row_by_row());
}

constexpr std::string_view rated_games_sql = R"(
  SELECT g.game_id, g.first_copy_id, g.event_id, g.white_id, g.black_id, g.round, r.game_tag, t.source_id, r.source_id,
         coalesce(r.line, t.line), r.digest, g.day, r.plies, g.result, g.reason, g.rule = 'ruling',
         e.name, e.section, e.site, e.first_day, e.last_day
  FROM {games}
  LEFT JOIN LATERAL (SELECT * FROM walkover.events WHERE event_id = g.event_id {by_index}) e ON true
  LEFT JOIN LATERAL (SELECT game_tag, source_id, line, digest, plies FROM walkover.claims
                     WHERE (event_id, game_id, source_id, ordinal) = (g.event_id, g.game_id, g.record_source_id, g.record_ordinal) {by_index}) r ON true
  LEFT JOIN LATERAL (SELECT source_id, line FROM walkover.claims WHERE (event_id, game_id) = (g.event_id, g.game_id)
                     AND plies IS NULL AND NOT superseded ORDER BY 1, 2 LIMIT 1) t ON true
  WHERE g.rule <> 'ruling' OR NOT EXISTS (
    SELECT FROM walkover.rulings WHERE (event_id, game_id) = (g.event_id, g.game_id) AND withdrawn_at IS NULL AND releases_copy))";

}  // namespace

void load_rated_games(Transaction& transaction, const CopySearch& search, RatedGames& rated) {
  std::vector<RatedGame> stored;
  std::vector<std::int32_t> sources;
  const std::vector<PlayerPair> pairs = pairs_to_check(transaction, search);
  if (pairs.empty()) {
    return;
  }
  for (CopyOut copy(transaction,
                    fmt::format(rated_games_sql, fmt::arg("games", games_between(transaction, pairs, search)),
                                fmt::arg("by_index", transaction.row_by_row())));
       copy.next();) {
    RowReader row(copy);
    const auto number = [&] { return row.number<std::uint32_t>(); };
    const RatedGame game{row.number<GameId>(),
                         row.number<GameId>(),
                         row.number(),
                         number(),
                         number(),
                         number(),
                         number(),
                         row.number(),
                         row.number(),
                         number(),
                         digest_of(row.view()),
                         row.day(),
                         row.number<std::uint16_t>(),
                         row.word<Result>(),
                         row.word<Reason>(),
                         row.flag()};
    if (game.white == 0 || game.black == 0 ||
        !std::ranges::binary_search(pairs, PlayerPair(std::minmax(game.white, game.black)))) {
      continue;
    }
    rated.events[game.event] = rated_event({row.text(), row.text(), row.text(), row.day(), row.day()});
    sources.insert(sources.end(), {game.table_source, game.record_source});
    stored.push_back(game);
  }
  if (stored.empty()) {
    return;
  }
  // The batch may have some of a roundless event's games, and its own copy of those knows more.
  std::unordered_set<GameId> in_batch;
  for (const RatedGame& game : rated.games) {
    in_batch.insert(game.id);
  }
  std::ranges::copy_if(stored, std::back_inserter(rated.games),
                       [&](const RatedGame& game) { return !in_batch.contains(game.id); });
  sort_unique(sources);
  for (const QueryRow& row :
       transaction.query("SELECT source_id, path, sha256 FROM walkover.sources WHERE source_id = ANY($1)", sources)) {
    rated.sources.try_emplace(row.get<std::int32_t>(0),
                              Source{row.get<std::string>(1), row.get<std::string>(1), row.get<std::string>(2)});
  }
}

std::vector<HoldChange> apply_holds(Transaction& transaction, std::int32_t run, Counters& counters,
                                    const std::vector<CopyHold>& holds, const std::vector<std::string>& messages) {
  transaction.execute(
      "CREATE TEMPORARY TABLE holds (event_id integer, game_id bigint, first_id bigint, finding_id bigint, message "
      "text, "
      "changes boolean) ON COMMIT DROP");
  CopyIn copy(transaction, "holds");
  for (std::size_t i = 0; i < holds.size(); ++i) {
    const auto [game, first] = holds[i];
    RowWriter row(copy, 6);
    row.integer(game->event).big(game->id);
    (first != nullptr ? row.big(first->id) : row.null()).big(counters.note++).text(messages[i]);
    row.flag(!game->is_new && (first == nullptr || game->first_copy == 0));
  }
  copy.finish();
  transaction.execute(fmt::format(R"(
    ANALYZE holds;
    UPDATE walkover.pairings g SET first_copy_id = first_id, rated = CASE WHEN first_id IS NULL THEN 'yes' ELSE 'hold' END::walkover.rated
    FROM holds h WHERE (g.event_id, g.game_id) = (h.event_id, h.game_id);
    DELETE FROM walkover.game_findings f USING holds h WHERE (f.event_id, f.game_id, code) = (h.event_id, h.game_id, '{0}');
    INSERT INTO walkover.game_findings (finding_id, event_id, game_id, run_id, source_id, ordinal, line, by_rule, code, severity, message)
    SELECT DISTINCT ON (event_id, game_id) finding_id, event_id, game_id, {1}, source_id, ordinal, line, true, '{0}', 'review', message
    FROM holds JOIN walkover.claims USING (event_id, game_id) WHERE first_id IS NOT NULL AND NOT superseded
    ORDER BY event_id, game_id, plies DESC NULLS LAST, source_id, ordinal)",
                                  rated_twice_code, run));

  std::vector<HoldChange> changes;
  std::vector<EventId> events;
  for (CopyOut changed(transaction, R"(
         SELECT event_id, game_id, round, w.name, b.name, result, rating_result, played, rated, reason, cause, rule
         FROM holds JOIN walkover.pairings USING (event_id, game_id) JOIN walkover.player_names w ON w.name_id = white_name_id
         JOIN walkover.player_names b ON b.name_id = black_name_id WHERE changes ORDER BY game_id)");
       changed.next();) {
    RowReader row(changed);
    events.push_back(row.number());
    HoldChange& change =
        changes.emplace_back(HoldChange{row.number<GameId>(), row.number<std::uint32_t>(), row.text(), row.text()});
    change.before = change.after = read_verdict(row);
    change.before.rated = change.after.rated == Rated::yes ? Rated::hold : Rated::yes;
    change.rule = row.text();
  }
  transaction.execute("DROP TABLE holds");
  ChangeWriter history(transaction, run, counters);
  for (std::size_t i = 0; i < changes.size(); ++i) {
    const GameRow before{
        .id = changes[i].game, .event = events[i], .verdict = changes[i].before, .rule = changes[i].rule};
    GameRow after = before;
    after.verdict = changes[i].after;
    history.add(before, after);
  }
  history.finish();
  return changes;
}

}  // namespace walkover
