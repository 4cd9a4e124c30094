#include "store/lists/listed_players.hpp"

#include <fmt/core.h>

namespace walkover {
namespace {

/// Updates each listed player whose name is spelt differently in `source`, or in any list if no source is given. The
/// new name comes from the list with the highest precedence.
void rename_listed(Transaction& transaction, std::optional<std::int32_t> source) {
  transaction.execute(R"(
    UPDATE walkover.listed_players p SET name = (
      SELECT r.name FROM walkover.rating_lists l JOIN walkover.list_rows r USING (source_id)
      WHERE r.fide_id = p.fide_id ORDER BY l.precedence DESC LIMIT 1)
    WHERE EXISTS (SELECT FROM walkover.list_rows r
                  WHERE ($1::integer IS NULL OR r.source_id = $1) AND r.fide_id = p.fide_id AND r.name <> p.name))",
                      source);
}

}  // namespace

void add_listed_players(Transaction& transaction, Counters& counters, std::int32_t source) {
  rename_listed(transaction, source);
  // Player ids are given out in the order of the FIDE ids, so that both indexes grow at one end, which is faster.
  const std::uint64_t added = transaction.execute(R"(
    INSERT INTO walkover.listed_players (fide_id, player_id, name)
    SELECT r.fide_id, CASE WHEN e.fide_id IS NULL THEN $2 - 1 + row_number() OVER (ORDER BY r.fide_id) END, r.name
    FROM walkover.list_rows r LEFT JOIN (SELECT DISTINCT fide_id FROM walkover.players) e USING (fide_id)
    WHERE r.source_id = $1 AND NOT EXISTS (SELECT FROM walkover.listed_players p WHERE p.fide_id = r.fide_id))",
                                                  source, counters.player);
  counters.player += static_cast<std::int32_t>(added);
  transaction.execute("ANALYZE walkover.listed_players (fide_id, player_id)");
}

void drop_unlisted_players(Transaction& transaction) {
  transaction.execute(
      "DELETE FROM walkover.listed_players p "
      "WHERE NOT EXISTS (SELECT FROM walkover.list_rows r WHERE r.fide_id = p.fide_id)");
  rename_listed(transaction, std::nullopt);
}

PlayersByFideId only_listed(Transaction& transaction, const std::vector<std::uint32_t>& fide_ids) {
  PlayersByFideId players;
  if (!fide_ids.empty()) {
    for (const QueryRow& row : transaction.query(
             "SELECT fide_id, player_id FROM walkover.listed_players WHERE fide_id = ANY($1) AND player_id IS NOT NULL",
             fide_ids)) {
      players.emplace(row.get<std::uint32_t>(0), row.get<std::int32_t>(1));
    }
  }
  return players;
}

void update_listed_players(Transaction& transaction, Counters& counters, const std::vector<std::uint32_t>& fide_ids,
                           const PlayersByFideId& gone) {
  if (fide_ids.empty()) {
    return;
  }
  std::vector<std::uint32_t> changed;
  std::vector<std::int32_t> players;
  // A large load has no index on the players yet, so this must be a join and not a search for each id.
  for (const QueryRow& row : transaction.query(R"(
         SELECT fide_id, l.player_id IS NULL
         FROM walkover.listed_players l LEFT JOIN (SELECT DISTINCT fide_id FROM walkover.players WHERE fide_id = ANY($1)) e USING (fide_id)
         WHERE l.fide_id = ANY($1) AND (l.player_id IS NULL) = (e.fide_id IS NULL) ORDER BY 1)",
                                               fide_ids)) {
    changed.push_back(row.get<std::uint32_t>(0));
    const auto former = gone.find(changed.back());
    players.push_back(!row.boolean(1) ? 0 : former != gone.end() ? former->second : counters.player++);
  }
  if (!changed.empty()) {
    transaction.execute(
        "UPDATE walkover.listed_players p SET player_id = nullif(n.player_id, 0) "
        "FROM unnest($1::integer[], $2::integer[]) n (fide_id, player_id) WHERE p.fide_id = n.fide_id",
        changed, players);
  }
}

void refuse_only_listed(Transaction& transaction, const std::vector<std::int32_t>& players) {
  const QueryRows listed =
      transaction.query("SELECT player_id, fide_id FROM walkover.listed_players WHERE player_id = ANY($1)", players);
  if (!listed.empty()) {
    throw Failure(
        fmt::format("only rating lists name player {}, and a list is tied to games by the FIDE id alone; put the id {} "
                    "in a source of their games and import that again",
                    listed[0].text(0), listed[0].text(1)));
  }
}

}  // namespace walkover
